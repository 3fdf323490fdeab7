// The encoding is never guessed. In order of precedence: the BOM, the call's `encoding`, the pack's, UTF-8.
import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';
import { Refusal } from '@mcpkit/schema';

/** The canonical name of a WHATWG encoding. */
export type Encoding = string;

/** The arguments of a tool that reads or writes a text file. */
export interface TextArgs {
  path: string;
  encoding?: string;
}

const MULTI_BYTE = new Set(['big5', 'euc-jp', 'euc-kr', 'gb18030', 'gbk', 'iso-2022-jp', 'shift_jis']);
export const ENCODING_EXAMPLES = 'such as windows-1252, gbk or shift_jis';

/** The encoding that a WHATWG label names; `undefined` if the label is unknown or has no usable decoder. */
export function parseEncoding(label: string): Encoding | undefined {
  const encoding = normalizeEncoding(label);
  return encoding === null || encoding === 'replacement' ? undefined : encoding;
}

/** The encoding of a file with no BOM: the call's `encoding` argument, else the pack's default. */
export function getEncoding(
  { encoding: label }: Pick<TextArgs, 'encoding'>,
  defaults: { encoding: Encoding },
): Encoding {
  const encoding = label ? parseEncoding(label) : defaults.encoding;
  if (encoding) return encoding;
  throw new Refusal(
    `unknown encoding ${JSON.stringify(label?.slice(0, 50))}; pass a WHATWG label, ${ENCODING_EXAMPLES}`,
  );
}

/** The encoding of a file that begins with `start`, and the length of its BOM. */
export function detectEncoding(start: Uint8Array, fallback: Encoding) {
  const bomEncoding = getBOMEncoding(start);
  return { encoding: bomEncoding ?? fallback, bomBytes: bomEncoding ? (bomEncoding === 'utf-8' ? 3 : 2) : 0 };
}

export function isUtf16(encoding: Encoding): boolean {
  return encoding === 'utf-16le' || encoding === 'utf-16be';
}

/** Whether a byte's meaning depends on the bytes before it, so that decoding must start at the start of a line. */
export function isLegacyMultiByte(encoding: Encoding): boolean {
  return MULTI_BYTE.has(encoding);
}

export function createDecoder(encoding: Encoding, fatal = false) {
  return new TextDecoder(encoding, { ignoreBOM: true, fatal });
}

/** Invalid bytes become U+FFFD. */
export function decode(bytes: Uint8Array, encoding: Encoding): string {
  return createDecoder(encoding).decode(bytes);
}

export function isValidText(bytes: Uint8Array, encoding: Encoding): boolean {
  try {
    createDecoder(encoding, true).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** Throws when the encoding cannot represent the text. */
export function encode(text: string, encoding: Encoding): Uint8Array {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'utf-16le') return utf16fromString(text, 'uint8-le');
  if (encoding === 'utf-16be') return utf16fromString(text, 'uint8-be');
  return (isLegacyMultiByte(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(encoding)(text);
}

/** `encode` for text that goes into a file. Throws a `Refusal` unless the bytes decode to the same text. */
export function encodeExactly(text: string, encoding: Encoding, displayPath: string): Uint8Array {
  if (!text.isWellFormed())
    throw new Refusal('the text contains a lone surrogate; send the complete character');
  try {
    const bytes = encode(text, encoding);
    // These encoders substitute some characters, such as a backslash for the yen sign in Shift_JIS.
    if (!isLegacyMultiByte(encoding) || decode(bytes, encoding) === text) return bytes;
  } catch {
    // Reported below.
  }
  throw new Refusal(
    `${displayPath} is in ${encoding}, which cannot represent some of these characters; omit them, or delete the file and write it again as UTF-8`,
  );
}

/** The note on a result in which invalid bytes were read as U+FFFD. */
export function describeInvalidBytes(encoding: Encoding): string {
  return `invalid ${encoding} bytes read as U+FFFD; pass encoding, ${ENCODING_EXAMPLES}`;
}

/** The error for a change to a file with invalid bytes, whose encoding the call has not stated. */
export function createInvalidBytesError(displayPath: string, encoding: Encoding): Refusal {
  return new Refusal(
    `${displayPath} has bytes that are not valid ${encoding}, so nothing was changed; pass encoding with the file's encoding, ${ENCODING_EXAMPLES}, or ${encoding} if only some bytes are corrupt`,
  );
}

/** The offset of the character that contains the byte at `index`. Not valid for a legacy multi-byte encoding. */
export function findCharacterStart(bytes: Uint8Array, index: number, encoding: Encoding): number {
  if (index >= bytes.length) return index;
  if (isUtf16(encoding)) {
    const unit = index - (index % 2);
    const highByte = bytes[encoding === 'utf-16le' ? unit + 1 : unit] ?? 0;
    return unit > 0 && (highByte & 0xfc) === 0xdc ? unit - 2 : unit;
  }
  if (encoding !== 'utf-8') return index;
  let start = index;
  while (start > 0 && index - start < 3 && ((bytes[start] as number) & 0xc0) === 0x80) start--;
  return start;
}
