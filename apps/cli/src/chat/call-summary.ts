import type { AgentEvent } from '@mcpkit/agent';
import { errorMessage, text } from '@mcpkit/client';
import type { JsonObject } from '@mcpkit/wire';
import { printNotice } from '../terminal/output.ts';

const MAX_WIDTH = 100;

export function printCallSummary(name: string, args: JsonObject): void {
  printTruncated(`→ ${name} ${JSON.stringify(args)}`);
}

/** With `canExpand`, a truncated summary names the command that prints the rest. */
export function printResultSummary(
  { result, declined }: Extract<AgentEvent, { type: 'tool-result' }>,
  { canExpand }: { canExpand: boolean },
): void {
  const reason = errorMessage(result);
  const ellipsis = canExpand ? '… /expand' : '…';
  if (declined) printTruncated('← not run');
  else if (reason === undefined) printTruncated(`← ${text(result) || 'done'}`, ellipsis);
  else printTruncated(`← failed: ${reason}`, ellipsis, 4);
}

function printTruncated(summary: string, ellipsis = '…', lineCount = 1): void {
  const maxLength = lineCount * Math.min(process.stderr.columns || MAX_WIDTH, MAX_WIDTH) - ellipsis.length;
  const truncated = summary.slice(0, maxLength).toWellFormed().replace(/\s+/g, ' ');
  printNotice(summary.length > maxLength ? truncated + ellipsis : truncated, 'dim');
}
