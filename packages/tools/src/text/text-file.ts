import { Refusal } from '@mcpkit/schema';
import { MAX_INLINE_FILE_BYTES } from '../fs/context.ts';
import { type OpenFile, readBytes } from '../fs/open-file.ts';
import {
  decode,
  detectEncoding,
  type Encoding,
  findCharacterStart,
  isLegacyMultiByte,
  isUtf16,
  isValidText,
} from './encoding.ts';

export const SNIFFED_BYTES = 8192;

export interface TextFile extends OpenFile {
  encoding: Encoding;
  bomBytes: number;
  /** The first `SNIFFED_BYTES` of the file. */
  start: Buffer;
  size: number;
}

/** The text of a range of bytes, `from` up to `to`. */
interface TextWindow {
  text: string;
  from: number;
  to: number;
  hasInvalidBytes: boolean;
}

/** `fallback` is the file's encoding if it has no BOM. */
export function sniffFile(file: OpenFile, fallback: Encoding): TextFile {
  const start = readBytes(file.fd, 0, SNIFFED_BYTES);
  // Some file systems report a size of 0 for a file that has content.
  const size = start.length < SNIFFED_BYTES ? start.length : Math.max(file.stats.size, start.length);
  return { ...file, ...detectEncoding(start, fallback), start, size };
}

/** Git's heuristic: a NUL near the start. A PDF may have none that early. */
export function isBinary(start: Buffer, encoding: Encoding): boolean {
  const sniffed = start.subarray(0, SNIFFED_BYTES);
  if (isUtf16(encoding)) return decode(sniffed, encoding).includes('\0');
  if (sniffed.includes(0)) return true;
  return start[0] === 0x25 && start.toString('latin1', 0, 5) === '%PDF-';
}

/** `sniffFile` that throws for binary data. */
export function requireTextFile(file: OpenFile, fallback: Encoding): TextFile {
  const sniffed = sniffFile(file, fallback);
  if (isBinary(sniffed.start, sniffed.encoding))
    throw new Refusal(`${file.displayPath} is binary data (${sniffed.size} bytes), not text`);
  return sniffed;
}

// Enough bytes beyond each boundary to include a character that spans it.
const MARGIN_BYTES = 4;

/** Decodes the bytes from `start` up to `end`. A boundary inside a character moves back to the character's start. */
export function readWindow(file: TextFile, start: number, end: number): TextWindow {
  const { encoding } = file;
  const clamp = (position: number) => Math.max(file.bomBytes, Math.min(position, file.size));
  if (isLegacyMultiByte(encoding)) return readMultiByteWindow(file, clamp(start), clamp(end));
  // Even, to stay aligned with UTF-16 code units.
  const base = clamp(start - MARGIN_BYTES - (start % 2));
  const limit = clamp(end + MARGIN_BYTES);
  const bytes =
    limit <= file.start.length ? file.start.subarray(base, limit) : readBytes(file.fd, base, limit - base);
  const first = findCharacterStart(bytes, clamp(start) - base, encoding);
  const last = findCharacterStart(bytes, clamp(end) - base, encoding);
  const window = bytes.subarray(first, last);
  const text = decode(window, encoding);
  const hasInvalidBytes = text.includes('\ufffd') && !isValidText(window, encoding);
  return { text, from: base + first, to: base + last, hasInvalidBytes };
}

/** Decodes from the start of the line, the nearest position at which the decoder's state is known. */
function readMultiByteWindow(file: TextFile, start: number, end: number): TextWindow {
  const base = findLineStart(file, start);
  const bytes = readBytes(file.fd, base, end - base);
  const decodePrefix = (length: number) => {
    // A prefix that ends inside a character decodes to U+FFFD.
    for (let edge = length; edge >= 0 && edge > length - MARGIN_BYTES && base + length < file.size; edge--) {
      const text = decode(bytes.subarray(0, edge), file.encoding);
      if (!text.endsWith('\ufffd')) return { edge, text };
    }
    return { edge: length, text: decode(bytes.subarray(0, length), file.encoding) };
  };
  const [beforeStart, throughEnd] = [decodePrefix(start - base), decodePrefix(end - base)];
  const text = throughEnd.text.slice(beforeStart.text.length);
  const hasInvalidBytes =
    text.includes('\ufffd') && !isValidText(bytes.subarray(0, throughEnd.edge), file.encoding);
  return { text, from: base + beforeStart.edge, to: base + throughEnd.edge, hasInvalidBytes };
}

function findLineStart({ fd, context }: OpenFile, position: number): number {
  for (let end = position; end > 0; end -= SNIFFED_BYTES) {
    context.requireWorker(position - end > MAX_INLINE_FILE_BYTES / 4);
    const from = Math.max(0, end - SNIFFED_BYTES);
    const block = readBytes(fd, from, end - from);
    const index = Math.max(block.lastIndexOf('\n'), block.lastIndexOf('\r'));
    if (index !== -1) return from + index + 1;
  }
  return 0;
}
