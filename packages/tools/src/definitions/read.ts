import { runOperation } from '../execution/run.ts';
import { readSlice, readTail } from '../operations/lines.ts';
import { countEntries, listEntries } from '../operations/metadata.ts';
import { readFile } from '../operations/read.ts';
import { defineReadOnlyTool, ENCODING, PATH } from './define-tool.ts';

const OFFSET = {
  type: 'integer',
  minimum: 0,
  optional: true,
  description: 'Byte offset, to continue after truncation',
} as const;
const LINE_NUMBER = { type: 'integer', minimum: 1 } as const;
const LINE_PARAMS = { ...PATH, lines: { type: 'integer', minimum: 0, default: 10 }, ...ENCODING } as const;

/** Creates `fs_read`, which returns a file's text from the byte `offset`, or an image of up to 5 MiB. */
export const fsRead = defineReadOnlyTool(
  'fs_read',
  "Read a file's content, or see an image.",
  { ...PATH, offset: OFFSET, ...ENCODING },
  readFile,
);

/** Creates `fs_head`, which returns the first `lines` lines of a file (default: 10). */
export const fsHead = defineReadOnlyTool(
  'fs_head',
  'Read the first lines of a file.',
  LINE_PARAMS,
  ({ lines = 10, ...file }, call) =>
    lines === 0
      ? runOperation(readTail, { ...file, lines }, call)
      : runOperation(readSlice, { ...file, start: 1, end: lines }, call),
);

/** Creates `fs_tail`, which returns the last `lines` lines of a file (default: 10). */
export const fsTail = defineReadOnlyTool('fs_tail', 'Read the last lines of a file.', LINE_PARAMS, readTail);

/** Creates `fs_slice`, which returns the lines from `start` to `end`, 1-based and inclusive. */
export const fsSlice = defineReadOnlyTool(
  'fs_slice',
  'Read lines of a file by number, start to end, counted from 1.',
  { ...PATH, start: LINE_NUMBER, end: LINE_NUMBER, ...ENCODING },
  readSlice,
);

/** Creates `fs_list`, which returns the sorted names in a directory. Directory names end in `/`. */
export const fsList = defineReadOnlyTool(
  'fs_list',
  'List the files and directories in one directory, by default the current one.',
  { path: 'string?' },
  listEntries,
);

/** Creates `fs_count`, which returns the number of entries that `fs_list` would list. */
export const fsCount = defineReadOnlyTool(
  'fs_count',
  'Count the files and directories in one directory.',
  { path: 'string?' },
  countEntries,
);
