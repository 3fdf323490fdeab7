import type { Dispatcher } from 'undici';

/** The abort handle of one message or stream, across its redirects and resumptions. Cheaper than `AbortController`. */
export class PendingRequest {
  isAborted = false;
  /** Whether the JSON-RPC response has arrived, in any body or stream. */
  hasResponse = false;
  /** Controls the HTTP request in flight, once it has a socket. */
  controller: Dispatcher.DispatchController | undefined;
  #abortTimer: NodeJS.Timeout | undefined;
  #interruptSleep: (() => void) | undefined;

  abort(): void {
    this.isAborted = true;
    this.controller?.abort(new Error('The request was aborted.'));
    this.#interruptSleep?.();
  }

  scheduleAbort(delayMs: number): void {
    this.#abortTimer ??= setTimeout(() => this.abort(), delayMs);
  }

  clearScheduledAbort(): void {
    clearTimeout(this.#abortTimer);
  }

  /** Resolves after `delayMs`, or on abort. */
  sleep(delayMs: number): Promise<void> {
    return new Promise((resolve) => {
      if (this.isAborted) return resolve();
      const timer = setTimeout(resolve, delayMs);
      this.#interruptSleep = () => resolve(clearTimeout(timer));
    });
  }
}
