import { settlesWithin } from '@mcpkit/platform/async';
import {
  type JsonObject,
  type JsonRpcMessage,
  type RequestId,
  STATELESS_REVISION,
  stringifyExactJson,
} from '@mcpkit/wire';
import { ClientError } from '../../errors.ts';
import type { Settings } from '../../options.ts';
import { ClientTransport, type Timer, type TransportFactory } from '../transport.ts';
import { type Endpoint, type HeaderMap, resolveEndpoint } from './endpoint.ts';
import { HttpClient } from './http-client.ts';
import type { HttpProtocol, OutgoingMessage, ProtocolOwner } from './http-protocol.ts';
import { HttpSse } from './http-sse.ts';
import { PendingRequest } from './pending-request.ts';
import { StreamableHttp } from './streamable-http.ts';

/** How long `close()` waits for notifications in flight, and then for the session's termination. */
const CLOSE_TIMEOUT_MS = 1000;
/** How long a request's stream may stay open after its response. */
const LINGER_MS = 1000;
const ENDPOINT_EVENT_TIMEOUT_MS = 3000;

/** Validates an entry that has a `url`. The factory's transports share its credentials. */
export function createHttpTransportFactory(entry: JsonObject, settings: Settings): TransportFactory {
  const endpoint = resolveEndpoint(entry, settings);
  return { create: () => new HttpTransport(endpoint, settings), close: () => endpoint.authorizer?.cancel() };
}

/** A transport to a URL. It detects whether the server uses Streamable HTTP or HTTP+SSE. */
class HttpTransport extends ClientTransport implements ProtocolOwner {
  readonly kind = 'http';
  override readonly canPromptUser: boolean;
  readonly httpClient: HttpClient;
  readonly settings: Settings;
  readonly #endpoint: Endpoint;
  #protocol: HttpProtocol;
  #protocolDetected: Promise<unknown> | undefined;
  readonly #pendingRequests = new Map<unknown, PendingRequest>();
  readonly #pendingNotifications = new Set<Promise<void>>();

  constructor(endpoint: Endpoint, settings: Settings) {
    super();
    this.settings = settings;
    this.#endpoint = endpoint;
    this.canPromptUser = endpoint.authorizer !== undefined;
    this.httpClient = new HttpClient(endpoint, this.clock, settings.maxMessageBytes);
    this.#protocol = new StreamableHttp(this);
    if (endpoint.prefersSse) this.#protocolDetected = this.#trySse().catch((error) => this.close(error));
  }

  override setRevision(revision: string): void {
    this.#protocol.revision = revision;
  }

  send(message: JsonRpcMessage, headers?: HeaderMap): Promise<void> | undefined {
    if (this.closeReason) return;
    const method = 'method' in message ? message.method : undefined;
    const id = method !== undefined && 'id' in message ? (message.id as RequestId) : undefined;
    if ('method' in message && method === 'notifications/cancelled') {
      this.#pendingRequests.get(message.params?.requestId)?.abort();
      // In the stateless revision, closing the request's stream is the cancellation.
      if (this.#protocol.revision === STATELESS_REVISION) return;
    }
    const body = stringifyExactJson(message);
    this.settings.onWire?.('out', body);
    const outgoing = { message, method, id, body, headers, pending: new PendingRequest() };
    return id === undefined ? this.#sendNotification(outgoing) : this.#sendRequest(outgoing);
  }

  deliverMessage(message: JsonRpcMessage): void {
    const pending = 'method' in message ? undefined : this.#pendingRequests.get(message.id);
    if (pending) {
      pending.hasResponse = true;
      if (pending.controller) pending.scheduleAbort(LINGER_MS);
    }
    this.receive(message);
  }

  startDraining(): void {
    this.isDraining = true;
    this.#closeIfIdle();
  }

  protected async release(): Promise<void> {
    if (!this.isDraining) this.#endpoint.authorizer?.cancel();
    for (const pending of this.#pendingRequests.values()) pending.abort();
    // A cancellation is often the last message sent before closing.
    await settlesWithin(Promise.allSettled(this.#pendingNotifications), CLOSE_TIMEOUT_MS);
    await settlesWithin(this.#protocol.terminateSession(), CLOSE_TIMEOUT_MS);
    await this.httpClient.destroy();
  }

  async #sendRequest(outgoing: OutgoingMessage): Promise<void> {
    const { id, method, pending } = outgoing;
    this.#pendingRequests.set(id, pending);
    try {
      if (this.#protocolDetected) await this.#protocolDetected;
      if (method === 'server/discover' && this.#protocol instanceof HttpSse)
        throw new ClientError('unreachable', 'HTTP+SSE has no stateless revision.');
      await (method === 'initialize' ? this.#sendInitialize(outgoing) : this.#protocol.post(outgoing));
    } finally {
      pending.clearScheduledAbort();
      this.#pendingRequests.delete(id);
      if (this.isDraining) this.#closeIfIdle();
    }
  }

  async #sendNotification(outgoing: OutgoingMessage): Promise<void> {
    const posted = this.#protocol.post(outgoing);
    this.#pendingNotifications.add(posted);
    try {
      await posted;
    } catch (error) {
      // A cancelled request has already rejected, so a failed cancellation has no caller to report to.
      if (!this.closeReason && outgoing.method !== 'notifications/cancelled') throw error;
    } finally {
      this.#pendingNotifications.delete(posted);
    }
  }

  async #sendInitialize(outgoing: OutgoingMessage): Promise<void> {
    try {
      await this.#protocol.post(outgoing);
    } catch (error) {
      const mayBeSse = !this.#endpoint.prefersSse && ClientError.is(error) && error.code === 'unreachable';
      if (!mayBeSse || this.closeReason || !(await this.#trySse())) throw error;
      await this.#protocol.post(outgoing);
    }
  }

  async #trySse(): Promise<boolean> {
    const sse = new HttpSse(this);
    const timeoutMs = Math.min(ENDPOINT_EVENT_TIMEOUT_MS, this.settings.timeoutMs / 2);
    let timer: Timer | undefined;
    // A Streamable HTTP server may also open a stream, but sends no `endpoint` event. The timer starts with the
    // response headers, since a server that is slow to send them may be of either kind.
    const onHeaders = () => {
      timer = this.clock.startTimer(timeoutMs, () => sse.terminateSession());
    };
    const isOpen = await sse.openStream(onHeaders).finally(() => timer?.clear());
    if (isOpen) this.#protocol = sse;
    this.#endpoint.prefersSse ||= isOpen;
    return isOpen;
  }

  #closeIfIdle(): void {
    if (this.#pendingRequests.size > 0) return;
    // Deferred, so that rejected callers receive their `SessionLostError` first and retry.
    setImmediate(() => this.close(new ClientError('unreachable', 'The server ended the session.')));
  }
}
