import { copyFileSync, lstatSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { UsageError } from '@mcpkit/wire';
import { assertKnownOptions } from '@mcpkit/wire/internal';
import { generateProjectFiles, generateServerSource } from './templates.ts';

/** The options of `scaffold`. */
export interface ScaffoldOptions {
  /** Writes a directory `NAME` with a manifest and a test, instead of one file. */
  project?: boolean | undefined;
}

/**
 * Writes a new server `NAME.ts` for the last segment of `namePath`, and returns the file's path. Throws a `UsageError`
 * if the name is invalid or the path exists.
 */
export function scaffold(namePath: string, options: ScaffoldOptions = {}): string {
  assertKnownOptions('scaffold', options, { project: true });
  const { project = false } = options;
  const name = basename(namePath, '.ts');
  if (!/^[A-Za-z][\w-]{0,63}$/.test(name)) {
    throw new UsageError(
      `Invalid server name "${name}". Use up to 64 letters, digits, _ and -, starting with a letter.`,
    );
  }
  const path = join(dirname(namePath), project ? name : `${name}.ts`);
  if (lstatSync(path, { throwIfNoEntry: false }))
    throw new UsageError(`${path} already exists. Choose another name.`);
  mkdirSync(dirname(path), { recursive: true });
  if (!project) {
    writeFileSync(path, generateServerSource(name), { flag: 'wx' });
    return path;
  }
  mkdirSync(path);
  for (const [file, text] of Object.entries(generateProjectFiles(name, vendorLibraries(path))))
    writeFileSync(join(path, file), text);
  return join(path, `${name}.ts`);
}

/** Copies the unpublished mcpkit tarballs into `vendor/`, and maps each package name to its dependency specifier. */
function vendorLibraries(projectDirectory: string): Record<string, string> {
  const tarballDirectory = fileURLToPath(new URL('./packs', import.meta.url));
  mkdirSync(join(projectDirectory, 'vendor'));
  const specifiers: Record<string, string> = {};
  for (const file of readdirSync(tarballDirectory)) {
    copyFileSync(join(tarballDirectory, file), join(projectDirectory, 'vendor', file));
    specifiers[`@mcpkit/${file.split('-')[1]}`] = `file:vendor/${file}`;
  }
  return specifiers;
}
