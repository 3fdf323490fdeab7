import { Refusal } from '@mcpkit/schema';
import { type AuthInfo, type JsonObject, META, type RequestId, STATELESS_REVISION } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import type { InputRequest } from '../input-requests/input-requests.ts';
import { InputRounds } from '../input-requests/input-rounds.ts';
import type { OutgoingRequests } from '../input-requests/outgoing-requests.ts';
import type { SuspendableCall } from '../input-requests/suspended-calls.ts';
import { isThenable, type MaybePromise } from '../maybe-promise.ts';
import { encodeResponse, sendThrownError } from './envelope.ts';
import type { ClientState, Exchange, MethodDefinition, RequestContext, ServerSettings } from './types.ts';

/** The part of `Session` that a call and the built-in methods use. */
export interface CallSession {
  readonly core: ServerSettings;
  readonly client: ClientState;
  readonly outgoingRequests: OutgoingRequests;
  updateClient(changes: Partial<ClientState>): MaybePromise<void>;
  onEnd(listener: () => void): () => void;
  untrack(call: Call): void;
}

const EMPTY_META: JsonObject = Object.freeze({});

/** The internal state of one incoming request or notification, from dispatch to response. */
export class Call implements SuspendableCall {
  // A retry that resumes the call replaces these seven fields.
  session: CallSession;
  exchange: Exchange;
  client: ClientState;
  auth: AuthInfo | undefined;
  requestId: RequestId | undefined;
  meta: JsonObject;
  lastProgress = -Infinity;
  readonly definition: MethodDefinition;
  readonly method: string;
  readonly params: JsonObject;
  isFinished = false;
  #inputRounds: InputRounds | undefined;
  #suspension: { startTime: number; onResume?: () => void } | undefined;
  #previousSuspendedMs = 0;
  #abortController: AbortController | undefined;
  #rejectHandler: ((error: unknown) => void) | undefined;
  #finishListeners: (() => void)[] | undefined;

  constructor(
    session: CallSession,
    exchange: Exchange,
    client: ClientState,
    definition: MethodDefinition,
    message: { id?: RequestId; method: string; params?: JsonObject },
  ) {
    this.session = session;
    this.exchange = exchange;
    this.client = client;
    this.definition = definition;
    this.requestId = message.id;
    this.method = message.method;
    this.params = message.params ?? {};
    this.meta = isObject(this.params._meta) ? this.params._meta : EMPTY_META;
  }

  get isStateless(): boolean {
    return this.client.revision === STATELESS_REVISION;
  }
  get isReplayable(): boolean {
    return this.definition.isReplayable?.(this.params) ?? false;
  }
  get isSuspended(): boolean {
    return this.#suspension !== undefined;
  }
  /** The total time for which the call has been suspended. */
  get suspendedMs(): number {
    return (
      this.#previousSuspendedMs + (this.#suspension ? performance.now() - this.#suspension.startTime : 0)
    );
  }
  get inputRounds(): InputRounds {
    this.#inputRounds ??= new InputRounds(this);
    return this.#inputRounds;
  }
  get signal(): AbortSignal {
    this.#abortController ??= new AbortController();
    return this.#abortController.signal;
  }

  /** The result of the method's handler. It rejects early if `interrupt` is called. */
  runHandler(context: RequestContext): MaybePromise<JsonObject> {
    try {
      const result = this.definition.handler(this.params, context) as MaybePromise<JsonObject | undefined>;
      if (!isThenable(result)) return result ?? {};
      return new Promise<JsonObject | undefined>((resolve, reject) => {
        this.#rejectHandler = reject;
        result.then(resolve, reject);
      }).then(
        (value) => value ?? {},
        (error) => this.recover(error),
      );
    } catch (error) {
      return this.recover(error);
    }
  }

  /** The result that stands for `error`, if the method has one. Otherwise rethrows it. */
  recover(error: unknown): JsonObject {
    const result = this.definition.toErrorResult?.(error, this.client.revision);
    if (!result) throw error;
    this.reportError(error);
    return result;
  }

  reportError(error: unknown): void {
    // A handler that throws because its call was cancelled has not failed.
    if (this.isFinished) return;
    this.session.core.reportError(
      error,
      this.method === 'tools/call' ? String(this.params.name) : this.method,
    );
  }

