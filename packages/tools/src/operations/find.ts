import { statSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { expandHome } from '@mcpkit/platform/paths';
import { Refusal } from '@mcpkit/schema';
import picomatch from 'picomatch';
import { defineScan, type OperationContext } from '../execution/operation.ts';
import { getSymlinkTarget } from '../fs/stats.ts';
import type { Jail } from '../jail/jail.ts';
import { joinName } from '../jail/paths.ts';
import { quoteUnprintable } from '../output.ts';
import { compileGlob, createFileFilter } from '../search/globs.ts';
import {
  addOutputLine,
  createSkippedEntries,
  type OutputLines,
  type SkippedEntries,
} from '../search/results.ts';
import { type WalkEntry, walkTree } from '../search/walk.ts';

type FindArgs = { path?: string; pattern?: string; max_depth?: number; include_ignored?: boolean };
type GlobArgs = { path?: string; pattern: string };
type PathList = SkippedEntries & OutputLines;

const createPathList = (): PathList => ({ ...createSkippedEntries(), lines: [], outputLength: 0 });

function resolveDirectory(jail: Jail, path = '.'): string {
  const realPath = jail.resolve(path);
  if (statSync(realPath).isDirectory()) return realPath;
  throw new Refusal(`${path} is a file; path must be the directory to search`);
}

function addPath(paths: PathList, { realPath, dirent }: WalkEntry, context: OperationContext): boolean {
  const displayPath = context.jail.toDisplayPath(realPath) + (dirent.isDirectory() ? '/' : '');
  return addOutputLine(paths, displayPath, quoteUnprintable(displayPath), context.maxOutput);
}

export const findFiles = defineScan('findFiles', createPathList, (args: FindArgs, context, paths) => {
  const { path, pattern, max_depth: maxDepth, include_ignored: includeIgnored } = args;
  const options = { skipped: paths, filter: createFileFilter(pattern), includeIgnored, maxDepth };
  walkTree(resolveDirectory(context.jail, path), context, options, (entry) => {
    const { realPath, dirent } = entry;
    const target = dirent.isSymbolicLink() ? getSymlinkTarget(context.jail, realPath)?.stats : dirent;
    return !target?.isFile() || addPath(paths, entry, context);
  });
});

export const matchGlob = defineScan('matchGlob', createPathList, (args: GlobArgs, context, paths) => {
  const { jail } = context;
  const matchesFiles = !args.pattern.endsWith('/');
  const { base, glob } = splitGlob(expandHome(args.pattern.replace(/(?<=.)\/$/, '')), jail);
  // Resolved by the jail, so that `../*` and `/etc/*` are rejected like any other path.
  const start = jail.resolve(isAbsolute(base) ? base : joinName(resolveDirectory(jail, args.path), base));
  if (!statSync(start, { throwIfNoEntry: false })?.isDirectory()) return;

  const isMatch = compileGlob(glob);
  const filter = ({ relativePath, dirent }: WalkEntry) =>
    (matchesFiles || dirent.isDirectory()) && isMatch(relativePath);
  // A glob without `**` names each level explicitly, so it also matches ignored paths.
  const depthOptions = glob.includes('**') ? {} : { includeIgnored: true, maxDepth: glob.split('/').length };
  walkTree(start, context, { skipped: paths, filter, ...depthOptions }, (entry) => {
    if (entry.dirent.isSymbolicLink() && !getSymlinkTarget(jail, entry.realPath)) return true;
    return addPath(paths, entry, context);
  });
});

/** Splits `pattern` into its literal leading directories and the glob that follows them. */
function splitGlob(pattern: string, jail: Jail): { base: string; glob: string } {
  // The path of a root may contain glob syntax, as "Dropbox (Work)" does.
  const root = jail.config.roots.find((candidate) => pattern.startsWith(`${candidate}/`));
  if (root) {
    const { base, glob } = splitGlob(pattern.slice(root.length).replace(/^\/+/, ''), jail);
    return { base: joinName(root, base), glob };
  }
  const scanned = picomatch.scan(pattern, { unescape: true });
  if (scanned.negated) return { base: '', glob: pattern };
  if (scanned.glob) return scanned;
  const nameStart = pattern.lastIndexOf('/') + 1;
  return { base: pattern.slice(0, nameStart), glob: pattern.slice(nameStart) };
}
