// Other modules import only this file's types, so that the main thread does not load `diff`.
import { formatCount } from '@mcpkit/platform/format';
import { Refusal } from '@mcpkit/schema';
import { structuredPatch } from 'diff';
import { defineOperation } from '../execution/operation.ts';
import { readBytes, withOpenFile } from '../fs/open-file.ts';
import { createExcerpt, truncateLines } from '../output.ts';
import { applyEditsToBytes } from '../text/byte-edits.ts';
import { normalizeCarriageReturns } from '../text/chunks.ts';
import { applyEdit, type Edit, type EditArgs, getLineNumber } from '../text/edits.ts';
import {
  createInvalidBytesError,
  decode,
  getEncoding,
  isValidText,
  type TextArgs,
} from '../text/encoding.ts';
import { requireTextFile } from '../text/text-file.ts';

export type ReplaceArgs = EditArgs & TextArgs & { dry_run?: boolean };

/** The result text of an edit, and the file's new content unless the file is to stay unchanged. */
export type EditPlan = { summary: string; bytes?: Uint8Array };

const CONTEXT_LINES = 3;
const DIFF_OPTIONS = { context: CONTEXT_LINES, maxEditLength: 2000, timeout: 1000 };

export const planEdit = defineOperation('planEdit', (args: ReplaceArgs & { realPath: string }, context) =>
  withOpenFile(context, args.realPath, (openFile): EditPlan => {
    const { path } = args;
    const { maxEditBytes, maxOutput } = context;
    const file = requireTextFile({ ...openFile, displayPath: path }, getEncoding(args, context));
    const { fd, size, encoding, bomBytes } = file;
    if (size > maxEditBytes)
      throw new Refusal(
        `${path} has ${size} bytes, over the limit of ${maxEditBytes} for an edit (maxEditBytes)`,
      );
    const content = readBytes(fd, 0, size);
    const body = content.subarray(bomBytes);
    const original = decode(body, encoding);
    if (!args.encoding && original.includes('\ufffd') && !isValidText(body, encoding))
      throw createInvalidBytesError(path, encoding);
    const { edited, edits } = applyEdit(original, args, path);
    if (edited === original)
      return { summary: '[the replacement is identical to the match, so nothing was changed]' };
    const editedBody = applyEditsToBytes({ bytes: body, text: original, encoding }, edits, edited, path);

    const hunks = formatHunks(normalizeCarriageReturns(original), normalizeCarriageReturns(edited), edits);
    const notes: string[] = [];
    if (edits.length > 1 || !hunks)
      notes.push(formatCount(edits.length, 'replacement') + (hunks ? '' : ', too large to show as a diff'));
    if (args.dry_run) notes.push('dry run: nothing was changed');
    const lines = hunks ? [`--- ${path}`, `+++ ${path}`, ...hunks] : [];
    const summary = truncateLines(
      lines,
      maxOutput,
      () => 'the diff is truncated; read the file for the rest',
      notes,
    );
    if (args.dry_run) return { summary };
    return { summary, bytes: Buffer.concat([content.subarray(0, bomBytes), editedBody]) };
  }),
);

/** The lines of a unified diff; `undefined` if it is too large. Compares only the range that `edits` span. */
function formatHunks(original: string, edited: string, edits: Edit[]): string[] | undefined {
  let [start, end] = [(edits[0]?.start ?? 0) + 1, edits.at(-1)?.end ?? 0];
  for (let line = 0; line <= CONTEXT_LINES; line++) {
    start = start < 2 ? 0 : original.lastIndexOf('\n', start - 2) + 1;
    end = original.indexOf('\n', end) + 1 || original.length;
  }
  const editedRange = edited.slice(start, edited.length - (original.length - end));
  const patch = structuredPatch('', '', original.slice(start, end), editedRange, '', '', DIFF_OPTIONS);
  const lineOffset = getLineNumber(original, start) - 1;
  return patch?.hunks.flatMap((hunk) => [
    `@@ -${hunk.oldStart + lineOffset},${hunk.oldLines} +${hunk.newStart + lineOffset},${hunk.newLines} @@`,
    ...hunk.lines.map((line) => createExcerpt(line.replace(/\r$/, ''), 0)),
  ]);
}
