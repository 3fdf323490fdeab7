import { readBoundedBody } from '@mcpkit/platform/body';
import type { AuthInfo } from '@mcpkit/wire';
import { assertKnownOptions } from '@mcpkit/wire/internal';
import type { Server } from '../../create-server.ts';
import { createEndpoint, type Endpoint } from '../endpoint.ts';
import { type HttpRequest, type HttpResponse, STREAM_HEADERS } from '../io.ts';
import { HANDLER_OPTIONS, type HandlerOptions } from '../options.ts';

/** The result of `fetchHandler`. `extra.auth` is the caller, if the app has authenticated one; other keys are ignored. */
export type FetchHandler = ((request: Request, extra?: { auth?: AuthInfo } | object) => Promise<Response>) &
  Pick<Endpoint, 'close'>;

/**
 * Creates a handler from `Request` to `Response`, for Hono, Bun or Next.js.
 *
 * @example app.all('/mcp', (c) => handler(c.req.raw))
 */
export function fetchHandler(server: Server, options: HandlerOptions = {}): FetchHandler {
  assertKnownOptions('fetchHandler', options, HANDLER_OPTIONS);
  const endpoint = createEndpoint(server.core, options);
  const handler = (request: Request, extra?: { auth?: AuthInfo }) =>
    new Promise<Response>((respond) => {
      const response = new FetchResponse(respond, request);
      const onReadError = () => response.send(400);
      endpoint.handle(adaptRequest(request, extra?.auth, onReadError), response);
    });
  return Object.assign(handler, { close: endpoint.close });
}

function adaptRequest(request: Request, auth: AuthInfo | undefined, onReadError: () => void): HttpRequest {
  const url = new URL(request.url);
  return {
    method: request.method,
    path: url.pathname.replace(/(?<=.)\/$/, ''),
    basePath: '',
    query: url.search,
    isSecure: url.protocol === 'https:',
    auth,
    header: (name) => request.headers.get(name) ?? (name === 'host' ? url.host : undefined),
    listHeaders: () => Object.fromEntries(request.headers),
    readBody: (maxBytes, callback) => void readText(request, maxBytes).then(callback, onReadError),
  };
}

async function readText(request: Request, maxBytes: number): Promise<string | undefined> {
  const length = request.headers.get('content-length');
  // The HTTP server enforces Content-Length, and `text()` is its fast path.
  if (length !== null) return Number(length) > maxBytes ? undefined : request.text();
  const chunks = request.body?.values({ preventCancel: true });
  return chunks ? (await readBoundedBody(chunks, maxBytes))?.toString() : '';
}

class FetchResponse implements HttpResponse {
  readonly #respond: (response: Response) => void;
  readonly #request: Request;
  readonly #headers: Record<string, string> = {};
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  #closeListeners: (() => void)[] | undefined;
  #isClosed = false;

  constructor(respond: (response: Response) => void, request: Request) {
    this.#respond = respond;
    this.#request = request;
  }

  get bufferedBytes(): number {
    return -(this.#controller?.desiredSize ?? 0);
  }

  setHeader(name: string, value: string): void {
    this.#headers[name] = value;
  }

  send(status: number, json?: string): void {
    if (json !== undefined) this.#headers['content-type'] = 'application/json';
    this.#respond(new Response(json, { status, headers: this.#headers }));
    this.#close();
  }

  startStream(): void {
    const source = {
      start: (controller: ReadableStreamDefaultController<Uint8Array>) => {
        this.#controller = controller;
      },
      cancel: () => this.#close(),
    };
    const body = new ReadableStream<Uint8Array>(source, new ByteLengthQueuingStrategy({ highWaterMark: 0 }));
    this.#respond(new Response(body, { headers: { ...this.#headers, ...STREAM_HEADERS } }));
    // Some servers send no headers until the body begins.
    this.write(':\n\n');
  }

  write(text: string): void {
    if (!this.#isClosed) this.#controller?.enqueue(Buffer.from(text));
  }

  end(): void {
    if (!this.#isClosed) this.#controller?.close();
    this.#close();
  }

  destroy(): void {
    this.#controller?.error(new Error('The client is not reading its stream'));
    this.#close();
  }

  onClose(listener: () => void): void {
    const { signal } = this.#request;
    if (this.#isClosed || signal.aborted) {
      listener();
      return;
    }
    if (!this.#closeListeners) signal.addEventListener('abort', () => this.end());
    this.#closeListeners ??= [];
    this.#closeListeners.push(listener);
  }

  #close(): void {
    this.#isClosed = true;
    for (const listener of this.#closeListeners?.splice(0) ?? []) listener();
  }
}
