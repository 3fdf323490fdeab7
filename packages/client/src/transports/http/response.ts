import type { IncomingHttpHeaders } from 'node:http';
import type { Dispatcher } from 'undici';
import type { PendingRequest } from './pending-request.ts';

/** The limit for the body of an error response, such as a proxy's error page. */
const MAX_ERROR_BODY_BYTES = 1024 * 1024;
const EVENT_STREAM = /^text\/event-stream/i;

/** Callbacks for a 2xx response. */
export interface ResponseListener {
  onHeaders?(headers: IncomingHttpHeaders, isStream: boolean): void;
  /** Receives the bytes of an event stream. */
  onChunk?(chunk: Buffer): void;
}

/** The result of one HTTP request, filled in by undici's `dispatch`. Streams and `fetch` cost several times the CPU. */
export class HttpResponse implements Dispatcher.DispatchHandler {
  /** 0 if no response arrived. */
  status = 0;
  ok = false;
  headers: IncomingHttpHeaders = {};
  /** The body, unless it is an event stream. */
  text = '';
  isStream = false;
  isOversize = false;
  /** Whether the request reached a socket, in which case the server may have run it. */
  wasSent = false;
  /** The error that interrupted the request. */
  error: Error | undefined;
  readonly #pending: PendingRequest;
  readonly #listener: ResponseListener;
  readonly #onEnd: (response: HttpResponse) => void;
  readonly #chunks: Buffer[] = [];
  #remainingBytes: number;

  constructor(
    pending: PendingRequest,
    listener: ResponseListener,
    maxBytes: number,
    onEnd: (response: HttpResponse) => void,
  ) {
    this.#pending = pending;
    this.#listener = listener;
    this.#remainingBytes = maxBytes;
    this.#onEnd = onEnd;
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#pending.controller = controller;
    if (this.#pending.isAborted) this.#pending.abort();
    else this.wasSent = true;
  }

  onResponseStart(_: unknown, status: number, headers: IncomingHttpHeaders): void {
    if (status < 200) return;
    this.status = status;
    this.ok = status < 300;
    this.headers = headers;
    if (this.ok) {
      this.isStream = EVENT_STREAM.test(String(headers['content-type']));
      this.#listener.onHeaders?.(headers, this.isStream);
    } else this.#remainingBytes = MAX_ERROR_BODY_BYTES;
  }

  onResponseData(controller: Dispatcher.DispatchController, chunk: Buffer): void {
    if (this.isStream) {
      this.#listener.onChunk?.(chunk);
      return;
    }
    this.#remainingBytes -= chunk.length;
    this.isOversize = this.#remainingBytes < 0;
    if (this.isOversize) controller.abort(new Error('The body is too large.'));
    else this.#chunks.push(chunk);
  }

  onResponseEnd(): void {
    const chunks = this.#chunks;
    this.text = String(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks)).trim();
    this.#pending.controller = undefined;
    this.#onEnd(this);
  }

  onResponseError(_: unknown, error: Error): void {
    this.error = error;
    this.#pending.controller = undefined;
    this.#onEnd(this);
  }
}
