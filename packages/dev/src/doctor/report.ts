import type { Revision } from '@mcpkit/wire';

/** One problem that `diagnose` found in a server. */
export interface Finding {
  /** A stable name for the check, such as `stdout` or `schema-ref`. */
  check: string;
  /** An `error` breaks the protocol; a `warning` affects some hosts, or is bad practice. */
  severity: 'error' | 'warning';
  problem: string;
  fix: string;
  /** The hosts that it is known to affect. */
  hosts?: string[];
  /** The affected tools, some with a path in their schema. */
  tools?: string[];
  /** The server's own output. */
  output?: string[];
  exitCode?: number;
}

/** The result of `diagnose`, as JSON data. A property that could not be determined is absent. */
export interface Report {
  /** False when a finding is an `error`. */
  ok: boolean;
  transport?: 'stdio' | 'http' | 'in-process';
  server?: { name: string; version: string };
  /** The revisions in which the server listed its tools. Oldest first. */
  revisions: Revision[];
  /** The time from spawning or connecting to the first response. */
  startMs?: number;
  /** Only for stdio. */
  exitsAtEndOfInput?: boolean;
  /** `estimatedTokens` is a quarter of the bytes that a model receives; tokenizers differ. */
  tools?: { count: number; estimatedTokens: number };
  /** Errors come first. */
  findings: Finding[];
}

/** Shortens a server's text for a report. */
export function truncateText(text: string, maxLength = 200): string {
  return text.length > maxLength ? `${text.slice(0, maxLength).toWellFormed()}...` : text;
}
