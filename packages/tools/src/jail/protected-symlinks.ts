import { tryReadDirectory } from './file-names.ts';
import { getRelativePath, isWithin, joinName, tryResolveSymlinks } from './paths.ts';
import { findCommandSource, findSecretName } from './rules.ts';

/** A symlink with a protected name, such as `.ssh` to `dotfiles/ssh`. Its target gets the same protection. */
export interface ProtectedSymlink {
  symlink: string;
  target: string;
}

/** Scans only the top level of each root and of its dot-directories, so that startup needs no tree walk. */
export function findProtectedSymlinks(roots: readonly string[]): ProtectedSymlink[] {
  function scanDirectory(root: string, directory: string): ProtectedSymlink[] {
    return (tryReadDirectory(directory) ?? []).flatMap((entry) => {
      const symlink = joinName(directory, entry.name);
      if (directory === root && entry.isDirectory() && entry.name.startsWith('.'))
        return scanDirectory(root, symlink);
      if (!entry.isSymbolicLink()) return [];
      if (!findSecretName(symlink, getRelativePath(root, symlink)) && !findCommandSource(symlink, true))
        return [];
      const target = tryResolveSymlinks(root, symlink)?.realPath;
      return target && !roots.some((otherRoot) => isWithin(target, otherRoot)) ? [{ symlink, target }] : [];
    });
  }
  return roots.flatMap((root) => scanDirectory(root, root));
}
