// On Linux a file name is bytes, and Node would decode those that are not UTF-8 to U+FFFD, which names no file.
// Such a name is represented with each of its high bytes as a lone surrogate, U+DC80 to U+DCFF.
import { isUtf8 } from 'node:buffer';
import { type Dirent, readdirSync } from 'node:fs';

const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/gu;

export const NON_UTF8_NAME =
  'has a name that is not valid UTF-8, so no path argument can refer to it; its directory can be searched, copied, moved and removed, or the user can rename it';

function decodeFileName(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return String.fromCharCode(...Array.from(bytes, (byte) => (byte < 0x80 ? byte : ESCAPE_BASE + byte)));
}

/** Converts the escaped bytes in `path` back, for `node:fs`. */
export function toSystemPath(path: string): string | Buffer {
  if (path.isWellFormed()) return path;
  const parts = path.split(ESCAPED_BYTE);
  return Buffer.concat(
    parts.map((part, index) =>
      index % 2 === 1 ? Buffer.of(part.charCodeAt(0) - ESCAPE_BASE) : Buffer.from(part),
    ),
  );
}

/** Decodes each escaped byte in `name` as Latin-1, for comparison with the name that a caller sent. */
export function toLatin1Name(name: string): string {
  return name.replace(ESCAPED_BYTE, (escaped) => String.fromCharCode(escaped.charCodeAt(0) - ESCAPE_BASE));
}

/** Lists a directory, with names that `toSystemPath` converts back to their original bytes. */
export function readDirectory(realPath: string): Dirent[] {
  const path = toSystemPath(realPath);
  const entries = readdirSync(path, { withFileTypes: true });
  if (!entries.some(({ name }) => name.includes('\ufffd'))) return entries;
  return readdirSync(path, { withFileTypes: true, encoding: 'buffer' }).map(
    (entry) => Object.assign(entry, { name: decodeFileName(Buffer.from(entry.name)) }) as unknown as Dirent,
  );
}

/** Returns `undefined` if the directory cannot be read. */
export function tryReadDirectory(realPath: string): Dirent[] | undefined {
  try {
    return readDirectory(realPath);
  } catch {
    return undefined;
  }
}
