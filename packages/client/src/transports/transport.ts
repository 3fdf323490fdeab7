import { raceWithSignal } from '@mcpkit/platform/async';
import type { JsonRpcMessage } from '@mcpkit/wire';
import { type ClientError, createClosedError } from '../errors.ts';

/** Creates each transport of one connection. */
export interface TransportFactory {
  create(): ClientTransport;
  /** Releases what the transports share. */
  close?(): void;
}

/** Carries messages to and from a server. It opens when constructed and closes once; a restart takes a new one. */
export abstract class ClientTransport {
  abstract readonly kind: 'stdio' | 'http' | 'in-process';
  onmessage: ((message: JsonRpcMessage) => void) | undefined;
  /** Called when notifications may have been lost. */
  onNotificationsLost: (() => void) | undefined;
  /** Whether the transport itself may wait for the user, as in an OAuth flow. */
  readonly canPromptUser: boolean = false;
  readonly clock = new PausableClock();
  /** Whether it accepts no new requests, and closes after those in flight. */
  isDraining = false;
  closeReason: ClientError | undefined;
  readonly #closed = Promise.withResolvers<ClientError>();
  /** Resolves with `closeReason`. */
  readonly closed = this.#closed.promise;
  #released: Promise<void> | undefined;

  /** Does nothing once closed. Returns a promise if one message can fail without closing the transport. */
  abstract send(message: JsonRpcMessage, headers?: Record<string, string>): Promise<void> | void;

  /** Receives the negotiated revision. */
  setRevision?(revision: string): void;

  /** Closes a child process's stdin only. The transport closes if the child then exits. */
  endInput?(): void;

  /** Resolves once all resources are released. Only the first call's `reason` is recorded. */
  close(reason: ClientError = createClosedError()): Promise<void> {
    if (!this.closeReason) {
      this.closeReason = reason;
      this.#closed.resolve(reason);
      this.#released = this.release();
    }
    return Promise.resolve(this.#released);
  }

  /** Must not reject. */
  protected abstract release(): Promise<void>;

  protected receive(message: JsonRpcMessage): void {
    if (!this.closeReason) this.onmessage?.(message);
  }
}

export interface Timer {
  restart(): void;
  clear(): void;
}

/** A source of timeouts that exclude time spent waiting for the user or a model. */
class PausableClock {
  #pauseCount = 0;
  #resumedAt = Number.NEGATIVE_INFINITY;

  /** Suspends all timers until `task` settles, then restarts them. Rejects on abort even if `task` ignores `signal`. */
  async pauseDuring<T>(task: () => T | Promise<T>, signal?: AbortSignal): Promise<T> {
    this.#pauseCount++;
    try {
      return await raceWithSignal(Promise.resolve(task()), signal);
    } finally {
      this.#pauseCount--;
      this.#resumedAt = performance.now();
    }
  }

  /** Calls `onTimeout` after `timeoutMs` with no pause and no `restart()`. */
  startTimer(timeoutMs: number, onTimeout: () => void): Timer {
    let startedAt = performance.now();
    const checkElapsed = () => {
      const elapsedMs = this.#pauseCount > 0 ? 0 : performance.now() - Math.max(startedAt, this.#resumedAt);
      if (elapsedMs >= timeoutMs) onTimeout();
      else timeout = setTimeout(checkElapsed, timeoutMs - elapsedMs);
    };
    let timeout = setTimeout(checkElapsed, timeoutMs);
    return {
      restart: () => {
        startedAt = performance.now();
      },
      clear: () => clearTimeout(timeout),
    };
  }
}
