import type { CommandEntry, UrlEntry } from '../types.ts';

/** A server from a config file, as a target for `connect`. */
export type ServerEntry = CommandEntry | UrlEntry;

/** A config file, or one entry in it, cannot be used. The message starts with the file and line. */
export class ConfigError extends Error {
  override name = 'ConfigError';
}

/** One server's entry in a config file, usable or not. */
export interface ConfigEntry {
  name: string;
  line: number;
  disabled: boolean;
  /** The entry before variable expansion, so it contains no secret that the file does not. Absent if malformed. */
  written?: ServerEntry;
  /** Why it is not among `servers`. */
  error?: ConfigError;
}

/** A config file, as `loadConfig` returns it. */
export interface Config {
  /** Absolute. */
  path: string;
  /** `folder` is a file found in the current directory, which may be an untrusted repository. */
  source: 'given' | 'folder' | 'home';
  text: string;
  /** Whether an agent should ask before it runs a tool. Default: true. */
  confirmTools: boolean;
  /** The usable servers by name, for `connect` or `connectAll`. */
  servers: Record<string, ServerEntry>;
  /** Every server in the file, including invalid and disabled ones. */
  entries: ConfigEntry[];
}

/** The options of `loadConfig`. */
export interface LoadOptions {
  /** The file to read. Default: the first of `./server_config.json`, `./mcp-config.json`, `~/.config/mcp-cli/config.json`. */
  path?: string;
  /** Defaults: those of this process. */
  cwd?: string;
  home?: string;
  env?: Readonly<Record<string, string | undefined>>;
}
