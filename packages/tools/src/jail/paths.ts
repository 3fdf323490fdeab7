import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import platformPath, { dirname, isAbsolute, join, parse, sep } from 'node:path';
import { Refusal } from '@mcpkit/schema';

const SEPARATORS = sep === '/' ? '/' : /[\\/]/;
const MAX_SYMLINKS = 40;

/** `join` for a normalized directory and one name, without the cost of normalizing. */
export function joinName(directory: string, name: string): string {
  return directory.endsWith(sep) ? directory + name : directory + sep + name;
}

/** Whether `path` is `directory` or a descendant of it. Both are absolute and normalized. */
export function isWithin(directory: string, path: string): boolean {
  if (!path.startsWith(directory)) return false;
  return path.length === directory.length || path[directory.length] === sep || directory.endsWith(sep);
}

/**
 * Whether `path` is a Windows UNC or device path on no root's share. It must be rejected unresolved: resolving it connects
 * to the host that it names, and offers that host the user's credentials.
 */
export function isForeignNetworkPath(path: string, roots: readonly string[], platform = platformPath) {
  if (platform.sep === '/' || !/^[\\/](?:[\\/]|\?\?)/.test(path)) return false;
  const getShare = (absolute: string) => platform.parse(platform.resolve(absolute)).root.toLowerCase();
  return /^..[?.][\\/]|^.\?\?/.test(path) || !roots.some((root) => getShare(root) === getShare(path));
}

/** The part of `path` after `directory`, with forward slashes. */
export function getRelativePath(directory: string, path: string): string {
  const relative = path.slice(directory.endsWith(sep) ? directory.length : directory.length + 1);
  return sep === '/' ? relative : relative.replaceAll(sep, '/');
}

/**
 * Resolves `path` as the operating system would, even if it does not exist, and lists the symlinks traversed. Without
 * `followsLastSymlink`, a symlink in the last segment resolves to itself.
 */
export function resolveSymlinks(base: string, path: string, followsLastSymlink: boolean) {
  const absolute = isAbsolute(path) ? path : joinName(base, path);
  if (tryRealpath(absolute) === absolute) return { realPath: absolute, symlinks: [] };

  const symlinks: string[] = [];
  const segments = splitSegments(path);
  let realPath = isAbsolute(path) ? parse(path).root : base;
  for (let segment = segments.shift(); segment !== undefined; segment = segments.shift()) {
    // `realPath` contains no symlink, so `..` is its lexical parent.
    const next = segment === '..' ? dirname(realPath) : join(realPath, segment);
    const type = getEntryType(next);
    if (type !== 'symlink') {
      // Take the canonical name, on file systems that ignore case or have short names.
      realPath = (type === 'other' && tryRealpath(next)) || next;
    } else if (segments.length === 0 && !followsLastSymlink) {
      realPath = next;
    } else {
      if (symlinks.push(next) > MAX_SYMLINKS)
        throw new Refusal(`${path} leads into a cycle of symbolic links`);
      const target = readlinkSync(next);
      segments.unshift(...splitSegments(target));
      if (isAbsolute(target)) realPath = parse(target).root;
    }
  }
  return { realPath, symlinks };
}

/** Returns `undefined` for a symlink cycle, so that a rule with one does not disable the other rules. */
export function tryResolveSymlinks(base: string, path: string) {
  try {
    return resolveSymlinks(base, path, true);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function splitSegments(path: string): string[] {
  return path
    .slice(parse(path).root.length)
    .split(SEPARATORS)
    .filter((segment) => segment !== '' && segment !== '.');
}

function tryRealpath(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** Any failure counts as missing, since an error could disclose what exists outside the roots. */
function getEntryType(path: string): 'symlink' | 'other' | 'missing' {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    return stats ? (stats.isSymbolicLink() ? 'symlink' : 'other') : 'missing';
  } catch {
    return 'missing';
  }
}
