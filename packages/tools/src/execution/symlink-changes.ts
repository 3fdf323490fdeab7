// A symlink that replaces a directory between a worker's check and its open could lead it outside the roots.
// Symlinks rarely move, so an operation that overlapped with such a change is run again.
let changeCount = 0;
const pendingChanges = new Set<Promise<unknown>>();

/** Runs `mutate`, and records it as a symlink change if it `hasSymlinks` to create or move. */
export async function trackSymlinkChange(hasSymlinks: boolean, mutate: () => Promise<void>): Promise<void> {
  if (!hasSymlinks) return mutate();
  changeCount++;
  const change = mutate();
  pendingChanges.add(change);
  await change.finally(() => pendingChanges.delete(change));
}

/** Repeats `run` until it completes without a concurrent symlink change. */
export async function retryOnSymlinkChange<T>(run: () => Promise<T>): Promise<T> {
  for (;;) {
    while (pendingChanges.size > 0) await Promise.allSettled(pendingChanges);
    const initialCount = changeCount;
    const result = await run();
    if (changeCount === initialCount) return result;
  }
}
