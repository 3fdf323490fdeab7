import { formatCount } from '@mcpkit/platform/format';
import { Refusal } from '@mcpkit/schema';
import { assertCompleted, type ScanResult } from '../execution/run.ts';
import type { GrepResult } from '../operations/grep.ts';
import { appendNotes, quoteUnprintable, sliceStart, truncateLines } from '../output.ts';
import type { OutputLines, SkippedEntries } from '../search/results.ts';
import { ENCODING_EXAMPLES } from '../text/encoding.ts';

type ScanSummary = ScanResult<SkippedEntries> &
  Partial<Pick<GrepResult, 'binaryFileCount' | 'invalidEncodingPaths'>>;

/** Formats the lines of a search in path order, with notes on what it skipped or did not reach. */
export function formatLines(result: ScanSummary & OutputLines, maxOutput: number, ignoredHint?: string) {
  const notes = getSkipNotes(result, ignoredHint);
  if (result.stopReason) notes.unshift(`${result.stopReason}, so the results are incomplete`);
  const describeTruncation = (lineCount: number) =>
    `truncated after ${formatCount(lineCount, 'line')}; narrow the path or the pattern for the rest`;
  const lines = sortLines(result.lines).map(([, text]) => text);
  return truncateLines(lines, maxOutput, describeTruncation, notes);
}

/** The sort is stable, so the lines of one file stay in order. */
export function sortLines(lines: OutputLines['lines']): OutputLines['lines'] {
  return lines.sort(([a], [b]) => (a < b ? -1 : Number(a > b)));
}

/** Formats a count or size. Throws if the scan was incomplete, since `total` would be too small. */
export function formatTotal(total: number, result: ScanSummary): string {
  assertCompleted(result.stopReason);
  if (result.unreadablePaths.length === 0) return appendNotes(String(total), getSkipNotes(result));
  const paths = formatPaths(result.unreadablePaths);
  throw new Refusal(`the total is unknown, since ${paths} could not be read; use a narrower path`);
}

function getSkipNotes(result: ScanSummary, ignoredHint = 'include_ignored: true includes them'): string[] {
  const {
    ignoredCount,
    deniedCount,
    unreadablePaths,
    binaryFileCount = 0,
    invalidEncodingPaths = [],
  } = result;
  const skipped = [
    ignoredCount > 0 && `${ignoredCount} ignored (.git, .gitignore; ${ignoredHint})`,
    deniedCount > 0 && `${deniedCount} denied`,
    binaryFileCount > 0 && formatCount(binaryFileCount, 'binary file'),
    unreadablePaths.length > 0 && `unreadable ${formatPaths(unreadablePaths)}`,
  ].filter(Boolean);
  const notes = skipped.length > 0 ? [`skipped: ${skipped.join(', ')}`] : [];
  const invalidPaths = formatPaths(invalidEncodingPaths);
  if (invalidPaths)
    notes.push(`invalid bytes in ${invalidPaths} read as U+FFFD; pass encoding, ${ENCODING_EXAMPLES}`);
  return notes;
}

/** Removes duplicates, since every worker of a search reports an unreadable directory. */
function formatPaths(paths: string[]): string {
  const uniquePaths = [...new Set(paths)].sort();
  const listed = uniquePaths.slice(0, 3).map((path) => sliceStart(quoteUnprintable(path), 100));
  return listed.join(', ') + (uniquePaths.length > 3 ? ` and ${uniquePaths.length - 3} more` : '');
}
