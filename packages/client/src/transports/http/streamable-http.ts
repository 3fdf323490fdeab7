import { getBackoffMs, settlesWithin } from '@mcpkit/platform/async';
import { redactUrl } from '@mcpkit/platform/redact';
import { getNameParameter, type JsonRpcMessage, META } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { ClientError } from '../../errors.ts';
import type { HeaderMap } from './endpoint.ts';
import type { EventStreamParser } from './event-stream-parser.ts';
import type { HttpRequest } from './http-client.ts';
import { HttpProtocol, type OutgoingMessage } from './http-protocol.ts';
import { PendingRequest } from './pending-request.ts';
import type { HttpResponse } from './response.ts';

/** How long the handshake waits for the GET stream, so that the first notifications are not lost. */
const STREAM_OPEN_TIMEOUT_MS = 250;
const RECONNECT_MS = 250;
/** Prevents a busy loop when the server sends `retry: 0`. */
const MIN_RECONNECT_MS = 20;
const MAX_FAILED_RESUMPTIONS = 4;
const NEEDS_BASE64 = /[^ -~]|^ | $|^=\?base64\?.*\?=$/;

/** Streamable HTTP, in both eras. */
export class StreamableHttp extends HttpProtocol {
  #sessionId: string | undefined;
  readonly #notificationStream = new PendingRequest();

  async post({ message, method, id, body, headers: extraHeaders, pending }: OutgoingMessage): Promise<void> {
    const { httpClient } = this.transport;
    const headers = this.#createHeaders('application/json, text/event-stream');
    headers['content-type'] = 'application/json';
    if (extraHeaders) Object.assign(headers, extraHeaders);
    const isStateless = addMirroredHeaders(headers, message);
    const isHandshake = method === 'initialize';
    let parser: EventStreamParser | undefined;
    const request: HttpRequest = {
      method: 'POST',
      headers,
      body,
      onHeaders: (responseHeaders, isStream) => {
        if (isHandshake) this.#sessionId = responseHeaders['mcp-session-id']?.toString();
        if (!isStream) return;
        parser = this.createStreamParser();
        // Some HTTP+SSE servers open their stream for any HTTP method.
        parser.onEndpoint = () => pending.controller?.abort(new Error('it uses HTTP+SSE'));
        if (id === undefined) pending.abort();
      },
      onChunk: (chunk) => parser?.push(chunk),
    };
    const response = await httpClient.request(request, pending);
    if (headers['mcp-session-id']) this.assertSessionExists(response);
    this.deliverBody(response, id);
    if (pending.hasResponse) return;
    if (method === 'notifications/initialized' && response.ok) {
      const opened = new Promise<void>((resolve) =>
        this.#receiveNotifications(resolve).then(resolve, resolve),
      );
      await settlesWithin(opened, STREAM_OPEN_TIMEOUT_MS);
    }
    if (pending.isAborted) return;
    // After a 202, the response may arrive on the GET stream.
    if (id === undefined ? response.ok : response.status === 202 && !isStateless && !isHandshake) return;
    if (parser?.lastEventId && !isStateless) await this.#resumeStream(parser, pending);
    if (pending.hasResponse || pending.isAborted) return;
    if (!response.isStream || response.error) throw httpClient.createError(response);
    const errorMessage = `${redactUrl(httpClient.url)} closed the stream before it responded. The request may have run, so it was not sent again.`;
    throw new ClientError('unreachable', errorMessage, { cause: { status: response.status } });
  }

  async terminateSession(): Promise<void> {
    this.#notificationStream.abort();
    if (!this.#sessionId) return;
    const headers = this.#createHeaders('application/json, text/event-stream');
    await this.transport.httpClient
      .request({ method: 'DELETE', headers }, new PendingRequest())
      .catch(() => {});
  }

  #createHeaders(accept: string): HeaderMap {
    const headers: HeaderMap = { accept };
    if (this.revision) headers['mcp-protocol-version'] = this.revision;
    if (this.#sessionId) headers['mcp-session-id'] = this.#sessionId;
    return headers;
  }

  #getStream(parser: EventStreamParser, pending: PendingRequest, onOpen?: () => void): Promise<HttpResponse> {
    const headers = this.#createHeaders('text/event-stream');
    // A header value is a byte string, and an event id is UTF-8.
    if (parser.lastEventId) headers['last-event-id'] = Buffer.from(parser.lastEventId).toString('latin1');
    parser.reset();
    const request: HttpRequest = {
      method: 'GET',
      headers,
      onHeaders: (_, isStream) => isStream && onOpen?.(),
      onChunk: (chunk) => parser.push(chunk),
    };
    return this.transport.httpClient.request(request, pending);
  }

  /** Fetches the rest of a request's stream. The request itself is never repeated. */
  async #resumeStream(parser: EventStreamParser, pending: PendingRequest): Promise<void> {
    for (let failureCount = 0; failureCount < MAX_FAILED_RESUMPTIONS;) {
      await pending.sleep(getReconnectDelayMs(parser, failureCount));
      if (pending.hasResponse || pending.isAborted) return;
      const response = await this.#getStream(parser, pending);
      if (pending.hasResponse || (!response.isStream && !isTransientFailure(response))) return;
      failureCount = response.isStream ? 0 : failureCount + 1;
    }
  }

  /** Keeps a GET stream open for server-initiated messages, if the server offers one. */
  async #receiveNotifications(onOpen: () => void): Promise<void> {
    const pending = this.#notificationStream;
    const parser = this.createStreamParser();
    let hasOpened = false;
    for (
      let failureCount = 0;
      !pending.isAborted;
      await pending.sleep(getReconnectDelayMs(parser, failureCount))
    ) {
      const startedAt = performance.now();
      const response = await this.#getStream(parser, pending, () => {
        if (hasOpened && !parser.lastEventId) this.transport.onNotificationsLost?.();
        hasOpened = true;
        onOpen();
      });
      if (response.isStream || isTransientFailure(response)) {
        const wasStable = response.isStream && performance.now() - startedAt > RECONNECT_MS;
        failureCount = wasStable ? 0 : failureCount + 1;
        continue;
      }
      // Before any stream has opened, a 404 only means that there is no route for GET.
      if (hasOpened && this.#sessionId) this.assertSessionExists(response);
      if (!parser.lastEventId) return;
      // The server no longer has that event, but may open a new stream.
      parser.lastEventId = undefined;
    }
  }
}

/** Whether to repeat a GET that opened no stream. 409 means that the server still considers the last one open. */
function isTransientFailure({ status }: HttpResponse): boolean {
  return status === 0 || status === 409 || status === 429 || status > 501;
}

function getReconnectDelayMs({ retryMs = RECONNECT_MS }: EventStreamParser, failureCount: number): number {
  return getBackoffMs(Math.max(retryMs, MIN_RECONNECT_MS), failureCount);
}

/** Adds the headers that mirror the body of a stateless message. Returns whether `message` is stateless. */
function addMirroredHeaders(headers: HeaderMap, message: JsonRpcMessage): boolean {
  if (!('method' in message) || !isObject(message.params?._meta)) return false;
  const revision = message.params._meta[META.protocolVersion];
  if (typeof revision !== 'string') return false;
  headers['mcp-protocol-version'] = revision;
  headers['mcp-method'] = message.method;
  const nameParameter = getNameParameter(message.method);
  const name = nameParameter && message.params[nameParameter];
  if (typeof name === 'string')
    headers['mcp-name'] = NEEDS_BASE64.test(name)
      ? `=?base64?${Buffer.from(name).toString('base64')}?=`
      : name;
  return true;
}
