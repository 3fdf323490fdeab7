import { isAscii, isUtf8 } from 'node:buffer';
import { readSync } from 'node:fs';
import { createDecoder, decode, detectEncoding, type Encoding, findCharacterStart } from './encoding.ts';
import { isBinary } from './text-file.ts';

const NEWLINE = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const CHUNK_BYTES = 256 * 1024;
/** A longer line is yielded in fragments, so that memory use does not grow with it. */
const MAX_LINE_BYTES = 8 * 1024 * 1024;

export interface Chunk {
  /** Complete lines, transcoded to UTF-8. Valid until the next chunk is read. */
  bytes: Buffer;
  /** Whether transcoding found an invalid byte, in this chunk or an earlier one. */
  isLossy: boolean;
  isLast: boolean;
}

export interface ChunkOptions {
  /** Keeps the first read small for a caller that may stop early. */
  firstReadBytes?: number;
  maxLineBytes?: number;
  /** The number of bytes that each fragment of an overlong line shares with the next. */
  overlapBytes?: number;
  /** If set, binary data yields no chunk, and this is called instead. */
  onBinary?(): void;
}

// Operations are synchronous and read one file at a time, so they can share one buffer.
let sharedBuffer: Buffer | undefined;

/** Reads a file in chunks of complete lines. A BOM overrides `encoding`. */
export function* readChunks(
  { fd, size, encoding: fallback }: { fd: number; size: number; encoding: Encoding },
  options: ChunkOptions = {},
): Generator<Chunk> {
  const { firstReadBytes = CHUNK_BYTES, maxLineBytes = MAX_LINE_BYTES, overlapBytes = 0, onBinary } = options;
  sharedBuffer ??= Buffer.allocUnsafeSlow(CHUNK_BYTES);
  let buffer = sharedBuffer;
  let [position, carriedBytes] = [0, 0];
  let transcoder: Transcoder | undefined;

  for (let isLast = false; !isLast;) {
    // Reserve space for transcoding: one byte can become three. UTF-16, which the first read may reveal by a BOM,
    // grows by only half.
    const shift = transcoder || (position === 0 && fallback !== 'utf-8') ? 2 : position === 0 ? 1 : 0;
    const freeBytes = (buffer.length - carriedBytes) >> shift;
    const readLength = position === 0 ? Math.min(firstReadBytes, freeBytes) : freeBytes;
    let bytesRead = readSync(fd, buffer, carriedBytes, readLength, position);
    let startOffset = 0;
    if (position === 0) {
      const start = buffer.subarray(0, bytesRead);
      const { encoding, bomBytes } = detectEncoding(start, fallback);
      if (onBinary && isBinary(start, encoding)) return onBinary();
      startOffset = bomBytes;
      if (encoding !== 'utf-8') transcoder = new Transcoder(encoding);
    }
    position += bytesRead;
    isLast = bytesRead === 0 || (size > 0 && position >= size);
    if (transcoder) {
      const textStart = carriedBytes + startOffset;
      const text = transcoder.decode(buffer.subarray(textStart, carriedBytes + bytesRead), isLast);
      bytesRead = startOffset + buffer.write(text, textStart);
    }

    const filledBytes = carriedBytes + bytesRead;
    let end = isLast ? filledBytes : findEndOfLines(buffer.subarray(0, filledBytes));
    const isFragment = end === 0 && filledBytes >= maxLineBytes;
    if (isFragment) end = findCharacterStart(buffer, filledBytes - 1, 'utf-8');
    const bytes = buffer.subarray(startOffset, Math.max(startOffset, end));
    if (bytes.length > 0 || isLast) yield { bytes, isLossy: transcoder?.isLossy ?? false, isLast };
    if (isLast) return;

    if (isFragment) end = findCharacterStart(buffer, end - overlapBytes, 'utf-8');
    const remainder = buffer.subarray(Math.max(startOffset, end), filledBytes);
    if (remainder.length > buffer.length / 2) buffer = Buffer.allocUnsafeSlow(buffer.length * 2);
    carriedBytes = remainder.copy(buffer);
  }
}

/** Decodes a stream and detects invalid bytes. U+FFFD alone proves none, since a file may contain it. */
class Transcoder {
  isLossy = false;
  readonly #lenient;
  readonly #strict;

  constructor(encoding: Encoding) {
    this.#lenient = createDecoder(encoding);
    this.#strict = createDecoder(encoding, true);
  }

  decode(bytes: Uint8Array, isLast: boolean): string {
    try {
      if (!this.isLossy) this.#strict.decode(bytes, { stream: !isLast });
    } catch {
      this.isLossy = true;
    }
    return this.#lenient.decode(bytes, { stream: !isLast });
  }
}

/** The length of the complete lines. A final CR does not end one yet, since an LF may follow. */
function findEndOfLines(bytes: Buffer): number {
  const afterNewline = bytes.lastIndexOf(NEWLINE) + 1;
  return afterNewline + bytes.subarray(afterNewline, -1).lastIndexOf(CARRIAGE_RETURN) + 1;
}

/** Decodes a chunk, with each lone CR replaced by LF. */
export function decodeChunk({ bytes }: Chunk): string {
  return normalizeCarriageReturns(isAscii(bytes) ? bytes.toString('latin1') : decode(bytes, 'utf-8'));
}

/** Replaces each lone CR with LF, which preserves every index. */
export function normalizeCarriageReturns(text: string): string {
  return text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
}

export function hasInvalidBytes({ bytes, isLossy }: Chunk): boolean {
  return isLossy || !isUtf8(bytes);
}

export function endsWithLineEnding(bytes: Buffer): boolean {
  const last = bytes[bytes.length - 1];
  return last === NEWLINE || last === CARRIAGE_RETURN;
}

/** The number of line endings: LF, CRLF, or CR alone. */
export function countLineEndings(bytes: Buffer): number {
  let count = countNewlines(bytes);
  const first = bytes.indexOf(CARRIAGE_RETURN);
  for (let index = first === -1 ? bytes.length : first; index < bytes.length; index++) {
    if (bytes[index] === CARRIAGE_RETURN && bytes[index + 1] !== NEWLINE) count++;
  }
  return count;
}

/** Counts four bytes at a time, since a call to `indexOf` for each line costs several times as much. */
function countNewlines(bytes: Buffer): number {
  const unalignedBytes = Math.min(bytes.length, -bytes.byteOffset & 3);
  const wordCount = (bytes.length - unalignedBytes) >> 2;
  let count = 0;
  if (wordCount > 0) {
    const words = new Int32Array(bytes.buffer, bytes.byteOffset + unalignedBytes, wordCount);
    for (let index = 0; index < wordCount; index++) {
      const word = (words[index] as number) ^ 0x0a0a0a0a;
      const zeroBytes = ~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word | 0x7f7f7f7f);
      count += Math.imul(zeroBytes >>> 7, 0x01010101) >>> 24;
    }
  }
  for (let index = 0; index < unalignedBytes; index++) if (bytes[index] === NEWLINE) count++;
  for (let index = unalignedBytes + wordCount * 4; index < bytes.length; index++)
    if (bytes[index] === NEWLINE) count++;
  return count;
}
