import { raceWithSignal } from '@mcpkit/platform/async';
import { type JsonObject, type JsonRpcMessage, META, RpcError, STATELESS_REVISION } from '@mcpkit/wire';
import { createTimeoutError } from '../errors.ts';
import type { Settings } from '../options.ts';
import type { ClientTransport } from '../transports/transport.ts';

interface RawSessionOptions {
  /** Makes request ids strings with this prefix, for a transport that is shared with the SDK. */
  idPrefix?: string;
  /** Aborts `request` and `notify`. */
  signal?: AbortSignal;
}

/** Requests on one transport, with no negotiation, retry or validation. It does not load the SDK. */
export class RawSession {
  readonly transport: ClientTransport;
  readonly clientInfo: JsonObject;
  readonly capabilities: JsonObject;
  /** The params that every request must have in the stateless revision. */
  readonly statelessParams: JsonObject;
  readonly #timeoutMs: number;
  readonly #options: RawSessionOptions;
  readonly #responses = new Map<unknown, PromiseWithResolvers<JsonObject>>();

  /** The caller passes the transport's messages to `handleResponse`. */
  constructor(transport: ClientTransport, settings: Settings, options: RawSessionOptions) {
    this.transport = transport;
    this.clientInfo = settings.clientInfo;
    this.capabilities = settings.capabilities;
    const _meta = {
      [META.protocolVersion]: STATELESS_REVISION,
      [META.clientInfo]: settings.clientInfo,
      [META.clientCapabilities]: settings.capabilities,
    };
    this.statelessParams = { _meta };
    this.#timeoutMs = settings.timeoutMs;
    this.#options = options;
  }

  /** Sends a request with no timeout. Rejects with the server's `RpcError`, or with a `ClientError`. */
  sendRequest(method: string, params: JsonObject): Promise<JsonObject> {
    const { idPrefix } = this.#options;
    const requestNumber = this.#responses.size + 1;
    const id = idPrefix ? idPrefix + requestNumber : requestNumber;
    const response = Promise.withResolvers<JsonObject>();
    this.#responses.set(id, response);
    void this.transport.closed.then(response.reject);
    this.transport.send({ jsonrpc: '2.0', id, method, params })?.catch(response.reject);
    return response.promise;
  }

  /** Like `sendRequest`, with the shorter of `maxTimeoutMs` and the `timeoutMs` setting. */
  request(method: string, params: JsonObject, maxTimeoutMs = this.#timeoutMs): Promise<JsonObject> {
    return this.#applyTimeout(
      method,
      this.sendRequest(method, params),
      Math.min(maxTimeoutMs, this.#timeoutMs),
    );
  }

  notify(method: string): Promise<void> {
    return this.#applyTimeout(method, this.transport.send({ jsonrpc: '2.0', method }), this.#timeoutMs);
  }

  /** Settles the request that `message` responds to. Returns whether there is one. */
  handleResponse(message: JsonRpcMessage): boolean {
    const response = 'method' in message ? undefined : this.#responses.get(message.id);
    if ('result' in message) response?.resolve(message.result);
    else if ('error' in message && response)
      response.reject(new RpcError(message.error.code, message.error.message, message.error.data));
    return response !== undefined;
  }

  #applyTimeout<T>(method: string, result: T | Promise<T>, timeoutMs: number): Promise<T> {
    const { promise, resolve, reject } = Promise.withResolvers<T>();
    const timer = this.transport.clock.startTimer(timeoutMs, () =>
      reject(createTimeoutError(method, timeoutMs)),
    );
    void this.transport.closed.then(reject);
    Promise.resolve(result).then(resolve, reject);
    return raceWithSignal(promise, this.#options.signal).finally(timer.clear);
  }
}
