import { redactUrl } from '@mcpkit/platform/redact';
import { ClientError } from '../../errors.ts';
import type { EventStreamParser } from './event-stream-parser.ts';
import type { HttpRequest } from './http-client.ts';
import { HttpProtocol, type OutgoingMessage } from './http-protocol.ts';
import { PendingRequest } from './pending-request.ts';

/** HTTP+SSE, from 2024-11-05: one GET stream is the session, and its `endpoint` event has the URL for POSTs. */
export class HttpSse extends HttpProtocol {
  #postUrl: URL | undefined;
  readonly #stream = new PendingRequest();

  /** Resolves to whether the server uses HTTP+SSE. */
  openStream(onHeaders: () => void): Promise<boolean> {
    const { httpClient } = this.transport;
    const { promise, resolve, reject } = Promise.withResolvers<boolean>();
    const parser = this.createStreamParser();
    parser.onEndpoint = (location) => {
      try {
        this.#postUrl = httpClient.resolveSameOriginUrl(location, httpClient.url, 200);
        resolve(true);
      } catch (error) {
        reject(error);
      }
    };
    const headers = { accept: 'text/event-stream' };
    const request: HttpRequest = {
      method: 'GET',
      headers,
      onHeaders,
      onChunk: (chunk) => parser.push(chunk),
    };
    httpClient.request(request, this.#stream).then(({ error: cause = { status: 200 } }) => {
      if (!this.#postUrl) return resolve(false);
      const message = `The event stream from ${redactUrl(httpClient.url)} was lost. A request in flight may have run, so it was not sent again.`;
      void this.transport.close(new ClientError('unreachable', message, { cause }));
    }, reject);
    return promise;
  }

  async post({ id, body, pending }: OutgoingMessage): Promise<void> {
    const { httpClient } = this.transport;
    let parser: EventStreamParser | undefined;
    const request: HttpRequest = {
      method: 'POST',
      url: this.#postUrl,
      headers: {
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
        ...(this.revision && { 'mcp-protocol-version': this.revision }),
      },
      body,
      onChunk: (chunk) => {
        parser ??= this.createStreamParser();
        parser.push(chunk);
      },
    };
    const response = await httpClient.request(request, pending);
    if (pending.hasResponse || pending.isAborted) return;
    this.assertSessionExists(response);
    this.deliverBody(response, id);
    if (!pending.hasResponse && !response.ok) throw httpClient.createError(response);
  }

  async terminateSession(): Promise<void> {
    this.#stream.abort();
  }
}
