import { accessSync, constants, lstatSync, type Stats, statSync } from 'node:fs';
import { Refusal } from '@mcpkit/schema';
import type { Jail } from '../jail/jail.ts';
import { isWithin } from '../jail/paths.ts';

export function tryLstat(realPath: string): Stats | undefined {
  return lstatSync(realPath, { throwIfNoEntry: false });
}

/** The target of `symlink`; `undefined` if it is missing, denied or outside the roots. */
export function getSymlinkTarget(
  jail: Jail,
  symlink: string,
): { realPath: string; stats: Stats } | undefined {
  try {
    const realPath = jail.resolve(symlink);
    return { realPath, stats: statSync(realPath) };
  } catch {
    return undefined;
  }
}

export function assertRegularFile(stats: Stats, displayPath: string): void {
  if (stats.isFile()) return;
  throw new Refusal(
    stats.isDirectory()
      ? `${displayPath} is a directory, not a file; use fs_list to list its entries`
      : `${displayPath} is a pipe, socket or device, not a regular file`,
  );
}

/** Checks the mode bits, since the system lets root, or any writer of the directory, replace the file. */
export function assertNotReadOnly(stats: Stats, displayPath: string): void {
  if (stats.isFile() && (stats.mode & 0o200) === 0) {
    throw new Refusal(`${displayPath} has a read-only mode; ask the user whether to make it writable`);
  }
}

export function assertWritable(realPath: string, stats: Stats, displayPath: string): void {
  assertRegularFile(stats, displayPath);
  assertNotReadOnly(stats, displayPath);
  accessSync(realPath, constants.W_OK);
}

/** Throws unless another file may be renamed over this one. */
export function assertReplaceable(realPath: string, stats: Stats, displayPath: string): void {
  assertWritable(realPath, stats, displayPath);
  if (stats.nlink > 1) {
    throw new Refusal(
      `${displayPath} has ${stats.nlink} hard links, and an atomic write would detach it from the others; to detach it, delete it and write it again`,
    );
  }
}

export function assertContainsNoRoot(jail: Jail, realPath: string, displayPath: string): void {
  if (jail.config.roots.some((root) => isWithin(realPath, root))) {
    throw new Refusal(`${displayPath} is or contains a root, and a root cannot be moved or removed`);
  }
}
