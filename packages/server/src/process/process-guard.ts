import { getErrorMessage } from '@mcpkit/wire/internal';
import type { Call } from '../dispatch/call.ts';
import type { Core } from '../dispatch/core.ts';
import { printError } from '../errors.ts';
import { log } from '../log.ts';

// An import of a built-in module adds to the start time.
const { AsyncLocalStorage } = process.getBuiltinModule('node:async_hooks');

/** How long a call may continue after an uncaught error in its asynchronous context. */
const UNCAUGHT_ERROR_GRACE_MS = 1000;

/** Keeps the process alive through what a tool does outside its own promise. */
export class ProcessGuard {
  readonly #currentCall = new AsyncLocalStorage<Call>();

  /** A copy of `core` whose calls are known to this guard. */
  trackCalls(core: Core): Core {
    return { ...core, handle: (call) => this.#currentCall.run(call, core.handle, call) };
  }

  /** Handles uncaught errors, and makes `process.exit` throw during a call. */
  install(): void {
    const promiseOwners = process.versions.bun ? this.#trackPromiseOwners() : undefined;
    process.on('unhandledRejection', (error, promise) =>
      this.#handleError(error, 'An unawaited promise', promiseOwners?.get(promise)),
    );
    process.on('uncaughtException', (error) => this.#handleError(error, 'A callback'));
    const { exit } = process;
    process.exit = (code) => {
      if (this.#currentCall.getStore()?.isFinished === false)
        throw new Error(`The tool called process.exit(${code ?? ''})`);
      return exit.call(process, code);
    };
    // Reporting a failed write to stderr would fail again, in an endless loop.
    process.stderr.on('error', () => {});
  }

  #handleError(error: unknown, source: string, call = this.#currentCall.getStore()): void {
    log(`${source} failed: ${getErrorMessage(error)}`);
    printError(error, source);
    if (!call || call.isFinished) return;
    // The call may be waiting for the callback that threw, and would then never get a response.
    const timer = setTimeout(() => call.interrupt(error), UNCAUGHT_ERROR_GRACE_MS);
    call.onFinish(() => clearTimeout(timer));
  }

  /** Records the call in which each `then` ran. Bun loses the context of a rejection that passes a `then` with no handler. */
  #trackPromiseOwners(): WeakMap<object, Call> {
    const currentCall = this.#currentCall;
    const owners = new WeakMap<object, Call>();
    const { then } = Promise.prototype;
    // biome-ignore lint/suspicious/noThenProperty: this wraps the existing method.
    Promise.prototype.then = function (this: Promise<unknown>, onFulfilled, onRejected) {
      const derivedPromise = then.call(this, onFulfilled, onRejected);
      const call = currentCall.getStore();
      if (call) owners.set(derivedPromise, call);
      return derivedPromise;
    } as typeof then;
    return owners;
  }
}
