import { Refusal } from '@mcpkit/schema';
import { getErrorMessage } from '@mcpkit/wire/internal';
import picomatch from 'picomatch';
import { getGlobVariants } from '../jail/glob-variants.ts';
import type { WalkEntry } from './walk.ts';

export function compileGlob(glob: string): (path: string) => boolean {
  try {
    return picomatch(getGlobVariants(glob), { dot: true, flags: 's' });
  } catch (error) {
    const reason = getErrorMessage(error);
    throw new Refusal(`"${glob.slice(0, 100)}" is not a glob: ${reason}. Pass one such as *.md`);
  }
}

/** Selects files by `glob`, which is matched against the name, or against `relativePath` if it contains a slash. */
export function createFileFilter(glob: string | undefined): (entry: WalkEntry) => boolean {
  const matches = glob ? compileGlob(glob) : () => true;
  const matchesPath = glob?.includes('/');
  return ({ dirent, relativePath }) =>
    !dirent.isDirectory() && matches(matchesPath ? relativePath : dirent.name);
}
