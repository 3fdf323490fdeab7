// For the per-call path only. There a call that awaits nothing must allocate no promise, which costs more than the call.
export type MaybePromise<T> = T | PromiseLike<T>;

export function isThenable<T>(value: MaybePromise<T>): value is PromiseLike<T> {
  return typeof (value as PromiseLike<T> | undefined)?.then === 'function';
}

/** `callback(await value)`, synchronous unless `value` is a promise. */
export function andThen<T, U>(
  value: MaybePromise<T>,
  callback: (value: T) => MaybePromise<U>,
): MaybePromise<U> {
  return isThenable(value) ? Promise.resolve(value).then(callback) : callback(value);
}

/** `try { return await run() } catch (error) { return recover(error) }`, synchronous unless `run` returns a promise. */
export function attempt<T, U>(
  run: () => MaybePromise<T>,
  recover: (error: unknown) => U,
): MaybePromise<T | U> {
  try {
    const value = run();
    return isThenable(value) ? Promise.resolve(value).then(undefined, recover) : value;
  } catch (error) {
    return recover(error);
  }
}
