import { Refusal } from '@mcpkit/schema';
import { ErrorCode, type JsonObject, RpcError } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import type { InputRequest } from './input-requests.ts';
import { hashJson, signState, verifyState } from './request-state.ts';
import { addSuspendedCall, type SuspendableCall, takeSuspendedCall } from './suspended-calls.ts';

type PendingInput = PromiseWithResolvers<JsonObject> & { request: { method: string; params: JsonObject } };

const LOST_CALL_MESSAGE =
  'The call that was waiting for this input is no longer on the server: it was already resumed, or the server stopped or reached its limit of suspended calls. ' +
  'It was not run again, since the work before its input request may already be done. ' +
  'A tool that has no side effect before its last input request can set the option replayable: true';

/**
 * The input requests of one call on the stateless revision. There a server requests input by responding
 * `input_required`, so the call is suspended in memory, and the client's retry resumes it.
 */
export class InputRounds {
  readonly #call: SuspendableCall;
  /** Binds the request state to one caller and one request. */
  readonly #binding: string;
  readonly #callId = crypto.randomUUID();
  readonly #pendingInputs = new Map<string, PendingInput>();
  readonly #keyCounts = new Map<string, number>();
  readonly #usedResponses = new Map<string, JsonObject>();
  /** Responses that arrived before their requests, as in a replay. */
  #earlyResponses = new Map<string, unknown>();
  #isSuspending = false;

  constructor(call: SuspendableCall) {
    const { auth, method, params } = call;
    // A custom method has no known parameters, so all but the ones that change between rounds are bound.
    const { _meta, requestState, inputResponses, ...boundParams } = params;
    this.#call = call;
    this.#binding = hashJson([
      auth?.subject,
      auth?.clientId,
      method,
      { ...boundParams, arguments: params.arguments ?? {} },
    ]);
    call.onFinish(() => {
      for (const { request, reject } of this.#pendingInputs.values())
        reject(new Refusal(`${request.method} failed: the call has finished`));
    });
  }

  /**
   * Reads the state and responses of a retry. Resolves to the suspended call that it continues, or to `undefined` if it
   * is to run from the start. Rejects when neither is possible.
   */
  async findSuspendedCall(): Promise<SuspendableCall | undefined> {
    const { params, exchange, signal, isReplayable } = this.#call;
    const { requestState: token, inputResponses = {} } = params;
    if (!isObject(inputResponses))
      throw new RpcError(ErrorCode.InvalidParams, 'Invalid params: inputResponses must be an object');
    const state = token === undefined ? undefined : await verifyState(token, this.#binding, exchange.replica);
    signal.throwIfAborted();
    const suspendedCall = state && takeSuspendedCall(state.callId);
    if (suspendedCall) return suspendedCall;
    if (state && !isReplayable) throw new Refusal(LOST_CALL_MESSAGE);
    // Without state it is a new call, whose client supplies its responses in advance.
    this.#earlyResponses = new Map(Object.entries({ ...inputResponses, ...state?.responses }));
    return undefined;
  }

  /** Delivers the responses of a retry. The requests that remain without one are sent again. */
  resume(responses: JsonObject = {}): void {
    for (const [key, response] of Object.entries(responses)) {
      if (!isObject(response)) continue;
      this.#pendingInputs.get(key)?.resolve(response);
      this.#pendingInputs.delete(key);
    }
    this.#scheduleSuspension();
  }

  async request({ method, params, key: customKey }: InputRequest): Promise<JsonObject> {
    // Derived from the content, so that a replay never applies the response to one request to another.
    const baseKey = customKey ?? hashJson([method, params]).slice(0, 12);
    const count = (this.#keyCounts.get(baseKey) ?? 0) + 1;
    this.#keyCounts.set(baseKey, count);
    const key = count === 1 ? baseKey : `${baseKey}-${count}`;
    const input = { ...Promise.withResolvers<JsonObject>(), request: { method, params } };
    const earlyResponse = this.#earlyResponses.get(key);
    if (isObject(earlyResponse)) input.resolve(earlyResponse);
    else this.#pendingInputs.set(key, input);
    this.#scheduleSuspension();
    const response = await input.promise;
    if (this.#call.isReplayable) this.#usedResponses.set(key, response);
    return response;
  }

  /** Waits for the next turn of the event loop, so that the requests of one `Promise.all` are sent together. */
  #scheduleSuspension(): void {
    if (this.#isSuspending || this.#call.isSuspended || this.#pendingInputs.size === 0) return;
    this.#isSuspending = true;
    setImmediate(() => this.#suspend().catch((error) => this.#call.interrupt(error)));
  }

  async #suspend(): Promise<void> {
    const call = this.#call;
    const state = { callId: this.#callId, responses: Object.fromEntries(this.#usedResponses) };
    const requestState = await signState(state, this.#binding, call.exchange.replica);
    this.#isSuspending = false;
    if (call.isFinished) return;
    const entries = Array.from(this.#pendingInputs, ([key, { request }]) => [key, request]);
    call.suspend({ resultType: 'input_required', inputRequests: Object.fromEntries(entries), requestState });
    addSuspendedCall(this.#callId, call);
  }
}
