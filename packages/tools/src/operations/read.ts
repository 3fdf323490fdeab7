import { Refusal } from '@mcpkit/schema';
import { defineOperation } from '../execution/operation.ts';
import { MAX_INLINE_FILE_BYTES } from '../fs/context.ts';
import { readBytes, withOpenFile } from '../fs/open-file.ts';
import { appendNotes, sliceEnd } from '../output.ts';
import { hasInvalidBytes, readChunks } from '../text/chunks.ts';
import {
  createInvalidBytesError,
  describeInvalidBytes,
  getEncoding,
  type TextArgs,
} from '../text/encoding.ts';
import { isBinary, readWindow, sniffFile, type TextFile } from '../text/text-file.ts';

// The limit of the model providers.
const MAX_IMAGE_BYTES = 5 * 1024 * 1024;
const IMAGE_SIGNATURES: [signature: RegExp, mimeType: string][] = [
  [/^\x89PNG\r\n/, 'image/png'],
  [/^\xff\xd8\xff/, 'image/jpeg'],
  // Text can begin with these letters, but lacks the control characters in a GIF's size and color fields.
  [/^GIF8[79]a.*[^\t\n\r -\xff]/s, 'image/gif'],
  [/^RIFF.{4}WEBP/s, 'image/webp'],
];
/** How much of the end of a file determines the line ending of appended text. */
const LAST_LINES_BYTES = 64 * 1024;

export const readFile = defineOperation('readFile', (args: TextArgs & { offset?: number }, context) =>
  withOpenFile(context, args.path, (openFile) => {
    const { path, offset = 0 } = args;
    const file = sniffFile(openFile, getEncoding(args, context));
    const signature = file.start.toString('latin1', 0, 16);
    const mimeType = IMAGE_SIGNATURES.find(([pattern]) => pattern.test(signature))?.[1];
    if (mimeType && file.size <= MAX_IMAGE_BYTES) {
      const data = readBytes(file.fd, 0, file.size).toString('base64');
      return { content: [{ type: 'image', mimeType, data }] };
    }
    const describeFile = (description: string) => `[${sliceEnd(path, 100)} is ${description}]`;
    if (mimeType) return describeFile(`an image of ${file.size} bytes, over the limit of ${MAX_IMAGE_BYTES}`);
    if (isBinary(file.start, file.encoding))
      return describeFile(`binary data of ${file.size} bytes, so it is not shown`);
    if (offset > file.size)
      throw new Refusal(`offset ${offset} is past the end of ${path}, which has ${file.size} bytes`);
    return readPage(file, offset, context.maxOutput);
  }),
);

function readPage(file: TextFile, offset: number, maxOutput: number): string {
  // A character has at most four bytes, so this is enough to fill the result.
  let page = readWindow(file, offset, offset + maxOutput * 4 + 16);
  const getEncodingNotes = () => (page.hasInvalidBytes ? [describeInvalidBytes(file.encoding)] : []);
  const untruncated = appendNotes(page.text, getEncodingNotes());
  if (page.to >= file.size && untruncated.length <= maxOutput) return untruncated;
  const getNotes = (nextOffset: number) => [
    `truncated at byte ${nextOffset} of ${file.size}; next: fs_read offset=${nextOffset}`,
    ...getEncodingNotes(),
  ];
  const maxTextLength = maxOutput - appendNotes('', getNotes(file.size)).length - 1;
  // Truncated by bytes, since the number of bytes behind a U+FFFD is unknown.
  while (page.text.length > maxTextLength) {
    const { from, to, text } = page;
    page = readWindow(file, from, from + Math.floor(((to - from) * maxTextLength) / text.length));
  }
  return appendNotes(page.text, getNotes(page.to));
}

type TextFormatArgs = TextArgs & { realPath: string; isAppend: boolean };

/** Detects how to encode new text for a file. Throws if it has invalid bytes and the call has no `encoding`. */
export const detectTextFormat = defineOperation('detectTextFormat', (args: TextFormatArgs, context) => {
  const fallback = getEncoding(args, context);
  return withOpenFile(context, args.realPath, (openFile) => {
    const file = sniffFile(openFile, fallback);
    const { encoding, size, bomBytes } = file;
    // Binary data that is about to be replaced has no format to preserve.
    if (!args.isAppend && isBinary(file.start, encoding)) return { encoding: fallback, hasBom: false };
    if (!args.encoding) {
      context.requireWorker(size > MAX_INLINE_FILE_BYTES);
      if (readChunks(file).some(hasInvalidBytes)) throw createInvalidBytesError(args.path, encoding);
    }
    const lastLines = args.isAppend ? readWindow(file, size - LAST_LINES_BYTES, size).text : '';
    return { encoding, hasBom: bomBytes > 0, lineEnding: getLastLineEnding(lastLines) };
  });
});

/** A lone CR counts only if `text` has no LF, since progress bars in logs also write it. */
function getLastLineEnding(text: string): string | undefined {
  const newline = text.lastIndexOf('\n');
  if (newline === -1) return text.includes('\r') ? '\r' : undefined;
  return text[newline - 1] === '\r' ? '\r\n' : '\n';
}
