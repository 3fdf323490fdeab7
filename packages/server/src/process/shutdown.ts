// An import of a built-in module adds to the start time.
const { AsyncLocalStorage, createHook } = process.getBuiltinModule('node:async_hooks');

/** The minimum time between the end of serving and the exit, for cleanup that the hooks cannot observe. */
const EXIT_GRACE_MS = 500;
const POLL_MS = 50;
/** A wrapper such as npm forwards the Ctrl-C that the terminal has already delivered. */
const DUPLICATE_SIGNAL_MS = 500;
/** The async resource types that represent work in progress. */
const WORK_TYPES = new Set([
  ...['PROMISE', 'Timeout', 'Immediate', 'FSREQCALLBACK', 'FSREQPROMISE', 'PROCESSWRAP'],
  ...['GETADDRINFOREQWRAP', 'TCPCONNECTWRAP', 'TCPWRAP', 'WRITEWRAP'],
]);

/** Stored instead of each pending promise, so that one which can never settle is still garbage-collected. */
const PROMISE_PLACEHOLDER = {};

/** Resolves after `timeoutMs`, or sooner if the event loop has nothing left that could make progress. */
export function waitForDeadline(timeoutMs: number): Promise<unknown> {
  return new Promise((resolve) => {
    process.once('beforeExit', resolve);
    setTimeout(resolve, timeoutMs).unref();
  });
}

/**
 * Ends the process once the program's cleanup is done, whatever timers and sockets it opened earlier.
 * Cleanup is the asynchronous work that its signal listeners, and its code after `serve`, start during shutdown.
 */
export class Shutdown {
  readonly #isCleanup = new AsyncLocalStorage<true>();
  readonly #pendingWork = new Map<number, { hasRef?(): boolean }>();
  #isTracking = false;

  /** Counts what the current asynchronous context starts during shutdown as cleanup. */
  adoptCurrentContext(): void {
    this.#isCleanup.enterWith(true);
  }

  /** Resolves on SIGTERM or SIGINT. A second signal ends the process at once. */
  waitForSignal(): Promise<void> {
    return new Promise((resolve) => {
      let firstSignalTime: number | undefined;
      const onSignal = () => {
        firstSignalTime ??= performance.now();
        if (performance.now() - firstSignalTime > DUPLICATE_SIGNAL_MS) process.exit(130);
        this.#trackWork();
        // The program's own listeners run next, in this context.
        this.adoptCurrentContext();
        resolve();
      };
      // They stay registered, since libraries that clean up on a signal end the process when they see no other listener.
      process.prependListener('SIGTERM', onSignal).prependListener('SIGINT', onSignal);
    });
  }

  /** Exits when no cleanup is pending; at the latest after `timeoutMs`, with code 1 if that interrupts work. */
  exitAfterCleanup(timeoutMs: number): void {
    this.#trackWork();
    const deadline = performance.now() + timeoutMs;
    const exitIfIdle = () => {
      const pending = [...this.#pendingWork.values()].filter((resource) => resource.hasRef?.() !== false);
      // Bun has no hooks to observe the work with, so there the process ends when its event loop is empty.
      if (pending.length === 0 && !process.versions.bun) process.exit();
      if (performance.now() < deadline) return void setTimeout(exitIfIdle, POLL_MS).unref();
      // Libraries such as `fetch` leave promises that never settle, so those alone are no failure.
      const hasOpenSocket = process.getActiveResourcesInfo().includes('TCPSocketWrap');
      if (pending.every((resource) => resource === PROMISE_PLACEHOLDER && !hasOpenSocket)) process.exit();
      process.stderr.write(
        `Cleanup did not finish within ${timeoutMs} ms of shutdown. drainMs allows longer.\n`,
      );
      process.exit(1);
    };
    this.#isCleanup.exit(() => setTimeout(exitIfIdle, EXIT_GRACE_MS).unref());
  }

  /** Enabled only at shutdown, since the hooks slow down every promise. */
  #trackWork(): void {
    if (this.#isTracking || process.versions.bun) return;
    this.#isTracking = true;
    const remove = (asyncId: number) => void this.#pendingWork.delete(asyncId);
    createHook({
      init: (asyncId, type, _triggerId, resource) => {
        if (!WORK_TYPES.has(type) || !this.#isCleanup.getStore()) return;
        this.#pendingWork.set(asyncId, type === 'PROMISE' ? PROMISE_PLACEHOLDER : resource);
      },
      promiseResolve: remove,
      destroy: remove,
    }).enable();
  }
}
