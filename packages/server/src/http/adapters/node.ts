import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AuthInfo } from '@mcpkit/wire';
import { assertKnownOptions } from '@mcpkit/wire/internal';
import type { Server } from '../../create-server.ts';
import { createEndpoint, type Endpoint } from '../endpoint.ts';
import { type HttpRequest, type HttpResponse, STREAM_HEADERS } from '../io.ts';
import { HANDLER_OPTIONS, type HandlerOptions } from '../options.ts';

/** The properties that Express and similar frameworks add to a request. */
type AppRequest = IncomingMessage & { originalUrl?: string; body?: unknown; auth?: AuthInfo };

/** The result of `nodeHandler`. Its third argument is Express's `next`, or a body that the app has already parsed. */
export type NodeHandler = ((
  request: IncomingMessage,
  response: ServerResponse,
  nextOrBody?: unknown,
) => void) &
  Pick<Endpoint, 'close'>;

/** Longer text is written a slice at a time, so that `bufferedBytes` shows whether the client is making progress. */
const SLICE_BYTES = 128 * 1024;

/**
 * Creates a handler for `node:http`, Express or Fastify. The caller is `request.auth`, if the app has set it.
 *
 * @example app.use(nodeHandler(server))
 */
export function nodeHandler(server: Server, options: HandlerOptions = {}): NodeHandler {
  assertKnownOptions('nodeHandler', options, HANDLER_OPTIONS);
  return createNodeHandler(createEndpoint(server.core, options));
}

export function createNodeHandler(endpoint: Endpoint): NodeHandler {
  const handler = (raw: AppRequest, response: ServerResponse, nextOrBody?: unknown) => {
    const next = typeof nextOrBody === 'function' ? nextOrBody : undefined;
    const request = new NodeRequest(raw, endpoint, next ? raw.body : (nextOrBody ?? raw.body));
    if (next && !endpoint.shouldHandle(request)) next();
    else endpoint.handle(request, new NodeResponse(response));
  };
  return Object.assign(handler, { close: endpoint.close });
}

function splitUrl(url = '/'): [path: string, query: string] {
  const queryIndex = url.indexOf('?');
  const path = queryIndex === -1 ? url : url.slice(0, queryIndex);
  return [path.length > 1 && path.endsWith('/') ? path.slice(0, -1) : path, url.slice(path.length + 1)];
}

class NodeRequest implements HttpRequest {
  readonly method: string;
  readonly path: string;
  readonly basePath: string = '';
  readonly query: string;
  auth: AuthInfo | undefined;
  readonly #raw: AppRequest;
  readonly #parsedBody: unknown;

  constructor(raw: AppRequest, endpoint: Endpoint, parsedBody: unknown) {
    this.#raw = raw;
    this.#parsedBody = parsedBody;
    this.method = raw.method ?? 'GET';
    this.auth = raw.auth;
    [this.path, this.query] = splitUrl(raw.url);
    if (raw.originalUrl === undefined) return;
    // Express strips the mount path from `url`, even when that is the entire path.
    const [originalPath] = splitUrl(raw.originalUrl);
    if (endpoint.hasPath(originalPath)) this.path = originalPath;
    else if (originalPath.endsWith(this.path)) this.basePath = originalPath.slice(0, -this.path.length);
  }

  get isSecure(): boolean {
    return 'encrypted' in this.#raw.socket;
  }

  header(name: string): string | undefined {
    const { headers } = this.#raw;
    return (headers[name] ?? (name === 'host' ? headers[':authority'] : undefined)) as string | undefined;
  }

  listHeaders(): Record<string, string> {
    return this.#raw.headers as Record<string, string>;
  }

  readBody(maxBytes: number, callback: (text: string | undefined) => void): void {
    const raw = this.#raw;
    if (raw.readableEnded) {
      const text = stringifyParsedBody(this.#parsedBody);
      callback(Buffer.byteLength(text) > maxBytes ? undefined : text);
      return;
    }
    // Node discards the rest of a rejected body, and the connection stays usable.
    if (Number(raw.headers['content-length']) > maxBytes) {
      callback(undefined);
      return;
    }
    let chunks: Buffer[] | undefined = [];
    let byteCount = 0;
    raw.on('data', (chunk: Buffer) => {
      byteCount += chunk.length;
      chunks?.push(chunk);
      if (byteCount <= maxBytes || !chunks) return;
      chunks = undefined;
      callback(undefined);
    });
    raw.on('end', () => {
      const body = chunks?.length === 1 ? chunks[0] : chunks && Buffer.concat(chunks);
      chunks = undefined;
      if (body) callback(body.toString());
    });
  }
}

function stringifyParsedBody(body: unknown): string {
  if (typeof body === 'string' || Buffer.isBuffer(body)) return body.toString();
  try {
    return JSON.stringify(body) ?? '';
  } catch {
    // It is nested too deeply to serialize. The empty string causes a parse error.
    return '';
  }
}

class NodeResponse implements HttpResponse {
  readonly #raw: ServerResponse;
  /** What has not been passed to the socket yet. Set while a write is in progress. */
  #backlog: Buffer[] | undefined;
  #backlogBytes = 0;
  #isEnding = false;

  constructor(raw: ServerResponse) {
    this.#raw = raw;
  }

  get bufferedBytes(): number {
    return this.#raw.writableLength + this.#backlogBytes;
  }

  setHeader(name: string, value: string): void {
    if (!this.#raw.headersSent) this.#raw.setHeader(name, value);
  }

  send(status: number, json?: string): void {
    const raw = this.#raw;
    if (raw.headersSent) return;
    if (json === undefined) {
      raw.statusCode = status;
      raw.end();
      return;
    }
    const contentLength = String(Buffer.byteLength(json));
    raw.writeHead(status, ['content-type', 'application/json', 'content-length', contentLength]);
    if (json.length <= SLICE_BYTES) raw.end(json);
    else {
      this.write(json);
      this.end();
    }
  }

  startStream(): void {
    this.#raw.writeHead(200, STREAM_HEADERS);
    // An SSE comment, since proxies and some clients buffer the headers until the body begins.
    this.#raw.write(':\n\n');
  }

  write(text: string): void {
    if (!this.#backlog && text.length <= SLICE_BYTES) {
      this.#raw.write(text);
      return;
    }
    const bytes = Buffer.from(text);
    this.#backlogBytes += bytes.length;
    if (this.#backlog) this.#backlog.push(bytes);
    else this.#writeBacklog([bytes]);
  }

  /** Deferred until the backlog is written: `server.close()` destroys the socket of a response that has ended, read or not. */
  end(): void {
    this.#isEnding = true;
    if (this.#backlog) return;
    if (this.#raw.writableLength > 0) this.#writeBacklog([Buffer.alloc(0)]);
    else this.#raw.end();
  }

  #writeBacklog(backlog: Buffer[]): void {
    const bytes = backlog.shift();
    this.#backlog = bytes && backlog;
    if (!bytes) {
      if (this.#isEnding) this.#raw.end();
      return;
    }
    const slice = bytes.subarray(0, SLICE_BYTES);
    if (slice.length < bytes.length) backlog.unshift(bytes.subarray(SLICE_BYTES));
    this.#backlogBytes -= slice.length;
    this.#raw.write(slice, (error) => error || this.#writeBacklog(backlog));
  }

  destroy(): void {
    this.#raw.destroy();
  }

  onClose(listener: () => void): void {
    if (this.#raw.closed) listener();
    else this.#raw.on('close', listener);
  }
}
