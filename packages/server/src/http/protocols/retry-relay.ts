// A call that waits for input on 2026-07-28 is suspended in one replica's memory, and its retry may arrive at any other.
import { ErrorCode, type JsonObject, type RequestId } from '@mcpkit/wire';
import { sendError } from '../../dispatch/envelope.ts';
import { Session } from '../../dispatch/session.ts';
import type { Exchange } from '../../dispatch/types.ts';
import type { Activity } from '../activity-monitor.ts';
import type { EndpointContext } from '../endpoint-context.ts';
import { createRandomId } from '../replica-relay.ts';
import type { Dispatcher } from '../sse/post-exchange.ts';

/** More than one, since a replica's final output may arrive just after the first check that fails. */
const MAX_FAILED_CHECKS = 3;
const OWNER_UNREACHABLE =
  'The replica that runs this call cannot be reached. The call may or may not have completed';

/** Runs the retries that other replicas relay here. Returns a factory of dispatchers that relay a retry to `ownerId`. */
export function createRetryRelay({ relay, monitor, core }: EndpointContext): (ownerId: string) => Dispatcher {
  /** The retries that arrived here and run on another replica, by ticket. */
  const outboundRetries = new Map<string, { checkOwner(): void; exchange: Exchange; id: RequestId }>();
  /** For each retry that runs here for another replica, the function that cancels it. */
  const inboundRetries = new Map<string, () => void>();

  function failOutboundRetry(ticket: string): void {
    const retry = outboundRetries.get(ticket);
    outboundRetries.delete(ticket);
    if (retry) sendError(retry.exchange, retry.id, ErrorCode.InternalError, OWNER_UNREACHABLE);
  }

  relay.on('retry', ({ ticket, message, auth }, senderId) => {
    const session = new Session(core);
    const cancel = () => session.cancel((message as JsonObject).id);
    const activity: Activity = {
      tick: createLivenessCheck(() => relay.trySend(senderId, 'ping', {}), cancel),
      abort: () => session.close(),
    };
    inboundRetries.set(ticket, cancel);
    monitor.add(activity);
    session.receive(message, {
      auth,
      isStateless: true,
      replica: relay,
      send: (json) => relay.trySend(senderId, 'retryOutput', { ticket, json, isFinal: false }),
      async reply(json, errorCode) {
        inboundRetries.delete(ticket);
        await relay.trySend(senderId, 'retryOutput', { ticket, json, errorCode, isFinal: true });
        monitor.delete(activity);
      },
    });
  });
  relay.on('retryCancel', ({ ticket }) => inboundRetries.get(ticket)?.());
  relay.on('retryCheck', ({ ticket }, senderId) => {
    if (!inboundRetries.has(ticket)) void relay.trySend(senderId, 'retryOutput', { ticket, isFinal: true });
  });
  relay.on('retryOutput', ({ ticket, json, errorCode, isFinal }) => {
    const retry = outboundRetries.get(ticket);
    if (!retry || json === undefined) return failOutboundRetry(ticket);
    if (!isFinal) return retry.exchange.isCongested || retry.exchange.send(json, retry.id);
    outboundRetries.delete(ticket);
    retry.exchange.reply(json, errorCode);
  });
  monitor.onTick(() => {
    for (const { checkOwner } of outboundRetries.values()) checkOwner();
  });

  return (ownerId) => {
    const ticket = createRandomId(8);
    // If the owner no longer exists, the retry is replayed here or fails.
    const localSession = new Session(core);
    return {
      receive(message, exchange) {
        const fail = () => failOutboundRetry(ticket);
        const checkOwner = createLivenessCheck(() => relay.trySend(ownerId, 'retryCheck', { ticket }), fail);
        outboundRetries.set(ticket, { checkOwner, exchange, id: (message as JsonObject).id as RequestId });
        relay.send(ownerId, 'retry', { ticket, message, auth: exchange.auth }).then((isDelivered) => {
          if (!isDelivered && outboundRetries.delete(ticket)) localSession.receive(message, exchange);
        }, fail);
      },
      cancel(id) {
        const retry = outboundRetries.get(ticket);
        if (!retry) return localSession.cancel(id);
        outboundRetries.delete(ticket);
        void relay.trySend(ownerId, 'retryCancel', { ticket });
        retry.exchange.reply();
      },
      end: () => localSession.end(),
      close() {
        failOutboundRetry(ticket);
        localSession.close();
      },
    };
  };
}

/** Returns a function that calls `isAlive`, and calls `onLost` after `MAX_FAILED_CHECKS` consecutive failures. */
function createLivenessCheck(isAlive: () => Promise<boolean>, onLost: () => void): () => void {
  let failureCount = 0;
  return async () => {
    failureCount = (await isAlive()) ? 0 : failureCount + 1;
    if (failureCount === MAX_FAILED_CHECKS) onLost();
  };
}
