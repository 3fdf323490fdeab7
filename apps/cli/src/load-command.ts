import type { Command, RawCommand } from './arguments/options.ts';

type CommandLoaders = Record<string, () => Promise<{ default: Command | RawCommand }>>;

/** These commands load a user's files or start sibling programs, so each is built as an ES module of its own. */
export const AUTHORING_COMMANDS = ['new', 'run', 'build', 'doctor', 'types', 'install', 'proxy'];

/** Loads the command `name` from the build output beside this file. */
export async function loadCommand(name: string): Promise<Command | RawCommand> {
  const module = AUTHORING_COMMANDS.includes(name)
    ? await import(new URL(`${name}.js`, import.meta.url).href)
    : await loadCommandBundle(import.meta.url).loaders[name]?.();
  return module.default;
}

/**
 * Runs `commands.cjs`, the bundle of all other commands, with the V8 code cache that the build wrote beside it.
 * V8 ignores a cache from another version of Node.
 */
export function loadCommandBundle(baseUrl: string | URL) {
  const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');
  const { Script } = process.getBuiltinModule('node:vm');
  const { createRequire } = process.getBuiltinModule('node:module');
  const bundleUrl = new URL('commands.cjs', baseUrl);
  const cacheUrl = new URL('commands.cache', baseUrl);
  const script = new Script(`(function(module,require,bundleUrl){${readFileSync(bundleUrl, 'utf8')}\n})`, {
    filename: bundleUrl.href,
    cachedData: existsSync(cacheUrl) ? readFileSync(cacheUrl) : undefined,
  });
  const module = { exports: {} as { COMMAND_LOADERS: CommandLoaders } };
  script.runInThisContext()(module, createRequire(bundleUrl), bundleUrl.href);
  return { loaders: module.exports.COMMAND_LOADERS, script, cacheUrl };
}
