import type { AuthInfo } from '@mcpkit/wire';
import { Session } from '../../dispatch/session.ts';
import { type ClientState, NULL_EXCHANGE } from '../../dispatch/types.ts';
import { andThen, type MaybePromise } from '../../maybe-promise.ts';
import { applyFieldChanges, type Fields } from '../../shared-state.ts';
import { getPrincipal } from '../auth/verifier.ts';
import type { EndpointContext } from '../endpoint-context.ts';
import type { HttpResponse } from '../io.ts';
import { createRandomId } from '../replica-relay.ts';
import { EventStream } from '../sse/event-stream.ts';
import { diffFields, getHttpSseReplicaId, toClientState, toFields } from './session-record.ts';

/** A session for as long as it has a request or a stream open on this replica. */
export interface ActiveSession {
  readonly id: string;
  readonly session: Session;
  readonly isHttpSse: boolean;
  fields: Fields;
  referenceCount: number;
  /** When its idle timeout in the store was last restarted; 0 until the first tick. */
  refreshTime: number;
  /** The stream for notifications that belong to no request. */
  stream?: EventStream | undefined;
}

const SESSION_ID_BYTES = 16;

/** Handshake-era sessions. The store has the record of each, from which any replica can activate it. */
export class SessionManager {
  readonly limitMessage: string;
  readonly #context: EndpointContext;
  readonly #activeSessions = new Map<string, ActiveSession>();

  constructor(context: EndpointContext) {
    const { relay, monitor, maxSessions } = context;
    this.#context = context;
    this.limitMessage = `The server has reached its limit of ${maxSessions} sessions (maxSessions): try again later`;
    relay.on('control', ({ session: id, message }) =>
      this.getActive(id)?.session.receive(message, NULL_EXCHANGE),
    );
    relay.on('listening', ({ session: id }) => this.getActive(id)?.stream?.end());
    relay.on('ended', ({ session: id }) => this.#closeLocally(id));
    relay.on('updated', ({ session: id, changes }) => {
      const active = this.getActive(id);
      if (active) setFields(active, applyFieldChanges(active.fields, changes));
    });
    monitor.onTick((now) => this.#refreshRecords(now));
  }

  getActive(id: string): ActiveSession | undefined {
    return this.#activeSessions.get(id);
  }

  listActive(): Iterable<ActiveSession> {
    return this.#activeSessions.values();
  }

  /** Resolves to the id of a new session, or to `undefined` if `maxSessions` exist. */
  async create(fields: Fields, auth: AuthInfo | undefined): Promise<string | undefined> {
    const { store, idleMs, maxSessions } = this.#context;
    const id = createRandomId(SESSION_ID_BYTES);
    const record = { ...fields, owner: getPrincipal(auth) };
    return (await store.createSession(id, record, idleMs, maxSessions)) ? id : undefined;
  }

  /** The record of session `id`; `undefined` if it does not exist or belongs to another caller. */
  find(id: string, auth: AuthInfo | undefined): MaybePromise<Fields | undefined> {
    if (id.length !== 2 * SESSION_ID_BYTES) return undefined;
    const record = this.#context.store.readSession(id, this.#context.idleMs);
    return andThen(record, (fields) => (fields?.owner === getPrincipal(auth) ? fields : undefined));
  }

  /** Activates a session on this replica. Each call must be paired with `release`. */
  acquire(id: string, fields: Fields): ActiveSession {
    const active = this.#activeSessions.get(id) ?? this.#activate(id, fields);
    if (!active.isHttpSse) setFields(active, fields);
    active.referenceCount++;
    return active;
  }

  release(active: ActiveSession): void {
    if (--active.referenceCount === 0) this.#activeSessions.delete(active.id);
  }

  /** Makes `response` the notification stream of an acquired session, and releases the session when that closes. */
  openStream(active: ActiveSession, response: HttpResponse): EventStream {
    const stream = new EventStream(this.#context, response);
    active.stream = stream;
    response.onClose(() => {
      if (active.stream === stream) active.stream = undefined;
      this.release(active);
    });
    return stream;
  }

  /** Ends a session on every replica. */
  async delete(id: string): Promise<void> {
    this.#closeLocally(id);
    await this.#context.store.deleteSession(id);
    await this.#context.relay.broadcast('ended', { session: id });
  }

  #activate(id: string, fields: Fields): ActiveSession {
    const session = new Session(this.#context.core);
    const isHttpSse = getHttpSseReplicaId(fields) !== undefined;
    const active = { id, session, isHttpSse, fields, referenceCount: 0, refreshTime: 0 };
    if (!isHttpSse) session.onClientUpdate = (previous) => this.#saveClient(active, previous);
    this.#activeSessions.set(id, active);
    return active;
  }

  #closeLocally(id: string): void {
    const active = this.getActive(id);
    active?.session.close('The session has ended');
    active?.stream?.end();
  }

  async #saveClient(active: ActiveSession, previous: ClientState): Promise<void> {
    const changes = diffFields(toFields(previous), toFields(active.session.client));
    await this.#context.store.updateSession(active.id, changes);
    setFields(active, applyFieldChanges(active.fields, changes));
    await this.#context.relay.broadcast('updated', { session: active.id, changes });
  }

  /** Keeps active sessions from expiring. If the store has lost one, ends its stream, so that its client reinitializes. */
  #refreshRecords(now: number): void {
    const { store, idleMs } = this.#context;
    for (const active of this.listActive()) {
      active.refreshTime ||= now;
      if (now - active.refreshTime < Math.min(idleMs / 3, 60_000)) continue;
      active.refreshTime = now;
      Promise.try(async () => (await store.readSession(active.id, idleMs)) ?? active.stream?.end()).catch(
        () => {},
      );
    }
  }
}

function setFields(active: ActiveSession, fields: Fields): void {
  active.fields = fields;
  active.session.client = toClientState(fields);
}
