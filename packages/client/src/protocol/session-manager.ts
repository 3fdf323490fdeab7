import { createClosedError, createTimeoutError, ServerExitedError } from '../errors.ts';
import type { Settings } from '../options.ts';
import type { ClientTransport, Timer, TransportFactory } from '../transports/transport.ts';
import type { ChangeEvent } from '../types.ts';
import { RevisionProbe } from './probe.ts';
import type { Session } from './session.ts';

/** The handshake's timeout after the probe has timed out, since a server may never respond to an unknown method. */
const FALLBACK_HANDSHAKE_TIMEOUT_MS = 2000;

/** Maintains one session with a server, and opens another on demand after the last has ended. */
export class SessionManager {
  /** Set once `getOpenSession()` has resolved. */
  latestSession!: Session;
  readonly #transportFactory: TransportFactory;
  readonly #settings: Settings;
  readonly #emit: (event: ChangeEvent) => void;
  readonly #unreleasedTransports = new Set<ClientTransport>();
  #opening: Promise<Session> | undefined;
  #closing: Promise<void> | undefined;

  constructor(transportFactory: TransportFactory, settings: Settings, emit: (event: ChangeEvent) => void) {
    this.#transportFactory = transportFactory;
    this.#settings = settings;
    this.#emit = emit;
  }

  /** Returns synchronously if a session is open. Concurrent callers share one restart. */
  getOpenSession(): Session | Promise<Session> {
    if (this.#closing) throw createClosedError();
    const transport = this.latestSession?.transport;
    if (transport && !transport.closeReason && !transport.isDraining) return this.latestSession;
    this.#opening ??= this.#replaceSession().finally(() => {
      this.#opening = undefined;
    });
    return this.#opening;
  }

  close(): Promise<void> {
    this.#closing ??= Promise.all([
      this.latestSession?.close(),
      ...[...this.#unreleasedTransports].map((transport) => transport.close()),
    ]).then(() => {});
    this.#transportFactory.close?.();
    return this.#closing;
  }

  async #replaceSession(): Promise<Session> {
    const session = await this.#openSession(true).catch((error) => {
      // Some servers exit on any request that precedes the handshake.
      if (error instanceof ServerExitedError) return this.#openSession(false);
      throw error;
    });
    const isRestart = this.latestSession !== undefined;
    this.latestSession = session;
    if (isRestart) session.emitAllListsChanged();
    return session;
  }

  async #openSession(shouldProbe: boolean): Promise<Session> {
    if (this.#closing) throw createClosedError();
    const transport = this.#transportFactory.create();
    this.#unreleasedTransports.add(transport);
    void transport.closed
      .then(() => transport.close())
      .then(() => this.#unreleasedTransports.delete(transport));
    const { timeoutMs } = this.#settings;
    let timer: Timer | undefined;
    try {
      const probe = shouldProbe ? new RevisionProbe(transport, this.#settings) : undefined;
      // The server starts while the SDK loads.
      const { Session } = await import('./session.ts');
      // Over HTTP the probe applies the timeout itself.
      if (transport.kind === 'http') await probe?.finished;
      const remainingMs = probe?.hasTimedOut
        ? Math.min(FALLBACK_HANDSHAKE_TIMEOUT_MS, timeoutMs / 2)
        : timeoutMs;
      const onTimeout = () => transport.close(createTimeoutError('the first request', timeoutMs));
      timer = transport.clock.startTimer(remainingMs, onTimeout);
      await probe?.finished;
      const session = new Session(transport, this.#settings, this.#emit);
      await session.open(probe);
      if (transport.closeReason) throw transport.closeReason;
      return session;
    } catch (error) {
      void transport.close();
      throw error;
    } finally {
      timer?.clear();
    }
  }
}
