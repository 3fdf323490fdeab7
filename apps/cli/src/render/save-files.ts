import { accessSync, constants, lstatSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { UsageError } from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { printNotice } from '../terminal/output.ts';

export interface FilePart {
  bytes: Buffer;
  mimeType: string | undefined;
}

export type SaveParts = (parts: FilePart[]) => Promise<void>;

/** Validates the `path` of `--save` before anything runs, and returns the function that saves there. */
export function prepareSave(path: string | undefined): SaveParts | undefined {
  if (path === undefined) return undefined;
  const isDirectory = prepareDestination(path);
  return async (parts) => {
    if (parts.length === 0) printNotice('The result has nothing binary, so nothing was saved.', 'yellow');
    const { default: mime } = await import('mime/lite');
    for (const [index, { bytes, mimeType = '' }] of parts.entries()) {
      // No file name from the server is used, and its MIME type only selects from a fixed list of extensions.
      const extension = `.${mime.getExtension(mimeType) ?? 'bin'}`;
      const filePath = index === 0 ? path : removeExtension(path) + extension;
      printNotice(`Saved ${writeNewFile(isDirectory ? join(path, `result${extension}`) : filePath, bytes)}`);
    }
  };
}

function prepareDestination(path: string): boolean {
  try {
    const isDirectory =
      /[/\\]$/.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
    if (!isDirectory && lstatSync(path, { throwIfNoEntry: false }))
      throw new Error('it exists. Remove it, or name another file or a directory');
    const directory = isDirectory ? path : dirname(path);
    mkdirSync(directory, { recursive: true });
    accessSync(directory, constants.W_OK);
    return isDirectory;
  } catch (error) {
    throw new UsageError(`Cannot save to ${path}: ${getErrorMessage(error)}.`);
  }
}

/** Writes to the first unused path of `a.png`, `a-2.png` and so on, and returns it. */
export function writeNewFile(path: string, bytes: Buffer, mode?: number): string {
  for (let attempt = 1; ; attempt++) {
    const candidatePath = attempt === 1 ? path : `${removeExtension(path)}-${attempt}${extname(path)}`;
    try {
      writeFileSync(candidatePath, bytes, { flag: 'wx', flush: true, mode });
      return candidatePath;
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      if (code === 'EEXIST') continue;
      // A partial file could be mistaken for the result.
      if (syscall !== 'open') rmSync(candidatePath, { force: true });
      throw new Error(
        `Cannot save to ${candidatePath}: ${getErrorMessage(error)}. No partial file remains.`,
        {
          cause: error,
        },
      );
    }
  }
}

function removeExtension(path: string): string {
  return path.slice(0, path.length - extname(path).length);
}
