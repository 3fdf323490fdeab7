import { StringDecoder } from 'node:string_decoder';
import { MAX_TIMER_MS } from '@mcpkit/platform/async';
import { createParser, type EventSourceParser } from 'eventsource-parser';
import type { MessageParser } from '../message-parser.ts';

const EXCERPT_LENGTH = 512;
/** An allowance for an event's field names and id, in addition to its message. */
const FRAME_BYTES = 4096;
const EVENT_END = /\n\r?\n|\r\r/g;

/** Parses the messages of one event stream, across resumptions. It buffers at most `maxBytes` of an event. */
export class EventStreamParser {
  lastEventId: string | undefined;
  /** The reconnection delay that the server requested. */
  retryMs: number | undefined;
  /** Receives the URL in an `endpoint` event. */
  onEndpoint: ((location: string) => void) | undefined;
  readonly #messageParser: MessageParser;
  readonly #maxBytes: number;
  readonly #eventParser: EventSourceParser;
  readonly #decoder = new StringDecoder();
  /** The size of the incomplete event, and its head and tail, which contain a response's id. */
  #byteCount = 0;
  #head = '';
  #tail = '';

  constructor(messageParser: MessageParser, maxBytes: number) {
    this.#messageParser = messageParser;
    this.#maxBytes = maxBytes;
    this.#eventParser = createParser({
      onRetry: (ms) => {
        this.retryMs = Math.min(ms, MAX_TIMER_MS);
      },
      onEvent: ({ id, event = 'message', data }) => {
        if (id !== undefined) this.lastEventId = id || undefined;
        if (event === 'endpoint') this.onEndpoint?.(data.trim());
        else if (event === 'message') this.#handleData(data.trim());
      },
    });
  }

  push(chunk: Buffer): void {
    const tailLength = this.#tail.length;
    const text = this.#tail + this.#decoder.write(chunk);
    let start = tailLength;
    for (const { 0: separator, index } of text.matchAll(EVENT_END)) {
      const end = index + separator.length;
      if (end <= tailLength) continue;
      if (this.#isOversize())
        this.#messageParser.onOversize(this.#head, text.slice(0, index).slice(-EXCERPT_LENGTH));
      else this.#eventParser.feed(text.slice(start, end));
      this.#byteCount = 0;
      this.#head = '';
      start = end;
    }
    const remainder = text.slice(start);
    this.#byteCount += Buffer.byteLength(remainder);
    this.#head += remainder.slice(0, EXCERPT_LENGTH - this.#head.length);
    this.#tail = text.slice(-EXCERPT_LENGTH);
    if (this.#isOversize()) this.#eventParser.reset();
    else if (remainder) this.#eventParser.feed(remainder);
  }

  /** Discards the incomplete event of an interrupted stream. */
  reset(): void {
    this.#eventParser.reset();
    this.#decoder.end();
    this.#byteCount = 0;
    this.#head = this.#tail = '';
  }

  #isOversize(): boolean {
    return this.#byteCount > this.#maxBytes + FRAME_BYTES;
  }

  #handleData(data: string): void {
    if (Buffer.byteLength(data) > this.#maxBytes)
      this.#messageParser.onOversize(data.slice(0, EXCERPT_LENGTH), data.slice(-EXCERPT_LENGTH));
    else if (data) this.#messageParser.onLine(data);
  }
}
