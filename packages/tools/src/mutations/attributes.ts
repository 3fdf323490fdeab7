import { execFile } from 'node:child_process';
import type { Stats } from 'node:fs';
import { chmod, lchown, lstat } from 'node:fs/promises';
import { Refusal } from '@mcpkit/schema';
import { toSystemPath } from '../jail/file-names.ts';

/** Copies the owner, mode and extended attributes of `source` to `destination`, which is about to replace it. */
export async function copyAttributes(
  source: string,
  sourceStats: Stats,
  destination: string,
  displayPath: string,
): Promise<void> {
  const systemPath = toSystemPath(destination);
  await lchown(systemPath, sourceStats.uid, sourceStats.gid).catch(async () => {
    const { uid, gid } = await lstat(systemPath);
    if (uid === sourceStats.uid && gid === sourceStats.gid) return;
    throw new Refusal(
      `${displayPath} belongs to another user or group, and an atomic write would change its ownership`,
    );
  });
  if (sourceStats.isSymbolicLink()) return;
  if (process.platform === 'linux' && sourceStats.isFile()) {
    // Setting an attribute requires write permission, which a copy of a read-only file lacks.
    await chmod(systemPath, 0o600);
    // Node has no API for extended attributes and ACLs. Only GNU `cp` copies them without the data.
    const args = ['--attributes-only', '--preserve=mode,xattr', source, destination];
    await new Promise((resolve) => execFile('/bin/cp', args, { env: {} }, resolve));
  }
  await chmod(systemPath, sourceStats.mode & 0o7777);
}
