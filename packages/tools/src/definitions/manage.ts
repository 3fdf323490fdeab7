import { createDirectory, removePath, setMode, touchFile } from '../mutations/entries.ts';
import { copyPath, movePath } from '../mutations/transfer.ts';
import { ADDITIVE, DESTRUCTIVE, defineTool, PATH } from './define-tool.ts';

const TRANSFER = { source: 'string', destination: 'string', overwrite: 'boolean?' } as const;

/** Creates `fs_copy`, which copies a file or tree atomically. Replacing a file requires `overwrite`. */
export const fsCopy = defineTool(
  'fs_copy',
  'Copy a file or directory to another path.',
  TRANSFER,
  DESTRUCTIVE,
  copyPath,
);

/** Creates `fs_move`, which moves a file or tree, also across devices. Replacing a file requires `overwrite`. */
export const fsMove = defineTool(
  'fs_move',
  'Move or rename a file or directory.',
  TRANSFER,
  DESTRUCTIVE,
  movePath,
);

/** Creates `fs_delete`, which removes a file, or a symlink but never its target. */
export const fsDelete = defineTool(
  'fs_delete',
  'Delete a file or a link.',
  PATH,
  DESTRUCTIVE,
  ({ path }, call) => removePath({ path, expected: 'file' }, call),
);

/** Creates `fs_rmdir`, which removes an empty directory, or a tree with `recursive`, but never a root. */
export const fsRmdir = defineTool(
  'fs_rmdir',
  'Delete a directory. It must be empty, unless recursive.',
  { ...PATH, recursive: 'boolean?' },
  DESTRUCTIVE,
  ({ path, recursive }, call) =>
    removePath({ path, expected: recursive === true ? 'tree' : 'empty directory' }, call),
);

/** Creates `fs_mkdir`, which creates a directory and its parents. An existing directory is not an error. */
export const fsMkdir = defineTool(
  'fs_mkdir',
  'Create a new directory, with its parents.',
  PATH,
  { ...ADDITIVE, idempotentHint: true },
  createDirectory,
);

/** Creates `fs_touch`, which creates an empty file, or sets the times of an existing one to now. */
export const fsTouch = defineTool(
  'fs_touch',
  'Create an empty file, or update its time.',
  PATH,
  ADDITIVE,
  touchFile,
);

/** Creates `fs_chmod`, which sets permissions from three octal digits. */
export const fsChmod = defineTool(
  'fs_chmod',
  "Set a file's permissions.",
  { ...PATH, mode: { type: 'string', description: 'Octal, such as "644"' } },
  { ...DESTRUCTIVE, idempotentHint: true },
  setMode,
);
