import { mkdirSync, rmdirSync, statSync, utimesSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** A lock whose holder has not refreshed it for this long belongs to a killed process, and is removed. */
const STALE_MS = 10_000;
const REFRESH_MS = 2000;
/** Longer than a token refresh and `STALE_MS`. */
const TIMEOUT_MS = 60_000;
const MAX_POLL_MS = 20;

/**
 * Acquires an inter-process lock: the directory `lockPath`, which exists until the result is disposed. Rejects with
 * the code `ELOCKED` after a minute, and with the system's code if the directory cannot be created. The libraries for
 * this install signal listeners, which make SIGXFSZ fatal for the embedding program.
 */
export async function acquireLock(lockPath: string, signal?: AbortSignal): Promise<Disposable> {
  const deadline = performance.now() + TIMEOUT_MS;
  while (!createDirectory(lockPath)) {
    if (performance.now() > deadline)
      throw Object.assign(new Error(`another process holds the lock ${lockPath}`), { code: 'ELOCKED' });
    removeIfStale(lockPath);
    await sleep(Math.random() * MAX_POLL_MS);
    signal?.throwIfAborted();
  }
  // A lock that was lost, as during a system sleep, must not crash the program.
  const refresh = () => ignoreErrors(() => utimesSync(lockPath, new Date(), new Date()));
  const timer = setInterval(refresh, REFRESH_MS).unref();
  return {
    [Symbol.dispose]() {
      clearInterval(timer);
      ignoreErrors(() => rmdirSync(lockPath));
    },
  };
}

/** Returns false if the directory exists. */
function createDirectory(path: string): boolean {
  try {
    mkdirSync(path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

/** Uses a second lock, so that a slow waiter cannot remove a lock that a faster one has since acquired. */
function removeIfStale(lockPath: string): void {
  if (!isStale(lockPath)) return;
  const removalPath = `${lockPath}.removal`;
  if (createDirectory(removalPath)) {
    if (isStale(lockPath)) ignoreErrors(() => rmdirSync(lockPath));
  } else if (!isStale(removalPath)) return;
  ignoreErrors(() => rmdirSync(removalPath));
}

function isStale(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && Date.now() - stats.mtimeMs > STALE_MS;
}

function ignoreErrors(action: () => void): void {
  try {
    action();
  } catch {}
}
