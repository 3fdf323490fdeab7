import { isAbsolute } from 'node:path';
import { expandHome } from '@mcpkit/platform/paths';
import picomatch from 'picomatch';
import { getGlobVariants } from './glob-variants.ts';
import { getRelativePath, isWithin, tryResolveSymlinks } from './paths.ts';
import { foldCase } from './rules.ts';

export interface DenyRule {
  glob: string;
  /** The symlinks in the glob's base directory. Removing one would change which files the rule covers. */
  symlinks: string[];
  matches(realPath: string): boolean;
}

const GLOB_OPTIONS = { dot: true, nocase: true, nonegate: true, flags: 'is' };

/** The rule covers the matches of `glob` and their descendants. A slash in `glob` anchors it to the roots. */
export function compileDenyRule(glob: string, roots: readonly string[]): DenyRule {
  const trimmed = expandHome(glob)
    .replace(/(?<=.)\/+$/, '')
    .normalize();
  const anchored = trimmed.includes('/') ? trimmed.replace(/^\.?\//, '') : `**/${trimmed}`;
  const matchers = roots.map((root) => ({ directory: root, test: compilePrefixMatcher(anchored) }));
  const symlinks: string[] = [];
  if (trimmed.includes('/')) {
    // The base directory may be a symlink or an absolute path, and rules are matched against real paths.
    const { base, glob: remainder } = picomatch.scan(trimmed, { unescape: true });
    for (const root of isAbsolute(trimmed) ? roots.slice(0, 1) : roots) {
      const resolved = tryResolveSymlinks(root, base);
      if (!resolved) continue;
      symlinks.push(...resolved.symlinks);
      matchers.push({
        directory: resolved.realPath,
        test: remainder === '' || remainder === '**' ? () => true : compilePrefixMatcher(remainder),
      });
    }
  }
  const matches = (realPath: string) =>
    matchers.some(({ directory, test }) => {
      if (!isWithin(directory, realPath)) return false;
      const relative = getRelativePath(directory, realPath).normalize();
      const folded = foldCase(relative);
      return test(relative) || (folded !== relative && test(folded));
    });
  return { glob, symlinks, matches };
}

function compilePrefixMatcher(glob: string): (path: string) => boolean {
  const isMatch = picomatch(getGlobVariants(glob), GLOB_OPTIONS);
  return (path) => {
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
      if (isMatch(path.slice(0, end))) return true;
    }
    return false;
  };
}