  notify(method: string, params?: JsonObject): void {
    if (!this.isFinished && !this.#suspension) this.send({ method, params });
  }

  send(message: JsonObject): void {
    this.exchange.send(JSON.stringify({ jsonrpc: '2.0', ...message }), this.requestId as RequestId);
  }

  async requestInput<Result>(request: InputRequest<Result>): Promise<Result> {
    if (this.isFinished) throw new Refusal('Cannot request input: the call has already finished');
    if (this.requestId === undefined || (this.isStateless && !this.definition.allowsInputRequests))
      throw new Refusal(`${this.method} cannot request input from the client on ${this.client.revision}`);
    const response = this.isStateless
      ? this.inputRounds.request(request)
      : this.session.outgoingRequests.send(this, request);
    return request.parseResponse(await response);
  }

  /** Sends `result`, or the reason why it cannot be sent. Never throws. */
  respond(result: JsonObject | undefined): void {
    if (this.isFinished) return;
    let json: string | undefined;
    try {
      if (this.requestId !== undefined) json = this.#encodeOrRecover(result ?? {});
    } catch (error) {
      this.respondWithError(error);
      return;
    }
    this.finish();
    this.exchange.reply(json);
  }

  respondWithError(error: unknown): void {
    if (this.isFinished) return;
    this.reportError(error);
    this.finish();
    sendThrownError(this.exchange, this.requestId, error, this.isStateless);
  }

  #encodeOrRecover(result: JsonObject): string {
    try {
      return this.#encode(result);
    } catch (error) {
      if (result.isError === true) throw error;
      return this.#encode(this.recover(error));
    }
  }

  /** The response in the format of the client's revision. A result of another `resultType` is not checked or converted. */
  #encode(result: JsonObject): string {
    const { resultKey, isCacheable, downgrade } = this.definition;
    const { serverInfo, maxMessageBytes } = this.session.core;
    const isComplete = (result.resultType ?? 'complete') === 'complete';
    if (!isObject(result) || (isComplete && resultKey && !result[resultKey]))
      throw new Error(
        `The result of ${this.method} must be an object${resultKey ? ` with "${resultKey}"` : ''}`,
      );
    const converted = this.isStateless
      ? {
          resultType: 'complete',
          ...(isComplete && isCacheable && { ttlMs: 0, cacheScope: 'private' }),
          ...result,
          _meta: { ...(result._meta as JsonObject), [META.serverInfo]: serverInfo },
        }
      : (isComplete && downgrade?.(result, this.client.revision)) || result;
    return encodeResponse(this.requestId as RequestId, converted, maxMessageBytes);
  }

  suspend(result: JsonObject): void {
    const json = this.#encode(result);
    this.session.untrack(this);
    this.#suspension = { startTime: performance.now() };
    this.exchange.reply(json);
  }

  /** Continues this suspended call on the request of `retry`, whose own call ends without a response. */
  resumeOn(retry: Call): void {
    const onResume = this.#suspension?.onResume;
    this.#previousSuspendedMs = this.suspendedMs;
    this.#suspension = undefined;
    const { session, exchange, client, auth, requestId, meta, lastProgress } = retry;
    Object.assign(this, { session, exchange, client, auth, requestId, meta, lastProgress });
    retry.finish();
    if (onResume) onResume();
    else this.inputRounds.resume(retry.params.inputResponses as JsonObject | undefined);
  }

  /** Calls `callback` as soon as the call has an open request to respond to. */
  runWhenResumed(callback: () => void): void {
    if (this.#suspension) this.#suspension.onResume = callback;
    else callback();
  }

  /** Stops waiting for the handler, as if it had thrown `error`, and aborts its signal. */
  interrupt(error: unknown): void {
    this.#rejectHandler?.(error);
    this.abort(error);
  }

  abort(reason: unknown): void {
    this.#abortController ??= new AbortController();
    this.#abortController.abort(reason);
  }

  /** Calls `listener` when the call has its response or is cancelled; immediately, if that has happened. */
  onFinish(listener: () => void): void {
    this.#finishListeners ??= [];
    if (this.isFinished) listener();
    else this.#finishListeners.push(listener);
  }

  finish(): void {
    this.session.untrack(this);
    this.isFinished = true;
    if (this.#finishListeners) for (const listener of this.#finishListeners) listener();
  }
}
