import { lstatSync } from 'node:fs';
import { chmod, mkdir, rmdir, utimes } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Refusal } from '@mcpkit/schema';
import { type Call, runOperation } from '../execution/run.ts';
import { assertContainsNoRoot, assertNotReadOnly, tryLstat } from '../fs/stats.ts';
import { validateTree } from '../operations/validate-tree.ts';
import { APPEND_FLAGS, syncPath, withFileHandle, withParentDirectories } from './atomic-write.ts';
import { mutatePath, runWithFileLocks, runWithPathLock } from './locks.ts';
import { removeTree } from './trees.ts';

type RemoveArgs = { path: string; expected: 'file' | 'empty directory' | 'tree' };

export function removePath({ path, expected }: RemoveArgs, call: Call) {
  const resolvePaths = () => [call.jail.resolve(path, { followsLastSymlink: false, isWrite: true })] as const;
  return runWithPathLock(resolvePaths, call, async (source) => {
    assertContainsNoRoot(call.jail, source, path);
    const stats = lstatSync(source);
    if (expected === 'file' && stats.isDirectory()) throw new Refusal(`${path} is a directory; use fs_rmdir`);
    if (expected !== 'file' && stats.isFile()) throw new Refusal(`${path} is a file; use fs_delete`);
    if (expected === 'empty directory' && stats.isDirectory()) await rmdir(source);
    else {
      const entries = await runOperation(validateTree, { source, action: 'remove' }, call);
      await runWithFileLocks([source], call, () => removeTree(source, entries, call.toolContext?.signal));
    }
    await syncPath(dirname(source));
    return `Removed ${path}`;
  });
}

export function createDirectory({ path }: { path: string }, call: Call) {
  return mutatePath(path, call, async (realPath) => {
    if (tryLstat(realPath)?.isDirectory()) return `${path} already exists`;
    await withParentDirectories(realPath, () => mkdir(realPath));
    return `Created ${path}`;
  });
}

export function touchFile({ path }: { path: string }, call: Call) {
  return mutatePath(path, call, async (source) => {
    const stats = tryLstat(source);
    if (!stats) {
      // Opened for appending, which preserves the content if another program has just created the file.
      await withParentDirectories(source, () =>
        withFileHandle(source, APPEND_FLAGS, (handle) => handle.sync()),
      );
      return `Created ${path}`;
    }
    assertNotReadOnly(stats, path);
    await runOperation(validateTree, { source, action: 'modify' }, call);
    await utimes(source, new Date(), new Date());
    return `Touched ${path}`;
  });
}

export function setMode({ path, mode }: { path: string; mode: string }, call: Call) {
  const digits = /^(?:0o?)?([0-7]{3})$/.exec(mode)?.[1];
  if (!digits)
    throw new Refusal(
      'mode must be three octal digits, such as "644"; set-id and sticky bits are not supported',
    );
  return mutatePath(path, call, async (source) => {
    await runOperation(validateTree, { source, action: 'modify' }, call);
    const stats = lstatSync(source);
    // As with chmod(1), a directory retains its set-id and sticky bits.
    await chmod(source, Number.parseInt(digits, 8) | (stats.isDirectory() ? stats.mode & 0o7000 : 0));
    return `Set the mode of ${path} to ${digits}`;
  });
}
