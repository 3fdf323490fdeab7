import { statSync } from 'node:fs';
import { defineScan } from '../execution/operation.ts';
import { findHardLinkDenial } from '../fs/hard-links.ts';
import { withDescriptor, withOpenFile } from '../fs/open-file.ts';
import { getSymlinkTarget } from '../fs/stats.ts';
import { createExcerpt, quoteUnprintable } from '../output.ts';
import { createFileFilter } from '../search/globs.ts';
import { type LineHandler, LineSearch, LineTooLongError, type SearchArgs } from '../search/line-search.ts';
import {
  addOutputLine,
  createSkippedEntries,
  type OutputLines,
  recordUnreadable,
  type SkippedEntries,
} from '../search/results.ts';
import { type WalkEntry, walkTree } from '../search/walk.ts';
import { readChunks } from '../text/chunks.ts';
import { getEncoding } from '../text/encoding.ts';
import { requireTextFile } from '../text/text-file.ts';

export interface GrepArgs extends SearchArgs {
  path?: string;
  glob?: string;
  encoding?: string;
  include_ignored?: boolean;
  mode: 'lines' | 'count' | 'first';
  /** Restricts the search to the files whose path hashes to `index`, when `count` workers share it. */
  partition?: { index: number; count: number };
}

export interface GrepResult extends SkippedEntries, OutputLines {
  /** Includes context lines, which the mode `count` does not request. */
  lineCount: number;
  binaryFileCount: number;
  /** The searched files that contain bytes which are invalid in their encoding. */
  invalidEncodingPaths: string[];
}

function createGrepResult(): GrepResult {
  const output = { lines: [], outputLength: 0 };
  return { ...createSkippedEntries(), ...output, lineCount: 0, binaryFileCount: 0, invalidEncodingPaths: [] };
}

export const grepFiles = defineScan('grepFiles', createGrepResult, (args: GrepArgs, context, result) => {
  const { jail } = context;
  const { path = '.', mode, partition } = args;
  const lineSearch = new LineSearch(args);
  const encoding = getEncoding(args, context);

  /** Returns whether to continue. `walkedPath` is set for a file in a directory, and prefixes its lines. */
  function searchFile(fd: number, size: number, walkedPath?: string): boolean {
    const getDisplayPath = () => (walkedPath === undefined ? '' : jail.toDisplayPath(walkedPath));
    const onLine: LineHandler = (lineNumber, line, column, isFragment) => {
      result.lineCount++;
      if (mode === 'count') return true;
      const displayPath = getDisplayPath();
      const separator = column === -1 ? '-' : ':';
      const prefix = `${displayPath && quoteUnprintable(displayPath) + separator}${lineNumber}${separator}`;
      const text = prefix + createExcerpt(line, column, isFragment);
      return addOutputLine(result, displayPath, text, context.maxOutput) && mode === 'lines';
    };
    const onBinary = () => result.binaryFileCount++;
    const chunks = readChunks({ fd, size, encoding }, { ...lineSearch.chunkOptions, onBinary });
    return lineSearch.search(chunks, onLine, () => {
      const displayPath = getDisplayPath() || path;
      if (result.invalidEncodingPaths.at(-1) !== displayPath) result.invalidEncodingPaths.push(displayPath);
    });
  }

  function searchEntry({ realPath, dirent }: WalkEntry): boolean {
    const target = dirent.isSymbolicLink() ? getSymlinkTarget(jail, realPath) : undefined;
    if (!dirent.isFile() && !target?.stats.isFile()) return true;
    context.currentPath = realPath;
    const filePath = target?.realPath ?? realPath;
    try {
      return withDescriptor(filePath, (fd, stats) => {
        if (!stats.isFile()) return true;
        if (!findHardLinkDenial(context, stats)) return searchFile(fd, stats.size, realPath);
        result.deniedCount++;
        return true;
      });
    } catch (error) {
      const isTooLong = error instanceof LineTooLongError;
      if (!isTooLong && !(error as NodeJS.ErrnoException).syscall) throw error;
      recordUnreadable(result, jail.toDisplayPath(filePath) + (isTooLong ? ' (a line is too long)' : ''));
      return true;
    }
  }

  const start = jail.resolve(path);
  context.currentPath = start;
  if (statSync(start).isDirectory()) {
    const isInPartition =
      partition &&
      (({ relativePath }: WalkEntry) => hashPath(relativePath) % partition.count === partition.index);
    const options = { skipped: result, filter: createFileFilter(args.glob), isInPartition };
    walkTree(start, context, { ...options, includeIgnored: args.include_ignored }, searchEntry);
  } else withOpenFile(context, path, (file) => searchFile(file.fd, requireTextFile(file, encoding).size));
});

/** Partitioning by path, not by position in the walk, keeps the workers consistent while the tree changes. */
function hashPath(path: string): number {
  let hash = 0;
  for (let index = 0; index < path.length; index++)
    hash = Math.imul(hash ^ path.charCodeAt(index), 0x01000193);
  return hash >>> 8;
}
