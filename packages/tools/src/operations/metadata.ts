import { createHash, getHashes } from 'node:crypto';
import { lstatSync, readSync, statSync } from 'node:fs';
import { Refusal } from '@mcpkit/schema';
import { defineOperation, defineScan, type OperationContext } from '../execution/operation.ts';
import { MAX_INLINE_DIRECTORY_BYTES, MAX_INLINE_FILE_BYTES } from '../fs/context.ts';
import { assertNoDeniedHardLink, findHardLinkDenial } from '../fs/hard-links.ts';
import { withOpenFile } from '../fs/open-file.ts';
import { getSymlinkTarget } from '../fs/stats.ts';
import { readDirectory, toSystemPath } from '../jail/file-names.ts';
import { joinName } from '../jail/paths.ts';
import { quoteUnprintable, truncateLines } from '../output.ts';
import { createSkippedEntries, recordUnreadable, type SkippedEntries } from '../search/results.ts';
import { type WalkEntry, walkTree } from '../search/walk.ts';

type PathArgs = { path?: string };
type DiskUsage = SkippedEntries & { totalBytes: number };

const MAX_INLINE_ENTRIES = 5000;
const MAX_INLINE_SYMLINKS = 100;

function listAllowedNames({ path }: PathArgs, { jail, requireWorker }: OperationContext): string[] {
  const directory = jail.resolve(path);
  requireWorker(statSync(directory).size > MAX_INLINE_DIRECTORY_BYTES);
  const entries = readDirectory(directory);
  // Not every file system reports a directory's size, and each symlink costs several system calls.
  requireWorker(entries.length > MAX_INLINE_ENTRIES);
  requireWorker(entries.filter((entry) => entry.isSymbolicLink()).length > MAX_INLINE_SYMLINKS);
  const names: string[] = [];
  for (const entry of entries) {
    const realPath = joinName(directory, entry.name);
    if (jail.findDenial(realPath)) continue;
    const target = entry.isSymbolicLink() ? getSymlinkTarget(jail, realPath)?.stats : entry;
    names.push(quoteUnprintable(target?.isDirectory() ? `${entry.name}/` : entry.name));
  }
  return names;
}

export const listEntries = defineOperation('listEntries', (args: PathArgs, context) => {
  const names = listAllowedNames(args, context).sort();
  const describeTruncation = (nameCount: number) =>
    `truncated after ${nameCount} of ${names.length} names; use fs_glob to list a subset`;
  return truncateLines(names, context.maxOutput, describeTruncation);
});

export const countEntries = defineOperation(
  'countEntries',
  (args: PathArgs, context) => listAllowedNames(args, context).length,
);

export const statPath = defineOperation('statPath', ({ path }: PathArgs, context) => {
  const realPath = context.jail.resolve(path);
  const stats = statSync(realPath);
  assertNoDeniedHardLink(context, realPath, stats);
  return JSON.stringify({
    path: context.jail.toDisplayPath(realPath),
    type: stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : 'special',
    size: stats.size,
    mode: (stats.mode & 0o7777).toString(8).padStart(3, '0'),
    modified: stats.mtime,
    links: stats.nlink,
  });
});

export const hashFile = defineOperation('hashFile', (args: { path: string; algorithm?: string }, context) => {
  const { path, algorithm = 'sha256' } = args;
  const lowerCased = algorithm.toLowerCase();
  const name = [lowerCased, lowerCased.replace('-', '')].find((candidate) => getHashes().includes(candidate));
  if (!name)
    throw new Refusal(`unknown algorithm "${algorithm.slice(0, 50)}"; use sha256, sha512, sha1 or md5`);
  return withOpenFile(context, path, ({ fd, stats }) => {
    context.requireWorker(stats.size > MAX_INLINE_FILE_BYTES);
    const hash = createHash(name);
    const buffer = Buffer.allocUnsafe(Math.min(stats.size || Infinity, 256 * 1024));
    for (let bytesRead = readSync(fd, buffer); bytesRead > 0; bytesRead = readSync(fd, buffer))
      hash.update(buffer.subarray(0, bytesRead));
    return hash.digest('hex');
  });
});

const createDiskUsage = (): DiskUsage => ({ ...createSkippedEntries(), totalBytes: 0 });

/** Sums the sizes of the regular files at or below `path`. */
export const sumFileSizes = defineScan('sumFileSizes', createDiskUsage, (args: PathArgs, context, usage) => {
  const start = context.jail.resolve(args.path);
  const startStats = statSync(start);
  if (!startStats.isDirectory()) {
    assertNoDeniedHardLink(context, start, startStats);
    usage.totalBytes = startStats.size;
    return;
  }
  const filter = ({ dirent }: WalkEntry) => dirent.isFile();
  walkTree(start, context, { skipped: usage, filter, includeIgnored: true }, ({ realPath }) => {
    try {
      const stats = lstatSync(toSystemPath(realPath));
      if (findHardLinkDenial(context, stats)) usage.deniedCount++;
      else usage.totalBytes += stats.size;
    } catch (error) {
      if (!(error as NodeJS.ErrnoException).syscall) throw error;
      recordUnreadable(usage, context.jail.toDisplayPath(realPath));
    }
    return true;
  });
});
