import type { Readable } from 'node:stream';
import type { Output } from '@mcpkit/platform/stdout';
import { ErrorCode, extractRequestId, type JsonObject, LineReader } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import type { Core } from '../dispatch/core.ts';
import { formatSizeError, parseMessage, sendError } from '../dispatch/envelope.ts';
import { Session, SHUTTING_DOWN } from '../dispatch/session.ts';
import type { Exchange } from '../dispatch/types.ts';

const BATCH_CHARACTERS = 64 * 1024;
const CONGESTED_BYTES = 4 * 1024 * 1024;
/** Input is paused while the queue is larger than this. */
const MAX_QUEUED_CHARACTERS = 4 * 1024 * 1024;

/** Serves one client on a pair of streams, with one message per line. */
export class StdioTransport implements Exchange {
  readonly session: Session;
  /** Resolves when all input has been read, or the output has failed. */
  readonly inputEnded: Promise<void>;
  /** The error that caused output to be lost, unless the client only disconnected. */
  outputError: Error | undefined;
  /** True while the client is not reading. */
  isOutputBlocked = false;
  readonly #input: Readable;
  readonly #output: Output;
  /** Requests that wait, in order, because too many are in flight or the client is not reading. */
  readonly #queue = new Set<{ request: unknown; length: number }>();
  #queuedCharacters = 0;
  #onQueueEmpty: (() => void) | undefined;
  #batch = '';
  #isDispatching = false;
  #isFlushScheduled = false;

  constructor(core: Core, input: Readable, output: Output) {
    this.session = new Session(core);
    this.#input = input;
    this.#output = output;
    const reader = new LineReader({
      maxBytes: core.maxMessageBytes,
      onLine: (line) => this.#receive(line),
      onOversize: (head, tail) =>
        sendError(
          this,
          extractRequestId(head, tail),
          ErrorCode.InvalidRequest,
          formatSizeError(core.maxMessageBytes),
        ),
    });
    this.session.onEnd(core.changes.subscribe((change) => this.reply(this.session.encodeChange(change))));
    input.on('data', (chunk) => {
      this.#isDispatching = true;
      reader.push(chunk);
      this.#dispatchQueued();
    });
    output.on('drain', () => {
      this.isOutputBlocked = false;
      this.#dispatchQueued();
    });
    this.inputEnded = new Promise((resolve) => {
      const end = () => {
        reader.flush();
        // A call that waits for the client's response would otherwise block the queue.
        this.session.outgoingRequests.close();
        resolve();
      };
      input.on('end', end).on('error', end);
      output.on('error', (error: NodeJS.ErrnoException) => {
        if (error.code !== 'EPIPE' && error.code !== 'ECONNRESET') this.outputError ??= error;
        this.stop();
        this.session.close('The client disconnected');
        resolve();
      });
    });
  }

  get isCongested(): boolean {
    return this.#output.writableLength > CONGESTED_BYTES;
  }

  get queuedRequestCount(): number {
    return this.#queue.size;
  }

  /** Writes immediately, so that progress is delivered even while a tool blocks the thread. */
  send(json: string): void {
    this.#batch += `${json}\n`;
    this.#flush();
  }

  /** Responses that are ready together share one write, which costs more than the rest of a call. */
  reply(json?: string): void {
    if (!this.#isFlushScheduled && !this.#isDispatching) {
      this.#isFlushScheduled = true;
      process.nextTick(() => {
        this.#isFlushScheduled = false;
        this.#dispatchQueued();
      });
    }
    if (json === undefined) return;
    this.#batch += `${json}\n`;
    if (this.#batch.length > BATCH_CHARACTERS) this.#flush();
  }

  /** Resolves when no request is queued. */
  waitUntilDispatched(): Promise<void> {
    return new Promise((resolve) => {
      this.#onQueueEmpty = resolve;
      this.#dispatchQueued();
    });
  }

  /** Reads no more input, and rejects the requests that have not started. */
  stop(): void {
    this.#input.destroy();
    for (const { request } of this.#queue) {
      for (const { id } of [request].flat().filter(isObject))
        sendError(this, id, ErrorCode.InternalError, `${SHUTTING_DOWN}. The request was not started`);
    }
    this.#queue.clear();
    this.#onQueueEmpty?.();
  }

  /** Resolves when everything has been written, or the output has failed. */
  waitUntilFlushed(): Promise<unknown> {
    this.#flush();
    return new Promise((resolve) => this.#output.write('', resolve));
  }

  get #canDispatch(): boolean {
    return !this.isOutputBlocked && this.session.activeRequestCount < this.session.core.maxConcurrentRequests;
  }

  #receive(line: string): void {
    const message = parseMessage(line, this.session.core, this);
    if (message === undefined) return;
    if ((this.#queue.size > 0 || !this.#canDispatch) && mustQueue(message)) {
      this.#queue.add({ request: message, length: line.length });
      this.#queuedCharacters += line.length;
      return;
    }
    if (this.#queue.size > 0 && isObject(message)) this.#cancelQueued(message);
    this.session.receive(message, this);
  }

  #cancelQueued({ method, params }: JsonObject): void {
    if (method !== 'notifications/cancelled' || !isObject(params)) return;
    for (const entry of this.#queue) {
      if ((entry.request as JsonObject).id !== params.requestId) continue;
      this.#queue.delete(entry);
      this.#queuedCharacters -= entry.length;
    }
  }

  #dispatchQueued(): void {
    this.#isDispatching = true;
    for (const entry of this.#queue) {
      if (!this.#canDispatch) break;
      this.#queue.delete(entry);
      this.#queuedCharacters -= entry.length;
      this.session.receive(entry.request, this);
    }
    this.#isDispatching = false;
    this.#flush();
    if (this.#queue.size === 0) this.#onQueueEmpty?.();
    if (this.isOutputBlocked || this.#queuedCharacters > MAX_QUEUED_CHARACTERS) this.#input.pause();
    else if (this.#input.isPaused()) this.#input.resume();
  }

  #flush(): void {
    const text = this.#batch;
    this.#batch = '';
    if (text !== '' && !this.#output.write(text) && this.#output.writableLength > 0)
      this.isOutputBlocked = true;
  }
}

/** Responses, notifications and `ping` never wait: a request in flight may depend on them. */
function mustQueue(message: unknown): boolean {
  if (!isObject(message)) return Array.isArray(message);
  return message.id !== undefined && message.method !== undefined && message.method !== 'ping';
}
