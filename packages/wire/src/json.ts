/** A JSON object whose members are not yet validated. */
export type JsonObject = Record<string, unknown>;

/** The default size limit of one message: 32 MiB. */
export const MAX_MESSAGE_BYTES = 32 * 1024 * 1024;
/** The default limit on the nesting depth of one message. */
export const MAX_JSON_DEPTH = 128;
/** The most objects and arrays in one message. Parsed, each takes over 20 times its three bytes on the wire. */
export const MAX_JSON_CONTAINERS = 2_000_000;

const QUOTE = 0x22;
const BACKSLASH = 0x5c;

/** Whether the JSON `text` nests deeper than `limit`. Scans the text, so that a rejected message is never parsed. */
export function exceedsDepth(text: string, limit: number): boolean {
  if (text.length <= 2 * limit) return false;
  let depth = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) index = findStringEnd(text, index);
    else if (code === 0x7b || code === 0x5b) {
      if (++depth > limit) return true;
    } else if (code === 0x7d || code === 0x5d) depth--;
  }
  return false;
}

/** Whether the JSON `text` has more than `limit` objects and arrays. */
export function exceedsContainerCount(text: string, limit: number): boolean {
  if (text.length <= 2 * limit) return false;
  let count = 0;
  for (let index = 0; index < text.length && count <= limit; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) index = findStringEnd(text, index);
    else if (code === 0x7b || code === 0x5b) count++;
  }
  return count > limit;
}

function findStringEnd(text: string, start: number): number {
  for (let index = text.indexOf('"', start + 1); index !== -1; index = text.indexOf('"', index + 1)) {
    let previousIndex = index - 1;
    while (text.charCodeAt(previousIndex) === BACKSLASH) previousIndex--;
    if ((index - previousIndex) % 2 === 1) return index;
  }
  return text.length;
}
