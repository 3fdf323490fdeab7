import type { Config, Target } from '@mcpkit/client';
import {
  type ResolvedServer,
  type ResolvedServerSet,
  type ResolveOptions,
  resolveServer,
  resolveServers,
} from '@mcpkit/client';
import { fileTarget } from '@mcpkit/dev';
import { needsRunner } from '@mcpkit/dev/internal';
import { UsageError } from '@mcpkit/wire';
import type { ServerOptions } from '../arguments/options.ts';
import type { Terminal } from '../terminal/line-input.ts';
import { printNotice } from '../terminal/output.ts';

/** The server that `options` select. Prompts the user to trust its config if necessary. */
export const selectServer = (options: ServerOptions, terminal: Terminal) =>
  resolveWithPrompt(resolveServer, options, terminal);

/** Like `selectServer`, but without `--server` it selects every server of a config. */
export const selectServers = (options: ServerOptions, terminal: Terminal) =>
  resolveWithPrompt(resolveServers, options, terminal);

export function isUrlTarget(target: Target): boolean {
  return typeof target === 'string' ? /^https?:\/\//i.test(target) : 'url' in target;
}

async function resolveWithPrompt<Resolved extends ResolvedServer | ResolvedServerSet>(
  resolve: (options: ResolveOptions) => Promise<Resolved>,
  { server, config: configPath, header }: ServerOptions,
  terminal: Terminal,
): Promise<Resolved> {
  let hasPrompted = false;
  const resolved = await resolve({
    server,
    configPath,
    serverOptionName: '--server',
    builtIn: {
      name: 'stock',
      createTarget: async () => (await import('@mcpkit/stock-server')).createStockServer(),
    },
    getScriptTarget: (path) => (needsRunner(path) ? fileTarget(path) : undefined),
    onWarning: (message) => printNotice(message, 'yellow'),
    confirmConfig(config, status) {
      hasPrompted = true;
      return promptForTrust(config, status === 'changed', terminal);
    },
  });
  if (header && 'targets' in resolved)
    throw new UsageError('--header would go to several servers. Choose one with --server.');
  if (header && 'target' in resolved && !isUrlTarget(resolved.target))
    throw new UsageError('--header is for a server with a URL. This one is not reached over HTTP.');
  if (resolved.isFromConfig && !hasPrompted) printNotice(`Using ${resolved.config?.path}`, 'dim');
  return resolved;
}

/** Prints what `config` would run, and prompts for confirmation. Throws a `UsageError` unless the user agrees. */
async function promptForTrust(
  config: Config,
  hasChanged: boolean,
  { input, signal }: Terminal,
): Promise<true> {
  if (!input.canPrompt) {
    throw new UsageError(
      `${config.path} ${hasChanged ? 'has changed since it was' : 'is not'} confirmed, so nothing was started. Read it, then run "mcpkit trust" in its directory, or pass it with --config.`,
    );
  }
  printNotice(
    `${config.path} ${hasChanged ? 'has changed since you trusted it' : 'may have come from someone else'}.`,
    'yellow',
  );
  for (const line of (await import('../render/config.ts')).describeConfig(config)) printNotice(line);
  const answer = await input.read('Trust it? [y/N] ', { signal, isQuestion: true });
  if (/^y(es)?$/i.test(answer?.trim() ?? '')) return true;
  throw new UsageError('The config is not trusted, so nothing was started. --server selects another server.');
}
