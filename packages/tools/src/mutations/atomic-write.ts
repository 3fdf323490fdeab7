import { constants, renameSync, type Stats } from 'node:fs';
import { type FileHandle, mkdir, open, rm, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Refusal } from '@mcpkit/schema';
import { assertReplaceable, tryLstat } from '../fs/stats.ts';
import { toSystemPath } from '../jail/file-names.ts';
import { isWithin } from '../jail/paths.ts';
import { copyAttributes } from './attributes.ts';
import { temporaryPaths } from './locks.ts';

export const APPEND_FLAGS =
  constants.O_WRONLY | constants.O_APPEND | constants.O_CREAT | (constants.O_NOFOLLOW ?? 0);
/** A file was modified if one of these differs. */
const VERSION_FIELDS = ['ino', 'mtimeMs', 'size'] as const;

export async function withFileHandle(
  path: string,
  flags: string | number,
  use: (handle: FileHandle) => Promise<unknown>,
  mode?: number,
): Promise<void> {
  const handle = await open(toSystemPath(path), flags, mode);
  try {
    await use(handle);
  } finally {
    await handle.close();
  }
}

/** Flushes a file, or a directory's entries, to disk, where the system supports that. */
export function syncPath(path: string): Promise<void> {
  return withFileHandle(path, 'r', (handle) => handle.sync()).catch((error) => {
    if (['EIO', 'ENOSPC', 'EDQUOT'].includes(error.code)) throw error;
  });
}

/** Creates the missing parents of `realPath` before `createEntry` runs, and removes them if it fails. */
export async function withParentDirectories(
  realPath: string,
  createEntry: () => Promise<void> | void,
): Promise<void> {
  const firstCreated = await mkdir(dirname(realPath), { recursive: true });
  const createdDirectories: string[] = [];
  for (let path = dirname(realPath); firstCreated && isWithin(firstCreated, path); path = dirname(path))
    createdDirectories.push(path);
  try {
    await createEntry();
  } catch (error) {
    for (const directory of createdDirectories) await rmdir(directory).catch(() => {});
    throw error;
  }
  await Promise.all([realPath, ...createdDirectories].map((path) => syncPath(dirname(path))));
}

/** Builds a file or tree beside `realPath` and renames it, so that `realPath` is never partially written. */
export function createAtomically(
  realPath: string,
  displayPath: string,
  previousStats: Stats | undefined,
  build: (temporaryPath: string) => Promise<void>,
): Promise<void> {
  const temporaryPath = join(dirname(realPath), `.${crypto.randomUUID().slice(0, 13)}.mcpkit-tmp`);
  return withParentDirectories(realPath, async () => {
    temporaryPaths.add(temporaryPath);
    try {
      await build(temporaryPath);
      const currentStats = tryLstat(realPath);
      if (VERSION_FIELDS.some((field) => currentStats?.[field] !== previousStats?.[field]))
        throw new Refusal(
          `${displayPath} was changed by another program during the write; read it and try again`,
        );
      renameSync(temporaryPath, realPath);
    } catch (error) {
      await rm(temporaryPath, { recursive: true, force: true }).catch(() => {});
      throw error;
    } finally {
      temporaryPaths.delete(temporaryPath);
    }
  });
}

/** Replaces a file's content atomically and durably. Preserves its owner, mode and extended attributes. */
export function writeFileAtomically(
  realPath: string,
  displayPath: string,
  previousStats: Stats | undefined,
  writeContent: (handle: FileHandle, temporaryPath: string) => Promise<unknown>,
): Promise<void> {
  if (previousStats) assertReplaceable(realPath, previousStats, displayPath);
  const createWriter = (temporaryPath: string) => async (handle: FileHandle) => {
    await writeContent(handle, temporaryPath);
    if (previousStats) await copyAttributes(realPath, previousStats, temporaryPath, displayPath);
    await handle.sync();
  };
  return createAtomically(realPath, displayPath, previousStats, (temporaryPath) =>
    withFileHandle(temporaryPath, 'wx', createWriter(temporaryPath), previousStats ? 0o600 : 0o666),
  );
}
