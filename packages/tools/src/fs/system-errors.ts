import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '@mcpkit/schema';
import { NON_UTF8_NAME, toLatin1Name, tryReadDirectory } from '../jail/file-names.ts';
import type { Jail } from '../jail/jail.ts';
import { getRelativePath, joinName } from '../jail/paths.ts';
import { MAX_INLINE_DIRECTORY_BYTES } from './context.ts';

const ERROR_DESCRIPTIONS: Record<string, string> = {
  EACCES: 'permission denied',
  EPERM: 'operation not permitted',
  EISDIR: 'it is a directory; use fs_list to list its entries',
  ENOTDIR: 'it, or a component of its path, is not a directory',
  EEXIST: 'it, or a component of its path, already exists as a file',
  ENOTEMPTY: 'the directory is not empty; pass recursive: true to remove it with its contents',
  ENOSPC: 'the disk is full, and nothing was changed',
  EDQUOT: 'the disk quota is exceeded, and nothing was changed',
  EFBIG: 'the file would exceed the file size limit, and nothing was changed',
  EMFILE: 'the server is out of file descriptors; try again',
  EROFS: 'the file system is read-only',
  ENAMETOOLONG: 'the name is too long',
};

/** Converts a system error to a `Refusal` that a model can act on. Returns any other error unchanged. */
export function translateSystemError(error: unknown, jail: Jail, requestedPath = '.'): unknown {
  const { code, syscall, path } = (error ?? {}) as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  const realPath = path && jail.contains(path) && !path.endsWith('.mcpkit-tmp') ? path : undefined;
  const displayPath = realPath ? jail.toDisplayPath(realPath) : requestedPath;
  const description =
    code === 'ENOENT'
      ? `not found${realPath ? suggestSimilarPath(jail, realPath) : ''}`
      : (ERROR_DESCRIPTIONS[code] ?? `${syscall} failed with ${code}`);
  return new Refusal(`${displayPath}: ${description}`, { cause: error });
}

const normalizeName = (name: string) =>
  toLatin1Name(name)
    .normalize('NFKC')
    .replace(/\s/g, ' ')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toLowerCase();

/** Names can look identical and differ: accents have two forms, and screenshot names have a narrow space. */
function suggestSimilarPath(jail: Jail, missingPath: string): string {
  let candidate = dirname(missingPath);
  while (jail.contains(candidate) && !existsSync(candidate)) candidate = dirname(candidate);
  for (const segment of getRelativePath(candidate, missingPath).split('/')) {
    if (!candidate.isWellFormed()) break;
    if (!jail.contains(candidate) || statSync(candidate).size > MAX_INLINE_DIRECTORY_BYTES) return '';
    const name = normalizeName(segment);
    const similarEntry = tryReadDirectory(candidate)?.find((entry) => normalizeName(entry.name) === name);
    if (!similarEntry || similarEntry.isSymbolicLink()) return '';
    candidate = joinName(candidate, similarEntry.name);
  }
  if (candidate === missingPath || jail.findDenial(candidate)) return '';
  const displayPath = jail.toDisplayPath(candidate);
  if (!displayPath.isWellFormed()) return `. ${JSON.stringify(displayPath)} ${NON_UTF8_NAME}`;
  const escaped = JSON.stringify(displayPath).replace(
    /[^ -~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `. Did you mean ${escaped}${escaped === `"${displayPath}"` ? '' : ` (${displayPath})`}?`;
}
