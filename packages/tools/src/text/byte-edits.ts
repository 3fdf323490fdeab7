import { Refusal } from '@mcpkit/schema';
import { sliceStart } from '../output.ts';
import type { Edit } from './edits.ts';
import { decode, type Encoding, encode, encodeExactly } from './encoding.ts';

const BLOCK_CHARACTERS = 2048;
const MAX_CHARACTER_BYTES = 4;

/** A file's bytes after its BOM, and the text that they decode to. */
interface Source {
  bytes: Buffer;
  text: string;
  encoding: Encoding;
}

/**
 * Encodes `edited` so that no byte outside `edits` differs from the source. Re-encoding all of it would change invalid
 * bytes, and characters for which the encoding has several byte sequences.
 */
export function applyEditsToBytes(
  source: Source,
  edits: Edit[],
  edited: string,
  displayPath: string,
): Uint8Array {
  const { bytes, text, encoding } = source;
  if (tryEncode(text, encoding)?.equals(bytes)) return encodeExactly(edited, encoding, displayPath);
  const getByteOffset = createOffsetMapper(source);
  const parts: Uint8Array[] = [];
  let copiedUpTo = 0;
  for (const { start, end, replacement } of edits) {
    parts.push(
      bytes.subarray(copiedUpTo, getByteOffset(start)),
      encodeExactly(replacement, encoding, displayPath),
    );
    copiedUpTo = getByteOffset(end);
  }
  const result = Buffer.concat([...parts, bytes.subarray(copiedUpTo)]);
  // An invalid byte can combine with its new neighbor into another character.
  if (decode(result, encoding) === edited) return result;
  throw new Refusal(
    `this edit would change how the adjacent bytes decode as ${encoding}, so nothing was changed in ${displayPath}; include the invalid characters in the match`,
  );
}

function tryEncode(text: string, encoding: Encoding): Buffer | undefined {
  try {
    const encoded = encode(text, encoding);
    return Buffer.from(encoded.buffer, encoded.byteOffset, encoded.length);
  } catch {
    return undefined;
  }
}

/** Returns a function that maps ascending indexes in the source's text to offsets in its bytes. */
function createOffsetMapper({ bytes, text, encoding }: Source): (index: number) => number {
  let [position, offset] = [0, 0];

  function getByteLength(block: string): number {
    const encoded = tryEncode(block, encoding);
    if (encoded?.equals(bytes.subarray(offset, offset + encoded.length))) return encoded.length;
    // Binary search for the longest run of bytes that decodes to no more than the block.
    let [low, high] = [0, Math.min(bytes.length - offset, block.length * MAX_CHARACTER_BYTES)];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (decode(bytes.subarray(offset, offset + middle), encoding).length <= block.length) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  return (index) => {
    while (position < index) {
      const rest = text.slice(position, index);
      const block = sliceStart(rest, BLOCK_CHARACTERS) || rest;
      offset += getByteLength(block);
      position += block.length;
    }
    return offset;
  };
}
