// The table is global, since an app on the official SDK creates a new server for each HTTP request.
import { Refusal } from '@mcpkit/schema';
import type { AuthInfo, JsonObject } from '@mcpkit/wire';
import { type Replica, STATE_LIFETIME_MS } from './request-state.ts';

/** The part of the dispatcher's `Call` that stateless input requests use. */
export interface SuspendableCall {
  readonly method: string;
  readonly params: JsonObject;
  readonly auth: AuthInfo | undefined;
  readonly exchange: { readonly replica?: Replica };
  readonly signal: AbortSignal;
  readonly isFinished: boolean;
  readonly isReplayable: boolean;
  /** Whether its last request got `input_required`, and no retry has arrived. */
  readonly isSuspended: boolean;
  /** Responds to the current request with `result`, without finishing the call. */
  suspend(result: JsonObject): void;
  interrupt(error: unknown): void;
  finish(): void;
  onFinish(listener: () => void): void;
}

const MAX_CALL_COUNT = 1000;
/** The limit on the total length of the calls' parameters, as JSON. */
const MAX_TOTAL_LENGTH = 128 * 1024 * 1024;

/** Oldest first. */
const suspendedCalls = new Map<string, { call: SuspendableCall; length: number; timer: NodeJS.Timeout }>();
let totalLength = 0;

/** Retains `call` until its retry arrives. Past a limit, the oldest calls are discarded. */
export function addSuspendedCall(callId: string, call: SuspendableCall): void {
  const { length } = JSON.stringify(call.params);
  const timer = setTimeout(discardCall, STATE_LIFETIME_MS, callId, 'The client did not respond in time');
  suspendedCalls.set(callId, { call, length, timer: timer.unref() });
  totalLength += length;
  for (const oldestId of suspendedCalls.keys()) {
    if (suspendedCalls.size <= MAX_CALL_COUNT && totalLength <= MAX_TOTAL_LENGTH) break;
    discardCall(oldestId, 'Too many calls are waiting for input');
  }
}

/** Removes and returns a suspended call, so that only one retry resumes it. */
export function takeSuspendedCall(callId: string): SuspendableCall | undefined {
  const entry = suspendedCalls.get(callId);
  if (!entry) return undefined;
  suspendedCalls.delete(callId);
  totalLength -= entry.length;
  clearTimeout(entry.timer);
  return entry.call;
}

/** Aborts the suspended calls of `replica`; without it, those outside HTTP. */
export function discardSuspendedCalls(replica?: Replica): void {
  for (const [callId, { call }] of suspendedCalls) {
    if (call.exchange.replica === replica) discardCall(callId, 'The server is shutting down');
  }
}

function discardCall(callId: string, reason: string): void {
  const call = takeSuspendedCall(callId);
  call?.finish();
  call?.interrupt(new Refusal(reason));
}
