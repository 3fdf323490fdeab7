/** The longest delay that `setTimeout` accepts. A longer one fires immediately. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/** `initialMs`, doubled for each of `failureCount` consecutive failures, up to `maxMs`; never less than `initialMs`. */
export function getBackoffMs(initialMs: number, failureCount: number, maxMs = 30_000): number {
  return Math.max(initialMs, Math.min(initialMs * 2 ** failureCount, maxMs));
}

/** Waits at most `timeoutMs` for `promise`, and resolves to whether it settled in time. Never rejects. */
export function settlesWithin(promise: Promise<unknown>, timeoutMs: number): Promise<boolean> {
  return new Promise((resolve) => {
    // After the event loop was blocked, timers run before pending I/O that may settle `promise`.
    const timer = setTimeout(() => setImmediate(resolve, false), timeoutMs);
    const onSettled = () => {
      clearTimeout(timer);
      resolve(true);
    };
    promise.then(onSettled, onSettled);
  });
}

/** Settles as `promise` does, or rejects with `signal.reason` as soon as `signal` aborts. */
export function raceWithSignal<T>(promise: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    const onAbort = () => reject(signal.reason);
    if (signal.aborted) onAbort();
    signal.addEventListener('abort', onAbort, { once: true });
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
  });
}
