import type { Change, ChangeEmitter } from '../../dispatch/changes.ts';
import type { ActiveSession, SessionManager } from './session-manager.ts';

const MAX_RECENT_CHANGES = 1000;
const TIMESTAMP_ID = /^at\.(\d+)$/;

/** An event id for the current time. Every replica receives every change, so any of them can resume from it. */
export const createTimestampId = () => `at.${Date.now()}`;

/** Sends changes to each session's notification stream, and retains recent ones for a client that reconnects. */
export function createChangeFeed(changes: ChangeEmitter, sessions: SessionManager) {
  const recentChanges = new Map<string, { change: Change; time: number }>();

  const close = changes.subscribe((change) => {
    const key = JSON.stringify(change);
    recentChanges.delete(key);
    recentChanges.set(key, { change, time: Date.now() });
    if (recentChanges.size > MAX_RECENT_CHANGES)
      recentChanges.delete(recentChanges.keys().next().value as string);
    for (const active of sessions.listActive()) sendChange(active, change);
  });

  /** A change notification is idempotent, so a duplicate is harmless. */
  function replayChanges(active: ActiveSession, lastEventId: string): void {
    const startTime = Number(TIMESTAMP_ID.exec(lastEventId)?.[1]);
    for (const { change, time } of recentChanges.values()) if (time >= startTime) sendChange(active, change);
  }

  return { replayChanges, close };
}

function sendChange({ session, stream, isHttpSse }: ActiveSession, change: Change): void {
  const json = stream && session.encodeChange(change);
  // An HTTP+SSE session ends with its stream, so it cannot be resumed.
  if (json) stream.send(json, isHttpSse ? undefined : createTimestampId());
}
