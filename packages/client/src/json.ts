/** Like `JSON.parse`, but returns `undefined` for invalid text. The parser's error would quote it, secrets included. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
