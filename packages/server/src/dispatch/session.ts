import { Refusal } from '@mcpkit/schema';
import {
  ErrorCode,
  type JsonObject,
  type JsonRpcNotification,
  type JsonRpcRequest,
  LATEST_HANDSHAKE_REVISION,
  LargeInteger,
  RpcError,
  STATELESS_REVISION,
} from '@mcpkit/wire';
import { getErrorMessage, isObject } from '@mcpkit/wire/internal';
import { isRpcError } from '../errors.ts';
import { OutgoingRequests } from '../input-requests/outgoing-requests.ts';
import { isThenable, type MaybePromise } from '../maybe-promise.ts';
import { Call, type CallSession } from './call.ts';
import { type Change, toChangeNotification } from './changes.ts';
import type { Core } from './core.ts';
import { assertParam, findEnvelopeError, sendError, sendThrownError } from './envelope.ts';
import { isStatelessMessage, parseStatelessClient } from './era.ts';
import { type ClientState, type Exchange, type MethodDefinition, NULL_EXCHANGE } from './types.ts';

export const MAX_BATCH_SIZE = 100;
export const SHUTTING_DOWN = 'The server is shutting down';
/** A client that skips `initialize`, as in `echo ... | server`, is served too. */
const UNINITIALIZED_CLIENT: ClientState = {
  revision: LATEST_HANDSHAKE_REVISION,
  capabilities: {},
  logLevel: 'info',
};

/** An id beyond 2^53 is an object, whose `bigint` a `Map` compares by value. */
const toKey = (id: unknown) => (LargeInteger.is(id) ? id.valueOf() : id);
const getCallKey = (call: Call) => toKey(call.requestId) ?? call;
const isActiveRequest = (call: Call) => call.requestId !== undefined && !call.definition.isLongLived;

/** The dispatcher for one client: finds the era and method of each message, and tracks its call until it finishes. */
export class Session implements CallSession {
  readonly core: Core;
  client = UNINITIALIZED_CLIENT;
  /** Set by a transport that stores `client`. The request that changed it waits for the returned promise. */
  onClientUpdate: ((previous: ClientState) => MaybePromise<void>) | undefined;
  /** The requests in flight that count toward `maxConcurrentRequests`. */
  activeRequestCount = 0;
  // Created on first use, since each stateless HTTP request has its own session.
  #outgoingRequests: OutgoingRequests | undefined;
  #calls: Map<unknown, Call> | undefined;
  #idle: PromiseWithResolvers<void> | undefined;
  #endListeners: Set<() => void> | undefined;
  #isEnded = false;

  constructor(core: Core) {
    this.core = core;
  }

  get outgoingRequests(): OutgoingRequests {
    this.#outgoingRequests ??= new OutgoingRequests();
    if (this.#isEnded) this.#outgoingRequests.close();
    return this.#outgoingRequests;
  }

  updateClient(changes: Partial<ClientState>): MaybePromise<void> {
    const previous = this.client;
    this.client = { ...previous, ...changes };
    return this.onClientUpdate?.(previous);
  }

  /** The notification for `change`, unless the client has not initialized or not subscribed to the resource. */
  encodeChange(change: Change): string | undefined {
    if (this.client === UNINITIALIZED_CLIENT) return undefined;
    if ('uri' in change && !this.client.subscriptions?.includes(change.uri)) return undefined;
    return JSON.stringify({ jsonrpc: '2.0', ...toChangeNotification(change) });
  }

  /** Dispatches any JSON value. Never throws. */
  receive(message: unknown, exchange: Exchange): void {
    if (Array.isArray(message)) {
      this.#receiveBatch(message, exchange);
    } else if (!isObject(message)) {
      sendInvalidRequest(exchange, 'a message must be an object');
    } else if (message.method === undefined && ('result' in message || 'error' in message)) {
      this.#outgoingRequests?.settle(message);
      exchange.reply();
    } else {
      const envelopeError = findEnvelopeError(message);
      if (envelopeError) sendInvalidRequest(exchange, envelopeError, message.id);
      else if (message.id === undefined) this.#receiveNotification(message as JsonRpcNotification, exchange);
      else this.#receiveRequest(message as JsonRpcRequest, exchange);
    }
  }

  #receiveBatch(messages: unknown[], exchange: Exchange): void {
    const isValid = messages.length > 0 && messages.length <= MAX_BATCH_SIZE && !messages.some(Array.isArray);
    if (this.client.revision !== '2025-03-26' || !isValid) {
      sendInvalidRequest(
        exchange,
        `only revision 2025-03-26 has batches, of 1 to ${MAX_BATCH_SIZE} messages`,
      );
    } else if (messages.some((message) => isObject(message) && message.method === 'initialize')) {
      sendInvalidRequest(exchange, 'initialize must not be part of a batch');
    } else {
      const batchExchange = createBatchExchange(exchange, messages.length);
      for (const message of messages) this.receive(message, batchExchange);
    }
  }

