import { formatCount } from '@mcpkit/platform/format';
import { Refusal } from '@mcpkit/schema';
import { defineOperation, type OperationContext } from '../execution/operation.ts';
import { MAX_INLINE_FILE_BYTES } from '../fs/context.ts';
import { withOpenFile } from '../fs/open-file.ts';
import { appendNotes, sliceEnd, truncateLines } from '../output.ts';
import {
  countLineEndings,
  decodeChunk,
  endsWithLineEnding,
  hasInvalidBytes,
  readChunks,
} from '../text/chunks.ts';
import { describeInvalidBytes, getEncoding, type TextArgs } from '../text/encoding.ts';
import { readWindow, requireTextFile, SNIFFED_BYTES, type TextFile } from '../text/text-file.ts';

type SliceArgs = TextArgs & { start: number; end: number };

const TAIL_TRUNCATION_NOTE = 'truncated to the end; use fs_lines and fs_slice, or fs_read, for earlier lines';

function withTextFile<T>(args: TextArgs, context: OperationContext, use: (file: TextFile) => T): T {
  return withOpenFile(context, args.path, (file) => use(requireTextFile(file, getEncoding(args, context))));
}

function splitLines(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** `lines` come from a byte range that may be wider, so the range's invalid bytes need not be among them. */
function getEncodingNotes({ encoding }: TextFile, isRangeInvalid: boolean, lines: string[]): string[] {
  const isInvalid = isRangeInvalid && lines.some((line) => line.includes('\ufffd'));
  return isInvalid ? [describeInvalidBytes(encoding)] : [];
}

export const readSlice = defineOperation('readSlice', (args: SliceArgs, context) => {
  const { path, start, end } = args;
  if (end < start)
    throw new Refusal(`end (${end}) is before start (${start}); both are 1-based line numbers`);
  return withTextFile(args, context, (file) => {
    let lines: string[] = [];
    let [lineEndingCount, scannedBytes, isMidLine, isInvalid] = [0, 0, false, false];
    for (const chunk of readChunks(file, { firstReadBytes: SNIFFED_BYTES })) {
      scannedBytes += chunk.bytes.length;
      context.requireWorker(scannedBytes > MAX_INLINE_FILE_BYTES);
      const firstLine = lineEndingCount + 1;
      lineEndingCount += countLineEndings(chunk.bytes);
      const continuesLine = isMidLine && lines.length > 0;
      if (chunk.bytes.length > 0) isMidLine = !endsWithLineEnding(chunk.bytes);
      if (lineEndingCount + Number(isMidLine) < start) continue;
      isInvalid ||= hasInvalidBytes(chunk);
      const added = splitLines(decodeChunk(chunk)).slice(Math.max(0, start - firstLine), end - firstLine + 1);
      // An overlong line is read in fragments.
      if (continuesLine) added[0] = `${lines.pop()}${added[0] ?? ''}`;
      lines = lines.concat(added);
      const outputLength = lines.reduce((sum, line) => sum + line.length + 1, 0);
      if (lineEndingCount >= end || outputLength > context.maxOutput + 1) break;
    }
    if (lines.length === 0 && start > 1) {
      const fileLength = formatCount(lineEndingCount + Number(isMidLine), 'line');
      throw new Refusal(`${path} has only ${fileLength}, so there is no line ${start}`);
    }
    const describeTruncation = (lineCount: number) =>
      lineCount > 0
        ? `truncated after line ${start + lineCount - 1}; next: fs_slice start=${start + lineCount}`
        : `line ${start} is truncated; use fs_read with offset for the rest`;
    const notes = getEncodingNotes(file, isInvalid, lines);
    return truncateLines(lines, context.maxOutput, describeTruncation, notes);
  });
});

export const readTail = defineOperation('readTail', (args: TextArgs & { lines?: number }, context) =>
  withTextFile(args, context, (file) => {
    const { lines: lineCount = 10 } = args;
    const { maxOutput } = context;
    for (let windowBytes = Math.min(lineCount * 128, maxOutput) + 64; ; windowBytes *= 4) {
      const window = readWindow(file, file.size - windowBytes, file.size);
      const lines = splitLines(window.text);
      const lastLines = lineCount === 0 ? [] : lines.slice(-lineCount);
      const notes = getEncodingNotes(file, window.hasInvalidBytes, lastLines);
      const body = lastLines.join('\n');
      const result = appendNotes(body, notes);
      if (result.length > maxOutput) return truncateStart(body, [TAIL_TRUNCATION_NOTE, ...notes], maxOutput);
      // The first line of the window may be incomplete.
      if (lines.length > lineCount || window.from <= file.bomBytes) return result;
    }
  }),
);

function truncateStart(body: string, notes: string[], maxOutput: number): string {
  const end = sliceEnd(body, maxOutput - appendNotes('', notes).length - 1);
  return appendNotes(end.slice(end.indexOf('\n') + 1), notes);
}

/** The last line counts even if it has no line ending. */
export const countLines = defineOperation('countLines', (args: TextArgs, context) =>
  withTextFile(args, context, (file) => {
    context.requireWorker(file.size > MAX_INLINE_FILE_BYTES);
    let [lineEndingCount, isMidLine] = [0, false];
    for (const { bytes } of readChunks(file)) {
      lineEndingCount += countLineEndings(bytes);
      if (bytes.length > 0) isMidLine = !endsWithLineEnding(bytes);
    }
    return lineEndingCount + Number(isMidLine);
  }),
);
