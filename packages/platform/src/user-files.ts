import { mkdir, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { acquireLock } from './file-lock.ts';
import { getConfigDirectory } from './paths.ts';

/** The path of the file `name` in mcpkit's per-user config directory. */
export function getUserFilePath(name: string): string {
  return join(getConfigDirectory(), 'mcpkit', name);
}

/**
 * Locks `path` against other processes for a read-modify-write, until the result is disposed.
 * Creates the file's directory if it is missing. Two symlinks to one file share one lock.
 */
export async function lockFile(path: string): Promise<Disposable> {
  const realPath = await realpath(path).catch(() => path);
  await mkdir(dirname(realPath), { recursive: true, mode: 0o700 });
  return acquireLock(`${realPath}.lock`);
}

/**
 * Writes `content` to a temporary file and renames it over `path`, following symlinks. The mode is 0600, unless
 * `preservePermissions` copies the previous file's owner and mode. The libraries for this either install a SIGINT
 * listener or fail in an ESM bundle.
 */
export async function writeFileAtomically(
  path: string,
  content: string | Uint8Array,
  { preservePermissions = false } = {},
): Promise<void> {
  const realPath = await realpath(path).catch(() => path);
  const previousStats = preservePermissions ? await stat(realPath).catch(() => undefined) : undefined;
  const temporaryPath = `${realPath}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  await mkdir(dirname(realPath), { recursive: true, mode: 0o700 });
  const handle = await open(temporaryPath, 'wx', 0o600);
  try {
    await handle.writeFile(content);
    if (previousStats)
      await handle.chown(previousStats.uid, previousStats.gid).then(() => handle.chmod(previousStats.mode));
    await handle.sync();
    await handle.close();
    await rename(temporaryPath, realPath);
  } finally {
    await handle.close();
    await rm(temporaryPath, { force: true });
  }
}
