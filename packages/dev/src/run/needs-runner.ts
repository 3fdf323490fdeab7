import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const IMPORT_PATTERN = /\b(?:from|import)[\s(]*['"](@mcpkit\/[\w-]+|\.\.?\/[^'"\n]+)/g;

/**
 * Whether `file` cannot run on Node alone: it, or a file that it imports, is TypeScript or imports an mcpkit package
 * that is not installed. Any other file starts faster without `fileTarget`, and exactly as a host starts it.
 */
export function needsRunner(file: string): boolean {
  const paths = new Set([realpathSync(file)]);
  for (const path of paths) {
    if (/\.m?ts$/.test(path)) return true;
    if (!/\.m?js$/.test(path) || !statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    for (const [, specifier = ''] of readFileSync(path, 'utf8').matchAll(IMPORT_PATTERN)) {
      if (specifier.startsWith('.')) paths.add(join(dirname(path), specifier));
      else if (!isInstalled(specifier, dirname(path))) return true;
    }
  }
  return false;
}

function isInstalled(packageName: string, directory: string): boolean {
  if (existsSync(join(directory, 'node_modules', packageName))) return true;
  return directory !== dirname(directory) && isInstalled(packageName, dirname(directory));
}
