import { appendText, replaceText, writeText } from '../mutations/write.ts';
import { ADDITIVE, DESTRUCTIVE, defineTool, ENCODING, PATH } from './define-tool.ts';

const CONTENT = { ...PATH, content: 'string', ...ENCODING } as const;

/** Creates `fs_write`, which atomically creates or replaces a file, and preserves its encoding and mode. */
export const fsWrite = defineTool(
  'fs_write',
  'Write text to a file: create it, or overwrite all that it contains. Missing parents are created.',
  CONTENT,
  { ...DESTRUCTIVE, idempotentHint: true },
  writeText,
);

/** Creates `fs_append`, which appends in place, in the file's encoding and with its line ending. */
export const fsAppend = defineTool(
  'fs_append',
  'Add text to the end of a file.',
  CONTENT,
  ADDITIVE,
  appendText,
);

/** Creates `fs_replace`, which atomically replaces literal `text` or a regex `pattern`, and returns a diff. */
export const fsReplace = defineTool(
  'fs_replace',
  'Edit a file: replace exact text, or else a regex pattern ($1 expands). Returns a diff.',
  {
    ...PATH,
    text: 'string?',
    pattern: 'string?',
    replacement: 'string',
    all: { type: 'boolean', description: 'Replace every match', optional: true },
    dry_run: 'boolean?',
    ...ENCODING,
  },
  DESTRUCTIVE,
  replaceText,
);
