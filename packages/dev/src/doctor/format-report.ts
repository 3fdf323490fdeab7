import { formatCount } from '@mcpkit/platform/format';
import { REVISIONS } from '@mcpkit/wire';
import { escapeControlCharacters } from '@mcpkit/wire/internal';
import type { Finding, Report } from './report.ts';

const MAX_LISTED_TOOLS = 5;

/** Formats a report for a terminal, without a final newline. Control characters from the server are escaped. */
export function formatReport(report: Report): string {
  const { server, transport, revisions, startMs, exitsAtEndOfInput, tools, findings } = report;
  const unsupported = REVISIONS.filter((revision) => !revisions.includes(revision)).join(', ');
  const summaryLines = Object.entries({
    Server: server && escapeNewlines(`${server.name} ${server.version}`),
    Transport: transport,
    Revisions: revisions.length > 0 && `${revisions.join(', ')}${unsupported && ` (not ${unsupported})`}`,
    'Start time': startMs !== undefined && `${startMs} ms`,
    Tools: tools && `${tools.count}, about ${tools.estimatedTokens} tokens (an estimate)`,
    'End of input': exitsAtEndOfInput !== undefined && (exitsAtEndOfInput ? 'exits' : 'keeps running'),
  }).flatMap(([label, value]) => (value ? [`${label.padEnd(14)}${value}`] : []));
  const errorCount = findings.filter(({ severity }) => severity === 'error').length;
  const totals =
    findings.length === 0
      ? 'No problems found.'
      : `${formatCount(errorCount, 'error')}, ${formatCount(findings.length - errorCount, 'warning')}.`;
  return escapeControlCharacters(
    [summaryLines.join('\n'), ...findings.map(formatFinding), totals].filter(Boolean).join('\n\n'),
  );
}

function formatFinding({ severity, check, problem, fix, hosts, tools = [], output = [] }: Finding): string {
  const omittedCount = tools.length - MAX_LISTED_TOOLS;
  return [
    `${severity} ${check}${hosts ? ` (${hosts.join(', ')})` : ''}`,
    // Later lines are the server's output, and must be distinguishable from the report's.
    problem.replaceAll('\n', '\n    | '),
    ...output.map((line) => `  ${JSON.stringify(line)}`),
    ...tools.slice(0, MAX_LISTED_TOOLS).map((tool) => `  - ${escapeNewlines(tool)}`),
    ...(omittedCount > 0 ? [`  and ${omittedCount} more`] : []),
    `Fix: ${fix}`,
  ].join('\n  ');
}

const escapeNewlines = (text: string) => text.replaceAll('\n', '\\n');
