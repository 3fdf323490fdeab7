// The request and response that the HTTP logic uses. Each adapter implements them, so that the logic is written once.
import { type AuthInfo, ErrorCode } from '@mcpkit/wire';
import { sendError } from '../dispatch/envelope.ts';

export interface HttpRequest {
  readonly method: string;
  /** Relative to `basePath`, without the query. */
  readonly path: string;
  /** The path at which the handler is mounted; usually empty. */
  readonly basePath: string;
  readonly query: string;
  readonly isSecure: boolean;
  /** The caller, once the app or the `auth` option has authenticated one. */
  auth: AuthInfo | undefined;
  /** `name` must be in lower case. */
  header(name: string): string | undefined;
  /** Every header, by its name in lower case. */
  listHeaders(): Record<string, string>;
  /** Passes `undefined` for a body over `maxBytes`. `callback` is not called if the client disconnects. */
  readBody(maxBytes: number, callback: (text: string | undefined) => void): void;
}

export interface HttpResponse {
  /** The number of bytes that the client has not yet read. */
  readonly bufferedBytes: number;
  setHeader(name: string, value: string): void;
  /** Sends a complete response. */
  send(status: number, json?: string): void;
  /** Starts an event stream, for `write` and `end`. */
  startStream(): void;
  write(text: string): void;
  end(): void;
  /** Closes the connection, and discards what is buffered. */
  destroy(): void;
  /** Calls `listener` when the response closes for any reason; immediately, if it is closed. */
  onClose(listener: () => void): void;
}

export const STREAM_HEADERS = {
  'content-type': 'text/event-stream',
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
};

export const STORE_UNAVAILABLE = 'The session store is unavailable: try again shortly';

/** Sends an HTTP error whose body is a JSON-RPC error, which is what clients display. */
export function sendHttpError(response: HttpResponse, status: number, message: string, id?: unknown): void {
  if (status === 503) response.setHeader('retry-after', '1');
  const code = status === 503 ? ErrorCode.InternalError : ErrorCode.InvalidRequest;
  sendError({ reply: (json) => response.send(status, json) }, id, code, message);
}

export function acceptsStream(request: HttpRequest): boolean {
  return request.header('accept')?.includes('text/event-stream') ?? false;
}
