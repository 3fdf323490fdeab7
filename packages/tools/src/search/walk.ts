import type { Dirent } from 'node:fs';
import type { FileContext } from '../fs/context.ts';
import { tryReadDirectory } from '../jail/file-names.ts';
import { joinName } from '../jail/paths.ts';
import {
  enterDirectory,
  type IgnoreRules,
  isIgnored,
  loadAncestorRules,
  readGitignore,
} from './gitignore.ts';
import { recordUnreadable, type SkippedEntries } from './results.ts';

export interface WalkEntry {
  realPath: string;
  /** Relative to the start directory, with forward slashes. */
  relativePath: string;
  dirent: Dirent;
}

interface WalkOptions {
  /** Receives the entries that the walk skips. */
  skipped: SkippedEntries;
  /** Selects the entries to visit. A file that it rejects never counts as skipped. */
  filter(entry: WalkEntry): boolean;
  /** Whether this worker visits and counts an entry, when several share a walk. All enter every directory. */
  isInPartition?(entry: WalkEntry): boolean;
  includeIgnored?: boolean;
  /** 1 visits only the entries of the start directory. */
  maxDepth?: number;
}

/**
 * Visits the descendants of `start` in sorted path order, until `visit` returns `false`.
 * Never follows a symlink, and prunes denied and ignored directories without reading them.
 */
export function walkTree(
  start: string,
  context: FileContext,
  options: WalkOptions,
  visit: (entry: WalkEntry) => boolean,
): void {
  const { jail } = context;
  const { skipped, filter, isInPartition, includeIgnored, maxDepth = Infinity } = options;

  function walkDirectory(
    directory: string,
    prefix: string,
    parentRules: IgnoreRules,
    depth: number,
  ): boolean {
    context.currentPath = directory;
    const dirents = tryReadDirectory(directory);
    if (!dirents) {
      recordUnreadable(skipped, jail.toDisplayPath(directory));
      return true;
    }
    const usesGitignore = !includeIgnored && dirents.some(({ name }) => name === '.gitignore');
    const rules = enterDirectory(
      parentRules,
      directory,
      usesGitignore ? readGitignore(context, directory) : '',
    );
    for (const dirent of sortByPath(dirents)) {
      const realPath = joinName(directory, dirent.name);
      const entry = { realPath, relativePath: prefix + dirent.name, dirent };
      const isDirectory = dirent.isDirectory();
      const isAssigned = isInPartition?.(entry) ?? true;
      const shouldVisit = isAssigned && filter(entry);
      const shouldDescend = isDirectory && depth < maxDepth;
      if (!shouldVisit && !shouldDescend) continue;
      if (jail.findDenial(realPath)) {
        if (isAssigned) skipped.deniedCount++;
      } else if (!includeIgnored && (dirent.name === '.git' || isIgnored(rules, realPath, isDirectory))) {
        if (isAssigned) skipped.ignoredCount++;
      } else {
        if (shouldVisit && !visit(entry)) return false;
        if (shouldDescend && !walkDirectory(realPath, `${entry.relativePath}/`, rules, depth + 1))
          return false;
      }
    }
    return true;
  }

  walkDirectory(start, '', includeIgnored ? [] : loadAncestorRules(context, start), 1);
}

/** A directory sorts with a trailing slash, as the paths of its descendants do. */
function sortByPath(dirents: Dirent[]): Dirent[] {
  const keyed = dirents.map((dirent) => ({ key: dirent.name + (dirent.isDirectory() ? '/' : ''), dirent }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ dirent }) => dirent);
}
