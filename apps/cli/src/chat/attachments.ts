import { createReadStream, statSync } from 'node:fs';
import { extname } from 'node:path';
import type { EncodedImage } from '@mcpkit/agent';
import { readBoundedBody } from '@mcpkit/platform/body';
import { formatCount } from '@mcpkit/platform/format';
import { expandHome } from '@mcpkit/platform/paths';
import { decodeFile } from '@mcpkit/platform/text-file';
import { UsageError } from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { printNotice } from '../terminal/output.ts';

export interface Question {
  text: string;
  images?: EncodedImage[];
}

/** `@PATH` or `@"PATH"` at the start of a word, which excludes an e-mail address. */
const MENTION = /(?<=^|[\s(])@(?:"([^"\n]+)"|(\S+))/g;
const TRAILING_PUNCTUATION = /[.,;:!?)]{1,8}$/;
const MAX_TEXT_MIB = 1;
/** The limit of the model providers. */
const MAX_IMAGE_MIB = 5;
const IMAGE_TYPE_BY_EXTENSION = new Map([
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
]);

/** The question `text` with the files at `paths`. Throws a `UsageError` for a file that is unreadable, binary or over its limit. */
export async function attachFiles(text: string, paths: Iterable<string>): Promise<Question> {
  const parts = [text.trim()];
  const images: EncodedImage[] = [];
  for (const path of paths) {
    const mimeType = IMAGE_TYPE_BY_EXTENSION.get(extname(path).toLowerCase());
    try {
      const bytes = await readAttachment(path, mimeType ? MAX_IMAGE_MIB : MAX_TEXT_MIB);
      if (mimeType && bytes.length === 0) throw new Error('the image is empty');
      if (mimeType) images.push({ data: bytes.toString('base64'), mimeType });
      else
        parts.push(`<file path=${JSON.stringify(path)}>\n${decodeText(bytes).replace(/\n$/, '')}\n</file>`);
      printNotice(`Attached ${path} (${formatCount(bytes.length, 'byte')}).`, 'dim');
    } catch (cause) {
      throw new UsageError(`Cannot attach ${path}: ${getErrorMessage(cause)}. The question was not sent.`, {
        cause,
      });
    }
  }
  return { text: parts.join('\n\n'), images };
}

/** The existing files that `line` mentions as `@PATH`. `isTyped` returns whether the user typed the `@` at an index. */
export function findMentionedFiles(line: string, isTyped: (index: number) => boolean): Set<string> {
  const paths = new Set<string>();
  for (const { index, 0: mention, 1: quotedPath, 2: word = '' } of line.matchAll(MENTION)) {
    const path = (quotedPath ? [quotedPath] : [word, word.replace(TRAILING_PUNCTUATION, '')]).find(isFile);
    if (path && isTyped(index)) paths.add(path);
    else if (path)
      printNotice(`${mention} is sent as text, since its @ was not typed at this prompt.`, 'yellow');
    else if (isTyped(index)) printNotice(`${mention} is not a file, so it is sent as text.`, 'dim');
  }
  return paths;
}

function isFile(path: string): boolean {
  // On Windows, even a stat of a UNC path connects to its host.
  if (/^[\\/]{2}/.test(path)) return false;
  try {
    return statSync(expandHome(path)).isFile();
  } catch {
    return false;
  }
}

async function readAttachment(path: string, maxMib: number): Promise<Buffer> {
  const bytes = await readBoundedBody(createReadStream(expandHome(path)), maxMib * 2 ** 20);
  if (!bytes) throw new Error(`it exceeds the limit of ${maxMib} MiB`);
  return bytes;
}

function decodeText(bytes: Buffer): string {
  const text = decodeFile(bytes);
  if (text.includes('\0')) throw new Error('it is neither text nor a PNG, JPEG, GIF or WebP image');
  return text;
}
