import { MAX_MESSAGE_BYTES } from './json.ts';

const NEWLINE = 0x0a;
const EXCERPT_BYTES = 512;

/** The options of `LineReader`. */
export interface LineReaderOptions {
  /** Receives each line that is not blank, without surrounding white space or a BOM. */
  onLine(line: string): void;
  /** Called instead of `onLine` when a line longer than `maxBytes` ends, with its first and last bytes. */
  onOversize(head: string, tail: string): void;
  /** Default: 32 MiB. */
  maxBytes?: number;
}

/** Splits a stream of bytes into lines, in linear time and buffering at most `maxBytes`. */
export class LineReader {
  readonly #options: LineReaderOptions;
  readonly #maxBytes: number;
  #chunks: Buffer[] = [];
  #byteCount = 0;
  #oversized: { head: string; tail: Buffer } | undefined;

  constructor(options: LineReaderOptions) {
    this.#options = options;
    this.#maxBytes = options.maxBytes ?? MAX_MESSAGE_BYTES;
  }

  /** Consumes `chunk`, and calls `onLine` for each line that it completes. */
  push(chunk: Buffer): void {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      if (this.#byteCount === 0 && end - start <= this.#maxBytes) {
        this.#emitLine(chunk.toString('utf8', start, end));
      } else {
        this.#bufferChunk(chunk.subarray(start, end));
        this.flush();
      }
      start = end + 1;
    }
    if (start < chunk.length) this.#bufferChunk(chunk.subarray(start));
  }

  /** Emits the incomplete line. Call it at end of input, where the last newline may be missing. */
  flush(): void {
    const chunks = this.#chunks;
    const oversized = this.#oversized;
    this.#chunks = [];
    this.#byteCount = 0;
    this.#oversized = undefined;
    if (oversized) this.#options.onOversize(oversized.head, oversized.tail.toString());
    else this.#emitLine(Buffer.concat(chunks).toString());
  }

  #bufferChunk(chunk: Buffer): void {
    this.#byteCount += chunk.length;
    this.#chunks.push(chunk);
    if (this.#byteCount <= this.#maxBytes) return;
    const buffered = Buffer.concat(this.#chunks);
    const head = this.#oversized?.head ?? buffered.toString('utf8', 0, EXCERPT_BYTES);
    const tail = buffered.subarray(-EXCERPT_BYTES);
    this.#oversized = { head, tail };
    this.#chunks = [tail];
  }

  #emitLine(line: string): void {
    const trimmed = line.trim();
    if (trimmed !== '') this.#options.onLine(trimmed);
  }
}
