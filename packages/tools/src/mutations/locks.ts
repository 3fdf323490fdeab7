import { hash } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import { acquireLock } from '@mcpkit/platform/file-lock';
import { Refusal } from '@mcpkit/schema';
import type { Call } from '../execution/run.ts';
import { tryLstat } from '../fs/stats.ts';
import { isWithin } from '../jail/paths.ts';

interface PendingMutation {
  paths: readonly string[];
  settled: Promise<unknown>;
}

// Process-wide, so that mutations are ordered across all tools and packs that share a directory.
const pendingMutations = new Set<PendingMutation>();

/** Paths that are still being written. A symlink moved into one would redirect its writer outside the roots. */
export const temporaryPaths = new Set<string>();

const pathsOverlap = (a: string, b: string) => isWithin(a, b) || isWithin(b, a);

/** Runs `mutate` after this process's earlier mutations of the same paths, their ancestors or descendants. */
export function runWithPathLock<const Paths extends readonly string[], T>(
  resolvePaths: () => Paths,
  call: Call,
  mutate: (...paths: Paths) => Promise<T>,
): Promise<T> {
  const paths = resolvePaths();
  if ([...temporaryPaths].some((temporaryPath) => paths.some((path) => isWithin(temporaryPath, path)))) {
    throw new Refusal(
      'the path is a temporary file that another call is still writing; use a different path',
    );
  }
  const predecessors = [...pendingMutations].filter((other) =>
    other.paths.some((otherPath) => paths.some((path) => pathsOverlap(path, otherPath))),
  );
  const result = Promise.all(predecessors.map(({ settled }) => settled)).then(() => {
    call.toolContext?.signal.throwIfAborted();
    if (predecessors.length > 0 && resolvePaths().some((path, index) => path !== paths[index])) {
      throw new Refusal(
        'the path resolves to a different file than when this call was queued, so nothing was changed; check it and try again',
      );
    }
    return mutate(...paths);
  });
  const dequeue = () => pendingMutations.delete(mutation);
  const mutation: PendingMutation = { paths, settled: result.then(dequeue, dequeue) };
  // A later mutation waits for a covered predecessor transitively, which keeps the cost of a long queue linear.
  for (const other of predecessors) {
    if (other.paths.every((otherPath) => paths.some((path) => isWithin(path, otherPath))))
      pendingMutations.delete(other);
  }
  pendingMutations.add(mutation);
  return result;
}

/** Modifies the entry at `realPath`, and resolves to the tool's result. */
export type Mutation = (realPath: string) => Promise<string>;

/** Resolves a caller's `path` for writing, and runs `mutate` with the path lock. */
export function mutatePath(path: string, call: Call, mutate: Mutation): Promise<string> {
  return runWithPathLock(() => [call.jail.resolve(path, { isWrite: true })], call, mutate);
}

/** The lock cannot be created in the directory. No server can rename into it either, and an append needs no lock. */
const UNLOCKABLE_ERROR_CODES = ['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'EROFS', 'ENOSPC', 'EDQUOT'];

/**
 * Runs `mutate` while no other mcpkit process modifies the files at `realPaths`. Each lock is a temporary directory
 * beside its file, the only location that servers of different users or containers share.
 */
export async function runWithFileLocks<T>(
  realPaths: string[],
  call: Call,
  mutate: () => Promise<T>,
): Promise<T> {
  const files = realPaths.filter((path) => !tryLstat(path)?.isDirectory());
  using locks = new DisposableStack();
  // Sorted, so that two moves in opposite directions cannot deadlock.
  for (const lockPath of new Set(files.map(getLockPath).sort())) {
    try {
      locks.use(await acquireLock(lockPath, call.toolContext?.signal));
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (UNLOCKABLE_ERROR_CODES.includes(code)) continue;
      throw code === 'ELOCKED'
        ? new Refusal('another server has locked this file, so nothing was changed; try again')
        : error;
    }
    temporaryPaths.add(lockPath);
    locks.defer(() => void temporaryPaths.delete(lockPath));
  }
  return await mutate();
}

/** Uses a hash, since the name may already have the maximum length. Some file systems ignore case. */
function getLockPath(realPath: string): string {
  const digest = hash('sha256', basename(realPath).normalize().toLowerCase()).slice(0, 12);
  return join(dirname(realPath), `.${digest}.lock.mcpkit-tmp`);
}
