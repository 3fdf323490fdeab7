import { randomBytes } from 'node:crypto';
import { type AuthInfo, parseExactJson } from '@mcpkit/wire';
import { type Change, LIST_NAMES } from '../dispatch/changes.ts';
import type { Core } from '../dispatch/core.ts';
import type { Replica } from '../input-requests/request-state.ts';
import type { FieldChanges, SharedState } from '../shared-state.ts';

/** The payload of each type of message between replicas. Replicas of different versions must agree on these names. */
interface Payloads {
  change: Change;
  /** A cancellation or a response, for the replica that runs the call. */
  control: { session: string; message: unknown };
  updated: { session: string; changes: FieldChanges };
  /** The client has reopened its notification stream. */
  listening: { session: string };
  ended: { session: string };
  /** An HTTP+SSE message, for the replica that has the stream. */
  post: { session: string; message: unknown; auth: AuthInfo | undefined };
  resume: { session: string; stream: string; after: number; reader: string };
  /** Output for the reader of a resumed stream. Without `text`, the stream has ended. */
  frame: { reader: string; text?: string };
  detach: { stream: string; reader: string };
  /** A stateless retry, for the replica on which its call is suspended. `ticket` identifies it in the next three. */
  retry: { ticket: string; message: unknown; auth: AuthInfo | undefined };
  retryOutput: { ticket: string; json?: string; errorCode?: number; isFinal: boolean };
  retryCancel: { ticket: string };
  /** Checks that the retry is still running, in case its final output was lost. */
  retryCheck: { ticket: string };
  /** Checks that a replica is still subscribed. */
  ping: object;
}
type Message = { [Type in keyof Payloads]: [type: Type, payload: Payloads[Type]] }[keyof Payloads];

const BROADCAST_CHANNEL = 'all';
/** Shared by all relays, so that two on one server do not republish each other's changes in a loop. */
const remoteChanges = new WeakSet<Change>();

export const createRandomId = (byteCount: number) => randomBytes(byteCount).toString('hex');

/** Exchanges messages with the other replicas, through the channels of the store. */
export class ReplicaRelay implements Replica {
  readonly id = createRandomId(8);
  readonly #core: Core;
  readonly #store: SharedState;
  readonly #handlers = new Map<string, (payload: never, senderId: string) => void>();
  readonly #subscriptions: (() => void)[];
  #stateKey: string | undefined;

  /** Unless `isStoreShared`, request state is signed with the key of this process. */
  constructor(core: Core, store: SharedState, isStoreShared: boolean) {
    this.#core = core;
    this.#store = store;
    const receive = (text: string) => this.#receive(text);
    const emitRemoteChange = (change: Change) => {
      remoteChanges.add(change);
      core.changes.emit(change);
    };
    const invalidateLists = () => {
      for (const list of LIST_NAMES) if (core.getCapabilities()[list]) emitRemoteChange({ list });
    };
    this.on('change', emitRemoteChange);
    this.#subscriptions = [
      store.subscribe(BROADCAST_CHANNEL, receive, invalidateLists),
      store.subscribe(this.id, receive),
      core.changes.subscribe((change) => remoteChanges.has(change) || this.broadcast('change', change)),
    ];
    if (isStoreShared) this.#stateKey = createRandomId(32);
    // Replicas that had not yet needed the key would otherwise disagree once the store is unavailable.
    void this.getStateKey();
  }

  /** Queries the store each time, so that replicas agree again after it has lost the key. */
  async getStateKey(): Promise<string | undefined> {
    try {
      this.#stateKey &&= await this.#store.agreeOnSecret(this.#stateKey);
    } catch {
      // While the store is unavailable, the last key remains in use.
    }
    return this.#stateKey;
  }

  on<Type extends keyof Payloads>(
    type: Type,
    handler: (payload: Payloads[Type], senderId: string) => void,
  ): void {
    this.#handlers.set(type, handler);
  }

  /** Resolves to whether the replica, which may be this one, is subscribed. Rejects while the store is unavailable. */
  async send(replicaId: string, ...[type, payload]: Message): Promise<boolean> {
    if (replicaId !== this.id)
      return this.#store.publish(replicaId, JSON.stringify([this.id, type, payload]));
    this.#handlers.get(type)?.(payload as never, this.id);
    return true;
  }

  /** Like `send`, but resolves to false while the store is unavailable. */
  trySend(replicaId: string, ...message: Message): Promise<boolean> {
    return this.send(replicaId, ...message).catch(() => false);
  }

  /** Sends to all other replicas. Never rejects: while the store is unavailable, each replica continues alone. */
  broadcast(...message: Message): Promise<boolean> {
    return this.trySend(BROADCAST_CHANNEL, ...message);
  }

  close(): void {
    for (const unsubscribe of this.#subscriptions) unsubscribe();
  }

  #receive(text: string): void {
    try {
      const [senderId, type, payload] = parseExactJson(text) as [string, string, never];
      if (senderId !== this.id) this.#handlers.get(type)?.(payload, senderId);
    } catch (error) {
      this.#core.reportError(error, 'A message from another replica');
    }
  }
}
