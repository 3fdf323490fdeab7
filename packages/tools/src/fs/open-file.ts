import { closeSync, constants, fstatSync, openSync, readSync, type Stats, statSync } from 'node:fs';
import { toSystemPath } from '../jail/file-names.ts';
import type { FileContext } from './context.ts';
import { assertNoDeniedHardLink } from './hard-links.ts';
import { assertRegularFile } from './stats.ts';

// Never blocks on a pipe, and never follows a symlink that was created after the check.
const READ_FLAGS = constants.O_RDONLY | (constants.O_NONBLOCK ?? 0) | (constants.O_NOFOLLOW ?? 0);

export interface OpenFile {
  fd: number;
  stats: Stats;
  displayPath: string;
  context: FileContext;
}

/** Opens `realPath` for reading without consulting the jail, and closes it when `use` returns. */
export function withDescriptor<T>(realPath: string, use: (fd: number, stats: Stats) => T): T {
  const fd = openSync(toSystemPath(realPath), READ_FLAGS);
  try {
    return use(fd, fstatSync(fd));
  } finally {
    closeSync(fd);
  }
}

/** Opens a regular file inside the jail, and closes it when `use` returns. */
export function withOpenFile<T>(context: FileContext, path: string, use: (file: OpenFile) => T): T {
  const realPath = context.jail.resolve(path);
  // Checked before opening, since opening a device can have side effects.
  assertRegularFile(statSync(realPath), path);
  return withDescriptor(realPath, (fd, stats) => {
    assertRegularFile(stats, path);
    assertNoDeniedHardLink(context, realPath, stats);
    return use({ fd, stats, displayPath: path, context });
  });
}

/** Up to `length` bytes from `position`; fewer only at the end of the file. */
export function readBytes(fd: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  let filledBytes = 0;
  while (filledBytes < length) {
    const bytesRead = readSync(fd, bytes, filledBytes, length - filledBytes, position + filledBytes);
    if (bytesRead === 0) break;
    filledBytes += bytesRead;
  }
  return bytes.subarray(0, filledBytes);
}
