import { settlesWithin } from '@mcpkit/platform/async';
import { type JsonObject, RpcError, STATELESS_REVISION } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { ClientError } from '../errors.ts';
import type { Settings } from '../options.ts';
import type { ClientTransport } from '../transports/transport.ts';
import { RawSession } from './raw-session.ts';

const PING_DELAY_MS = 300;
const MAX_PING_TIMEOUT_MS = 2000;
/** How long the response to `server/discover` may trail the response to the later ping. */
const REORDER_WINDOW_MS = 50;

/** Detects whether a server supports the stateless revision, by sending `server/discover`. */
export class RevisionProbe {
  readonly session: RawSession;
  /** The result of `server/discover`, if it offers the stateless revision. It may be set after `finished`. */
  discovery: JsonObject | undefined;
  /** Resolves when `server/discover` succeeds or fails. */
  readonly settled: Promise<void>;
  /** Resolves when the caller should stop waiting for `settled`. */
  readonly finished: Promise<void>;
  /** Whether an HTTP server left `server/discover` open for the entire timeout. */
  hasTimedOut = false;

  constructor(transport: ClientTransport, settings: Settings) {
    this.session = new RawSession(transport, settings, { idPrefix: 'probe:' });
    transport.onmessage = (message) => this.session.handleResponse(message);
    this.settled = this.#discover(false);
    const { timeoutMs } = settings;
    this.finished = transport.kind === 'http' ? this.#waitForHttp(timeoutMs) : this.#waitWithPing(timeoutMs);
  }

  async #discover(isRetry: boolean): Promise<void> {
    try {
      const result = await this.session.sendRequest('server/discover', this.session.statelessParams);
      if (includesStatelessRevision(result.supportedVersions)) this.discovery = result;
    } catch (error) {
      // The other errors may come from a handshake-era server; if not, the handshake fails with them again.
      if (ClientError.is(error) && error.code !== 'unreachable') void this.session.transport.close(error);
      // During a rolling upgrade, one replica may reject a revision that it lists as supported.
      const supportedRevisions = RpcError.is(error) && isObject(error.data) && error.data.supported;
      if (!isRetry && includesStatelessRevision(supportedRevisions)) await this.#discover(true);
    }
  }

  /** An open HTTP request means that the server is slow, as on a cold start, so only the timeout ends the wait. */
  #waitForHttp(timeoutMs: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = this.session.transport.clock.startTimer(timeoutMs, () => {
        this.hasTimedOut = true;
        resolve();
      });
      void this.settled.then(() => resolve(timer.clear()));
    });
  }

  /**
   * On stdio, no response means either a slow start or a server that ignores `server/discover`. A response to a later
   * ping identifies the second case.
   */
  async #waitWithPing(timeoutMs: number): Promise<void> {
    if (await settlesWithin(this.settled, PING_DELAY_MS)) return;
    // Without the stateless params, a server of both eras would select the handshake era.
    const ping = this.session.sendRequest('ping', this.session.statelessParams);
    // Half of a short timeout is left for the handshake.
    await settlesWithin(Promise.race([this.settled, ping]), Math.min(MAX_PING_TIMEOUT_MS, timeoutMs / 2));
    await settlesWithin(this.settled, REORDER_WINDOW_MS);
  }
}

function includesStatelessRevision(revisions: unknown): boolean {
  return Array.isArray(revisions) && revisions.includes(STATELESS_REVISION);
}
