import type { ToolSpec } from '@mcpkit/schema';
import { UsageError } from '@mcpkit/wire';
import type { PackOptions } from '../options.ts';
import { createWorkspace } from '../workspace.ts';
import type { ToolFactory } from './define-tool.ts';
import { fsDu, fsExists, fsHash, fsLines, fsReadlink, fsRealpath, fsStat } from './inspect.ts';
import { fsChmod, fsCopy, fsDelete, fsMkdir, fsMove, fsRmdir, fsTouch } from './manage.ts';
import { fsCount, fsHead, fsList, fsRead, fsSlice, fsTail } from './read.ts';
import { fsFind, fsFirstMatch, fsGlob, fsGrep, fsGrepCount } from './search.ts';
import { envGet, shExec, sysInfo, timeNow } from './system.ts';
import { fsAppend, fsReplace, fsWrite } from './write.ts';

const FACTORIES: ToolFactory[] = [
  ...[fsRead, fsHead, fsTail, fsSlice, fsList, fsCount],
  ...[fsGlob, fsFind, fsGrep, fsGrepCount, fsFirstMatch],
  ...[fsStat, fsReadlink, fsRealpath, fsExists, fsDu, fsLines, fsHash],
  ...[fsWrite, fsAppend, fsReplace],
  ...[fsCopy, fsMove, fsDelete, fsRmdir, fsMkdir, fsTouch, fsChmod],
  ...[shExec, envGet, timeNow, sysInfo],
];

/** Returns the names of the 32 stock tools. */
export function names(): string[] {
  return FACTORIES.map(({ toolName }) => toolName);
}

/**
 * Creates the stock tools, confined to `options.root` and filtered by `readonly` and `only`.
 *
 * @throws `UsageError` if an option is invalid or no root exists; `TypeError` for an unknown option.
 */
export function all(options: PackOptions): ToolSpec[] {
  const workspace = createWorkspace(options);
  const { only, readonly } = options;
  const factories = FACTORIES.filter(({ readOnly }) => readOnly || !readonly);
  const invalidName = only?.find((name) => !factories.some(({ toolName }) => toolName === name));
  if (invalidName !== undefined) {
    throw new UsageError(
      names().includes(invalidName)
        ? `only names ${invalidName}, which readonly omits: remove one of the two options`
        : `only names "${invalidName}", which is not a stock tool. The tools are: ${names().join(', ')}`,
    );
  }
  const selected = factories.filter(({ toolName }) => only?.includes(toolName) ?? true);
  return selected.map((factory) => factory.createSpec(workspace));
}
