import { readFileSync, statSync } from 'node:fs';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

const MAX_BYTES = 32 * 1024 * 1024;
const ERROR_DESCRIPTIONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a directory',
  EACCES: 'permission denied',
};

/** A file's text: in the encoding that its BOM names, else UTF-8. */
export function readTextFile(path: string): string {
  try {
    if (statSync(path).size > MAX_BYTES) throw new Error('it is over 32 MiB');
    return decodeFile(readFileSync(path));
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new Error(`cannot read ${path}: ${ERROR_DESCRIPTIONS[code] ?? message}`, { cause });
  }
}

/** The encoding that the BOM of `bytes` names, else UTF-8. */
export function getFileEncoding(bytes: Uint8Array) {
  return getBOMEncoding(bytes) ?? 'utf-8';
}

/** Decodes `bytes` and drops the BOM. Throws, naming the line, if a byte is invalid in the encoding. */
export function decodeFile(bytes: Uint8Array): string {
  const encoding = getFileEncoding(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const [validPart = ''] = new TextDecoder(encoding).decode(bytes).split('\ufffd', 1);
    const line = validPart.split(/\r\n?|\n/).length;
    throw new Error(`line ${line} is not valid ${encoding.toUpperCase()}. Save the file again as UTF-8`, {
      cause,
    });
  }
}
