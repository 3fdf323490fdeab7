import { constants } from 'node:fs';
import { chmod, copyFile, lstat, lutimes, mkdir, readlink, rmdir, symlink, unlink } from 'node:fs/promises';
import { Refusal } from '@mcpkit/schema';
import { toSystemPath } from '../jail/file-names.ts';
import type { TreeEntry } from '../operations/validate-tree.ts';
import { syncPath } from './atomic-write.ts';
import { copyAttributes } from './attributes.ts';

// Fewer than Node's four I/O threads, so that other calls still get one.
const IO_CONCURRENCY = 3;

const isDirectory = ({ type }: TreeEntry) => type === 'directory';

async function forEachEntry(
  entries: TreeEntry[],
  concurrency: number,
  signal: AbortSignal | undefined,
  action: (entry: TreeEntry) => Promise<unknown>,
) {
  const queue = entries.values();
  let failure: { error: unknown } | undefined;
  const drainQueue = async () => {
    for (const entry of queue) {
      signal?.throwIfAborted();
      if (!failure) await action(entry);
    }
  };
  const tasks = Array.from({ length: concurrency }, () =>
    drainQueue().catch((error) => (failure ??= { error })),
  );
  // Every task must have stopped before the caller cleans up.
  await Promise.all(tasks);
  if (failure) throw failure.error;
}

/** Copies `entries` durably, without following symlinks. `isMove` also preserves owners, times and attributes. */
export async function copyTree(
  source: string,
  target: string,
  entries: TreeEntry[],
  signal: AbortSignal | undefined,
  isMove = false,
) {
  if (entries.some(({ type }) => type === 'special'))
    throw new Refusal('a pipe, socket or device cannot be moved to another file system');
  const directories = entries.filter(isDirectory);
  const finalizeEntry = async ({ suffix, type, mode }: TreeEntry) => {
    if (isMove) await copyMetadata(source + suffix, target + suffix);
    if (type === 'symlink') return;
    if (!isMove) await chmod(toSystemPath(target + suffix), mode);
    await syncPath(target + suffix);
  };
  await forEachEntry(directories, 1, signal, ({ suffix }) => mkdir(toSystemPath(target + suffix), 0o700));
  await forEachEntry(entries, IO_CONCURRENCY, signal, async (entry) => {
    if (isDirectory(entry)) return;
    const [from, to] = [toSystemPath(source + entry.suffix), toSystemPath(target + entry.suffix)];
    if (entry.type === 'symlink') await symlink(await readlink(from, 'buffer'), to);
    else await copyFile(from, to, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
    await finalizeEntry(entry);
  });
  // Last, since a directory's mode may forbid writing into it.
  await forEachEntry(directories.reverse(), IO_CONCURRENCY, signal, finalizeEntry);
}

async function copyMetadata(from: string, to: string): Promise<void> {
  const stats = await lstat(toSystemPath(from));
  if (stats.isFile() && stats.nlink > 1) {
    throw new Refusal(
      `${from} has ${stats.nlink} hard links, and a move to another file system would detach it from the others; copy it instead`,
    );
  }
  await copyAttributes(from, stats, to, from);
  await lutimes(toSystemPath(to), stats.atimeMs / 1000, stats.mtimeMs / 1000);
}

/** Removes only `entries`. A file created since the validation was never checked, so it and its directory remain. */
export async function removeTree(source: string, entries: TreeEntry[], signal?: AbortSignal): Promise<void> {
  const files = entries.filter((entry) => !isDirectory(entry));
  await forEachEntry(files, IO_CONCURRENCY, signal, ({ suffix }) => unlink(toSystemPath(source + suffix)));
  const directories = entries.filter(isDirectory).reverse();
  await forEachEntry(directories, 1, signal, ({ suffix }) => rmdir(toSystemPath(source + suffix)));
}