  #receiveNotification(notification: JsonRpcNotification, exchange: Exchange): void {
    const { method } = notification;
    const params = notification.params ?? {};
    const definition = this.core.methods.find(method, 'notification');
    try {
      if (method === 'notifications/cancelled') this.cancel(params.requestId);
      else if (definition) {
        // Unlike a request, a stateless notification need not declare its client.
        const defaultClient: ClientState = exchange.isStateless
          ? { revision: STATELESS_REVISION, capabilities: {} }
          : this.client;
        const client = isStatelessMessage(method, params) ? parseStatelessClient(params) : defaultClient;
        this.#run(
          this.#createCall(notification, { ...NULL_EXCHANGE, auth: exchange.auth }, client, definition),
        );
      }
    } catch (error) {
      this.core.reportError(error, method);
    }
    exchange.reply();
  }

  #receiveRequest(request: JsonRpcRequest, exchange: Exchange): void {
    const { id, method } = request;
    const params = request.params ?? {};
    try {
      const isStateless = exchange.isStateless || isStatelessMessage(method, params);
      const client = isStateless ? parseStatelessClient(params) : this.client;
      const definition = this.core.methods.find(method, 'request');
      if (!definition || definition.era === (isStateless ? 'handshake' : 'stateless'))
        throw new RpcError(ErrorCode.MethodNotFound, `Method not found: ${method.slice(0, 200)}`);
      if (this.#calls?.has(toKey(id))) sendInvalidRequest(exchange, 'this id is still in use', id);
      else this.#run(this.#createCall(request, exchange, client, definition));
    } catch (error) {
      sendThrownError(exchange, id, error);
    }
  }

  /** Throws an `RpcError` if the parameters are invalid. */
  #createCall(
    message: JsonRpcNotification,
    exchange: Exchange,
    client: ClientState,
    definition: MethodDefinition,
  ): Call {
    const call = new Call(this, exchange, client, definition, message);
    assertParam(isObject(call.params), 'params', 'an object');
    try {
      definition.validateParams?.(call.params);
    } catch (error) {
      throw isRpcError(error)
        ? error
        : new RpcError(ErrorCode.InvalidParams, `Invalid params: ${getErrorMessage(error)}`);
    }
    call.auth = exchange.auth ?? this.core.getRelayedCaller?.(call.params);
    return call;
  }

  #run(call: Call): void {
    const { requestState, inputResponses } = call.params;
    const hasInput = requestState !== undefined || inputResponses !== undefined;
    try {
      const isRetry = hasInput && call.isStateless && call.definition.allowsInputRequests;
      const result = isRetry ? this.#runRetry(call) : this.core.handle(call);
      if (isThenable(result)) this.#track(call, result);
      else call.respond(result);
    } catch (error) {
      call.respondWithError(error);
    }
  }

  async #runRetry(retry: Call): Promise<JsonObject> {
    let suspendedCall: Call | undefined;
    try {
      suspendedCall = (await retry.inputRounds.findSuspendedCall()) as Call | undefined;
    } catch (error) {
      return retry.recover(error);
    }
    if (!suspendedCall) return this.core.handle(retry);
    this.#calls?.set(getCallKey(retry), suspendedCall);
    suspendedCall.resumeOn(retry);
    return {};
  }

  #track(call: Call, pendingResult: PromiseLike<JsonObject>): void {
    this.#calls ??= new Map();
    this.#calls.set(getCallKey(call), call);
    if (isActiveRequest(call)) this.activeRequestCount++;
    pendingResult.then(
      (result) => call.runWhenResumed(() => call.respond(result)),
      (error) => call.runWhenResumed(() => call.respondWithError(error)),
    );
  }

  untrack(call: Call): void {
    // The id of a suspended call may have been reused since.
    if (this.#calls?.get(getCallKey(call)) !== call) return;
    this.#calls.delete(getCallKey(call));
    if (isActiveRequest(call)) this.activeRequestCount--;
    if (this.#calls.size === 0) this.#idle?.resolve();
  }

  /** Stops the request `id`, if it is in flight. It gets no response. */
  cancel(id: unknown): void {
    const call = this.#calls?.get(toKey(id));
    call?.finish();
    call?.interrupt(new Refusal('The request was cancelled'));
    call?.exchange.reply();
  }

  /** Calls `listener` when `end` is called; immediately, if it has been. Returns the function that removes it. */
  onEnd(listener: () => void): () => void {
    this.#endListeners ??= new Set();
    if (this.#isEnded) listener();
    else this.#endListeners.add(listener);
    return () => this.#endListeners?.delete(listener);
  }

  /** Declares the end of input. Resolves when the calls in flight have finished. */
  async end(): Promise<void> {
    this.#isEnded = true;
    this.#outgoingRequests?.close();
    for (const listener of this.#endListeners ?? []) listener();
    if (!this.#calls?.size) return;
    this.#idle ??= Promise.withResolvers();
    await this.#idle.promise;
  }

  /** Aborts the signal of each call in flight. Each still gets the response of its handler, which may be a success. */
  abortRequests(): void {
    for (const call of this.#calls?.values() ?? []) call.abort(new Refusal(SHUTTING_DOWN));
  }

  /** Ends immediately: the calls in flight are aborted, and get an error that starts with `reason`. */
  close(reason = SHUTTING_DOWN): void {
    for (const call of this.#calls?.values() ?? []) {
      const error = new Refusal(`${reason}. The request was interrupted, and may or may not take effect`);
      call.respondWithError(error);
      call.interrupt(error);
    }
    void this.end();
  }
}

function sendInvalidRequest(exchange: Exchange, reason: string, id?: unknown): void {
  sendError(exchange, id, ErrorCode.InvalidRequest, `Invalid request: ${reason}`);
}

/** Collects the responses to `messageCount` messages, and sends them to `exchange` as one array. */
function createBatchExchange(exchange: Exchange, messageCount: number): Exchange {
  const responses: string[] = [];
  let remainingCount = messageCount;
  return {
    auth: exchange.auth,
    send: (json, id) => exchange.send(json, id),
    reply(json) {
      if (json) responses.push(json);
      if (--remainingCount === 0)
        exchange.reply(responses.length > 0 ? `[${responses.join(',')}]` : undefined);
    },
  };
}
