import { constants, renameSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Refusal } from '@mcpkit/schema';
import { type Call, runOperation } from '../execution/run.ts';
import { trackSymlinkChange } from '../execution/symlink-changes.ts';
import { assertContainsNoRoot, assertReplaceable, tryLstat } from '../fs/stats.ts';
import { isWithin } from '../jail/paths.ts';
import { type TreeEntry, validateTree } from '../operations/validate-tree.ts';
import { createAtomically, syncPath, withParentDirectories, writeFileAtomically } from './atomic-write.ts';
import { runWithFileLocks, runWithPathLock } from './locks.ts';
import { copyTree, removeTree } from './trees.ts';

type TransferArgs = { source: string; destination: string; overwrite?: boolean };

const isSymlink = ({ type }: TreeEntry) => type === 'symlink';

export function copyPath(args: TransferArgs, call: Call): Promise<string> {
  const { jail } = call;
  const resolvePaths = () =>
    [jail.resolve(args.source), jail.resolve(args.destination, { isWrite: true })] as const;
  return runWithPathLock(resolvePaths, call, (source, destination) =>
    runWithFileLocks([destination], call, async () => {
      const entries = await runOperation(validateTree, { source, destination, action: 'copy' }, call);
      const previousStats = checkDestination(source, destination, entries, args);
      await trackSymlinkChange(entries.some(isSymlink), () =>
        previousStats
          ? writeFileAtomically(destination, args.destination, previousStats, (_, temporaryPath) =>
              copyFile(source, temporaryPath, constants.COPYFILE_FICLONE),
            )
          : createAtomically(destination, args.destination, previousStats, (temporaryPath) =>
              copyTree(source, temporaryPath, entries, call.toolContext?.signal),
            ),
      );
      return `Copied ${args.source} to ${args.destination}`;
    }),
  );
}

export function movePath(args: TransferArgs, call: Call): Promise<string> {
  const { jail } = call;
  const resolveOptions = { followsLastSymlink: false, isWrite: true };
  const resolvePaths = () =>
    [jail.resolve(args.source, resolveOptions), jail.resolve(args.destination, resolveOptions)] as const;
  return runWithPathLock(resolvePaths, call, (source, destination) =>
    runWithFileLocks([source, destination], call, async () => {
      assertContainsNoRoot(jail, source, args.source);
      const entries = await runOperation(validateTree, { source, destination, action: 'move' }, call);
      const previousStats = checkDestination(source, destination, entries, args);
      if (previousStats?.isSymbolicLink()) jail.assertNotUsedByDenyRule(destination);
      await trackSymlinkChange(entries.some(isSymlink), async () => {
        try {
          // Synchronous, so that the rename cannot occur between the check and the open of a read on this thread.
          await withParentDirectories(destination, () => renameSync(source, destination));
        } catch (error) {
          if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw error;
          await createAtomically(destination, args.destination, previousStats, (temporaryPath) =>
            copyTree(source, temporaryPath, entries, call.toolContext?.signal, true),
          );
          // Not cancellable, since the copy is already complete.
          await removeTree(source, entries);
        }
      });
      await syncPath(dirname(source));
      return `Moved ${args.source} to ${args.destination}`;
    }),
  );
}

/** Throws unless the destination is free or may be replaced. Returns the stats of the file to replace, if any. */
function checkDestination(source: string, destination: string, entries: TreeEntry[], args: TransferArgs) {
  const displayPath = args.destination;
  if (isWithin(source, destination))
    throw new Refusal(`${displayPath} is ${args.source} itself, or is inside it`);
  const stats = tryLstat(destination);
  const isSourceDirectory = entries[0]?.type === 'directory';
  if (!stats && (isSourceDirectory || !/[/\\]$/.test(displayPath))) return undefined;
  if (!stats || stats.isDirectory())
    throw new Refusal(
      `${displayPath} is a directory, which is never replaced; destination must be the full new path, including the name`,
    );
  if (!args.overwrite) throw new Refusal(`${displayPath} already exists; pass overwrite: true to replace it`);
  if (isSourceDirectory) throw new Refusal(`${displayPath} is a file, which a directory cannot replace`);
  if (!stats.isSymbolicLink()) assertReplaceable(destination, stats, displayPath);
  return stats;
}
