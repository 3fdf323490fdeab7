import type { MaybePromise } from './maybe-promise.ts';

/** The record of a session. It is replaced, never mutated. */
export type Fields = Readonly<Record<string, string>>;
/** An update to `Fields`, in which `null` removes a field. */
export type FieldChanges = Readonly<Record<string, string | null>>;

/** The store that the replicas of one server share. While it is unavailable, each method must fail promptly. */
export interface SharedState {
  /** Returns false if `maxSessions` sessions already exist. */
  createSession(id: string, fields: Fields, idleMs: number, maxSessions: number): MaybePromise<boolean>;
  /** Also restarts the session's idle timeout. */
  readSession(id: string, idleMs: number): MaybePromise<Fields | undefined>;
  /** Does nothing if the session does not exist. */
  updateSession(id: string, changes: FieldChanges): MaybePromise<void>;
  deleteSession(id: string): MaybePromise<void>;
  /** Returns the secret that all replicas use: the first one that was proposed. */
  agreeOnSecret(proposed: string): MaybePromise<string>;
  /** Returns whether `channel` has a subscriber. Messages from one publisher arrive in order, at most once. */
  publish(channel: string, text: string): MaybePromise<boolean>;
  /** Calls `onGap` when messages may have been missed. Returns the function that unsubscribes. */
  subscribe(channel: string, listener: (text: string) => void, onGap?: () => void): () => void;
}

const SWEEP_INTERVAL_MS = 1000;

export function applyFieldChanges(fields: Fields, changes: FieldChanges): Fields {
  const entries = Object.entries({ ...fields, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== null));
}

/** Creates a `SharedState` in this process's memory. Handlers that are given the same one act as replicas. */
export function memoryState(): SharedState {
  const sessions = new Map<string, { fields: Fields; expiryTime: number }>();
  const subscribers = new Set<{ channel: string; listener(text: string): void }>();
  let sweepTimer: NodeJS.Timeout | undefined;
  let secret: string | undefined;

  function deleteExpiredSessions(): void {
    const now = Date.now();
    for (const [id, { expiryTime }] of sessions) if (expiryTime <= now) sessions.delete(id);
    sweepTimer = sessions.size > 0 ? setTimeout(deleteExpiredSessions, SWEEP_INTERVAL_MS).unref() : undefined;
  }

  return {
    createSession(id, fields, idleMs, maxSessions) {
      if (sessions.size >= maxSessions) return false;
      sessions.set(id, { fields, expiryTime: Date.now() + idleMs });
      if (!sweepTimer) deleteExpiredSessions();
      return true;
    },
    readSession(id, idleMs) {
      const session = sessions.get(id);
      const now = Date.now();
      if (!session || session.expiryTime <= now) return undefined;
      session.expiryTime = now + idleMs;
      return session.fields;
    },
    updateSession(id, changes) {
      const session = sessions.get(id);
      if (session) session.fields = applyFieldChanges(session.fields, changes);
    },
    deleteSession: (id) => void sessions.delete(id),
    agreeOnSecret: (proposed) => (secret ??= proposed),
    publish(channel, text) {
      const recipients = [...subscribers].filter((subscriber) => subscriber.channel === channel);
      for (const { listener } of recipients) listener(text);
      return recipients.length > 0;
    },
    subscribe(channel, listener) {
      const subscriber = { channel, listener };
      subscribers.add(subscriber);
      return () => subscribers.delete(subscriber);
    },
  };
}
