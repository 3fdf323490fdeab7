import ignore, { type Ignore } from 'ignore';
import type { FileContext } from '../fs/context.ts';
import { withDescriptor } from '../fs/open-file.ts';
import { getRelativePath, isWithin, joinName } from '../jail/paths.ts';
import { readWindow, sniffFile } from '../text/text-file.ts';

/** The `.gitignore` files that apply in a directory, the nearest first. */
export type IgnoreRules = readonly { directory: string; rules: Ignore }[];

const MAX_IGNORE_BYTES = 1024 * 1024;

export function isIgnored(layers: IgnoreRules, realPath: string, isDirectory: boolean): boolean {
  for (const { directory, rules } of layers) {
    const { ignored, unignored } = rules.test(
      getRelativePath(directory, realPath) + (isDirectory ? '/' : ''),
    );
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The rules inside `directory`. A layer that ignores `directory` itself is dropped, since the walk enters it. */
export function enterDirectory(layers: IgnoreRules, directory: string, gitignoreText?: string): IgnoreRules {
  const inheritedLayers = layers.filter((layer) => !isIgnored([layer], directory, true));
  if (!gitignoreText) return inheritedLayers;
  const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(gitignoreText);
  return [{ directory, rules }, ...inheritedLayers];
}

/** The rules of the directories from the root down to the parent of `startDirectory`. */
export function loadAncestorRules(context: FileContext, startDirectory: string): IgnoreRules {
  let directory = context.jail.config.roots.find((root) => isWithin(root, startDirectory)) ?? startDirectory;
  let layers: IgnoreRules = [];
  for (const segment of getRelativePath(directory, startDirectory).split('/').filter(Boolean)) {
    layers = enterDirectory(layers, directory, readGitignore(context, directory));
    directory = joinName(directory, segment);
  }
  return layers;
}

/** The text of the `.gitignore` in `directory`; `undefined` if there is no readable one. */
export function readGitignore(context: FileContext, directory: string): string | undefined {
  try {
    return withDescriptor(joinName(directory, '.gitignore'), (fd, stats) => {
      if (!stats.isFile()) return undefined;
      const file = sniffFile({ fd, stats, displayPath: '.gitignore', context }, 'utf-8');
      return readWindow(file, 0, MAX_IGNORE_BYTES).text;
    });
  } catch {
    return undefined;
  }
}
