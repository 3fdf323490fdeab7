// The jail's rules match paths, but a file with several hard links has other paths, which only a scan can find.
import { lstatSync, type Stats } from 'node:fs';
import { Refusal } from '@mcpkit/schema';
import { toSystemPath, tryReadDirectory } from '../jail/file-names.ts';
import type { Jail } from '../jail/jail.ts';
import { joinName } from '../jail/paths.ts';
import type { FileContext } from './context.ts';

const getInodeKey = ({ dev, ino }: Stats) => `${dev}:${ino}`;

/** Describes the rule that denies another hard link to this file; `undefined` if none does. */
export function findHardLinkDenial(context: FileContext, stats: Stats): string | undefined {
  const { allowSecrets, deny } = context.jail.config;
  if (stats.nlink < 2 || !stats.isFile() || (allowSecrets && deny.length === 0)) return undefined;
  context.requireWorker();
  context.deniedInodes ??= findDeniedInodes(context.jail);
  return context.deniedInodes.get(getInodeKey(stats));
}

export function assertNoDeniedHardLink(context: FileContext, realPath: string, stats: Stats): void {
  const denial = findHardLinkDenial(context, stats);
  if (!denial) return;
  const displayPath = context.jail.toDisplayPath(realPath);
  throw new Refusal(`${displayPath} is a hard link to a file that is denied by ${denial}`);
}

/** An in-place change affects every hard link of a file, so each must be inside the roots and writable. */
export function assertHardLinksWritable(
  { jail, requireWorker }: FileContext,
  realPath: string,
  stats: Stats,
) {
  if (stats.nlink < 2 || !stats.isFile()) return;
  requireWorker();
  const displayPath = jail.toDisplayPath(realPath);
  const linkPaths = new Set<string>();
  for (const path of listAllFiles(jail)) {
    const otherStats = lstatSync(toSystemPath(path), { throwIfNoEntry: false });
    if (!otherStats || getInodeKey(otherStats) !== getInodeKey(stats)) continue;
    jail.assertAllowed(path, `${displayPath} is a hard link to a file that`, true);
    if (linkPaths.add(path).size === stats.nlink) return;
  }
  throw new Refusal(
    `${displayPath} has a hard link outside the roots, which would change with it; copy it, and change the copy`,
  );
}

function findDeniedInodes(jail: Jail): Map<string, string> {
  const denials = new Map<string, string>();
  for (const realPath of listAllFiles(jail)) {
    const denial = jail.findDenial(realPath);
    const stats = denial && lstatSync(toSystemPath(realPath), { throwIfNoEntry: false });
    if (stats) denials.set(getInodeKey(stats), denial);
  }
  return denials;
}

/** Yields every regular file in the roots, including denied ones. */
function* listAllFiles(jail: Jail): Generator<string> {
  const directories = [...jail.config.roots];
  for (let directory = directories.pop(); directory !== undefined; directory = directories.pop()) {
    for (const entry of tryReadDirectory(directory) ?? []) {
      if (entry.isDirectory()) directories.push(joinName(directory, entry.name));
      else if (entry.isFile()) yield joinName(directory, entry.name);
    }
  }
}
