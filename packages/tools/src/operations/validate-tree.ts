import { accessSync, constants, lstatSync, type Stats } from 'node:fs';
import { Refusal } from '@mcpkit/schema';
import { defineOperation } from '../execution/operation.ts';
import { assertHardLinksWritable, assertNoDeniedHardLink } from '../fs/hard-links.ts';
import { assertNotReadOnly } from '../fs/stats.ts';
import { readDirectory, toSystemPath } from '../jail/file-names.ts';
import { joinName } from '../jail/paths.ts';

/** `source` and `destination` are real paths. `modify` changes `source` in place, and not its descendants. */
type ValidationArgs = { source: string; destination?: string; action: 'copy' | 'move' | 'remove' | 'modify' };

export interface TreeEntry {
  /** The path after `source`: empty for `source` itself, and otherwise starting with a separator. */
  suffix: string;
  type: 'file' | 'directory' | 'symlink' | 'special';
  mode: number;
}

/** Lists a tree, parents first. Throws unless `action` is allowed on every entry, at its old and new path. */
export const validateTree = defineOperation('validateTree', (args: ValidationArgs, context) => {
  const { source, destination, action } = args;
  const { jail } = context;
  const entries: TreeEntry[] = [];
  const pendingPaths = [source];
  for (let realPath = pendingPaths.pop(); realPath !== undefined; realPath = pendingPaths.pop()) {
    context.currentPath = realPath;
    const suffix = realPath.slice(source.length);
    const displayPath = jail.toDisplayPath(realPath);
    jail.assertAllowed(realPath, displayPath, action !== 'copy');
    const stats = lstatSync(toSystemPath(realPath));
    const type = getEntryType(stats);
    const newPath = destination && destination + suffix;
    if (newPath) jail.assertAllowed(newPath, jail.toDisplayPath(newPath), true, type === 'symlink');
    if (action === 'copy' && type === 'special')
      throw new Refusal(`${displayPath} is a pipe, socket or device, which cannot be copied`);
    if (action === 'remove' || (action === 'move' && realPath === source))
      assertNotReadOnly(stats, displayPath);
    // Removing or renaming one hard link neither discloses nor modifies the file.
    if (action === 'copy') assertNoDeniedHardLink(context, realPath, stats);
    else if (action === 'modify') assertHardLinksWritable(context, realPath, stats);
    else if (type === 'symlink') jail.assertNotUsedByDenyRule(realPath);
    entries.push({ suffix, type, mode: stats.mode & 0o777 });
    if (type !== 'directory' || action === 'modify') continue;
    context.requireWorker();
    const children = readDirectory(realPath);
    if (action === 'remove' && children.length > 0) accessSync(toSystemPath(realPath), constants.W_OK);
    for (const { name } of children) pendingPaths.push(joinName(realPath, name));
  }
  return entries;
});

function getEntryType(stats: Stats): TreeEntry['type'] {
  if (stats.isSymbolicLink()) return 'symlink';
  return stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : 'special';
}
