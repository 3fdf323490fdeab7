import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { type Call, runScan, type ScanResult, tryRunInline } from '../execution/run.ts';
import { MAX_INLINE_FILE_BYTES } from '../fs/context.ts';
import { findFiles, matchGlob } from '../operations/find.ts';
import { type GrepArgs, type GrepResult, grepFiles } from '../operations/grep.ts';
import { defineReadOnlyTool, ENCODING } from './define-tool.ts';
import { formatLines, formatTotal, sortLines } from './scan-results.ts';

const MAX_PARTITIONS = 4;
/** A short pattern with no quantifier or group, which cannot backtrack. */
const LINEAR_PATTERN = /^[^*+?{(]{1,100}$/;
const GREP_PARAMS = {
  pattern: 'string',
  path: 'string?',
  glob: { type: 'string', description: 'Only these files, such as *.md', optional: true },
  ignore_case: 'boolean?',
  literal: 'boolean?',
  include_ignored: 'boolean?',
  ...ENCODING,
} as const;

/** Searches a small file on this thread, any other file in one worker, and a directory in several. */
async function runGrep(args: GrepArgs, call: Call): Promise<ScanResult<GrepResult>> {
  const stats = statSync(call.jail.resolve(args.path));
  if (!stats.isDirectory()) {
    const isFast = stats.size <= MAX_INLINE_FILE_BYTES / 4 && LINEAR_PATTERN.test(args.pattern);
    const inline = isFast ? tryRunInline(grepFiles, args, call) : undefined;
    return inline?.result ?? runScan(grepFiles, args, call);
  }
  const count = Math.min(availableParallelism(), MAX_PARTITIONS);
  const scans = Array.from({ length: count }, (_, index) =>
    runScan(grepFiles, { ...args, partition: { index, count } }, call),
  );
  return (await Promise.all(scans)).reduce((a, b) => ({
    lines: a.lines.concat(b.lines),
    outputLength: a.outputLength + b.outputLength,
    lineCount: a.lineCount + b.lineCount,
    ignoredCount: a.ignoredCount + b.ignoredCount,
    deniedCount: a.deniedCount + b.deniedCount,
    binaryFileCount: a.binaryFileCount + b.binaryFileCount,
    unreadablePaths: a.unreadablePaths.concat(b.unreadablePaths),
    invalidEncodingPaths: a.invalidEncodingPaths.concat(b.invalidEncodingPaths),
    stopReason: a.stopReason ?? b.stopReason,
  }));
}

/** Creates `fs_glob`, which returns the sorted paths that match a glob. Only `**` descends recursively. */
export const fsGlob = defineReadOnlyTool(
  'fs_glob',
  'List the paths that match a glob, such as src/**/*.ts.',
  { pattern: 'string', path: 'string?' },
  async (args, call) => {
    const result = await runScan(matchGlob, args, call);
    return formatLines(result, call.maxOutput, 'fs_find with include_ignored includes them');
  },
);

/** Creates `fs_find`, which returns the files below `path` whose name matches the glob `pattern`. */
export const fsFind = defineReadOnlyTool(
  'fs_find',
  'Find or list files by name or extension, at any depth.',
  {
    pattern: { type: 'string', description: 'A name, with * for any text', optional: true },
    path: 'string?',
    max_depth: { type: 'integer', minimum: 1, optional: true },
    include_ignored: 'boolean?',
  },
  async (args, call) => formatLines(await runScan(findFiles, args, call), call.maxOutput),
);

/** Creates `fs_grep`, which returns the matching lines of a file or tree. At the deadline they are partial. */
export const fsGrep = defineReadOnlyTool(
  'fs_grep',
  'Search for text: find which files and lines contain a word or match a regex.',
  {
    ...GREP_PARAMS,
    context: { type: 'integer', minimum: 0, maximum: 100, description: 'Lines of context', optional: true },
  },
  async (args, call) => formatLines(await runGrep({ ...args, mode: 'lines' }, call), call.maxOutput),
);

/** Creates `fs_grep_count`, which returns the number of matching lines. An incomplete count is an error. */
export const fsGrepCount = defineReadOnlyTool(
  'fs_grep_count',
  'Count the matches: lines that contain a word or match a regex, in a file or directory.',
  GREP_PARAMS,
  async (args, call) => {
    const result = await runGrep({ ...args, mode: 'count' }, call);
    return formatTotal(result.lineCount, result);
  },
);

/** Creates `fs_first_match`, which returns the first matching line in path order. */
export const fsFirstMatch = defineReadOnlyTool(
  'fs_first_match',
  'Get the first line that matches a regex, in a file or directory.',
  GREP_PARAMS,
  async (args, call) => {
    const result = await runGrep({ ...args, mode: 'first' }, call);
    return formatLines({ ...result, lines: sortLines(result.lines).slice(0, 1) }, call.maxOutput);
  },
);
