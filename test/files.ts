import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Creates a directory that contains `tree` and is removed when the current test ends. Returns its real path. */
export function createTemporaryDirectory(tree = {}, parentDirectory = tmpdir()) {
  const directory = realpathSync(mkdtempSync(join(parentDirectory, 'mcpkit-')));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  writeTree(directory, tree);
  return directory;
}

/** Writes `{ path: content }` below `directory`. A path that ends in `/` is a directory; `{ link }` is a symlink. */
export function writeTree(directory, tree) {
  mkdirSync(directory, { recursive: true });
  for (const [path, content] of Object.entries(tree)) {
    const absolutePath = join(directory, path);
    mkdirSync(path.endsWith('/') ? absolutePath : dirname(absolutePath), { recursive: true });
    if (typeof content === 'object' && content?.link) symlinkSync(content.link, absolutePath);
    else if (!path.endsWith('/')) writeFileSync(absolutePath, content);
  }
}
