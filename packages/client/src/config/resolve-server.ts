import { existsSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { getInheritedEnvironment } from '@mcpkit/platform/environment';
import { UsageError } from '@mcpkit/wire';
import {
  assertKnownOptions,
  formatSuggestion,
  getErrorMessage,
  type OptionNames,
} from '@mcpkit/wire/internal';
import type { Target } from '../types.ts';
import { loadConfig } from './load-config.ts';
import { getTrustStatus, type TrustStatus, trustConfig } from './trust.ts';
import { type Config, ConfigError } from './types.ts';

/** The options of `resolveServer` and `resolveServers`. */
export interface ResolveOptions {
  /** A name in the config, a URL, a script's path or a command line. Default: the config's only server. */
  server?: string;
  /** Default: the file that `loadConfig` finds. */
  configPath?: string;
  /** Asked before a config from the current directory is used, unless it is trusted. `true` is recorded. Default: reject. */
  confirmConfig?(config: Config, status: Exclude<TrustStatus, 'trusted'>): boolean | Promise<boolean>;
  /** The application's own server, selected by its `name`, or by default if there is no config. */
  builtIn?: { name: string; createTarget(): Target | Promise<Target> };
  /** The target for the script at `path`, or `undefined` to start it with the interpreter for its extension. */
  getScriptTarget?(path: string): Target | undefined;
  /** Receives each config or entry that is skipped. */
  onWarning?(message: string): void;
  /** What error messages call `server`, such as `--server`. */
  serverOptionName?: string;
}

interface ConfigUsage {
  /** The config that was read, if any. */
  config: Config | undefined;
  /** Whether the servers come from `config`. */
  isFromConfig: boolean;
  /** Whether an agent should ask before it runs a tool. Only a trusted config can make it false. */
  confirmTools: boolean;
}

/** One server, for `connect`. `name` is its name in the config. */
export type ResolvedServer = ConfigUsage & { target: Target; name?: string };
/** All usable servers of a config, for `connectAll`. */
export type ResolvedServerSet = ConfigUsage & { targets: Record<string, Target> };

const RESOLVE_OPTIONS: OptionNames<ResolveOptions> = {
  server: true,
  configPath: true,
  confirmConfig: true,
  builtIn: true,
  getScriptTarget: true,
  onWarning: true,
  serverOptionName: true,
};
const INTERPRETERS = new Map([
  ...['.ts', '.mts', '.js', '.mjs', '.cjs'].map((extension) => [extension, process.execPath] as const),
  ['.py', process.platform === 'win32' ? 'python' : 'python3'],
  ['.pl', 'perl'],
]);
const HTTP_URL = /^https?:\/\//i;
const BARE_NAME = /^[^\s/\\:]+$/;

/**
 * Turns what a user typed into a target, as `mcpkit -s` does. It starts nothing.
 * Rejects with a `ConfigError` for an unusable config or entry, and with a `UsageError` for an untrusted config or a
 * `server` that is unknown or ambiguous.
 */
export function resolveServer(options: ResolveOptions = {}): Promise<ResolvedServer> {
  return resolveSelection(options, false) as Promise<ResolvedServer>;
}

/** Like `resolveServer`, but without `server` it selects every server of a config that has several. */
export function resolveServers(options: ResolveOptions = {}): Promise<ResolvedServer | ResolvedServerSet> {
  return resolveSelection(options, true);
}

async function resolveSelection(options: ResolveOptions, allowMultiple: boolean) {
  assertKnownOptions(allowMultiple ? 'resolveServers' : 'resolveServer', options, RESOLVE_OPTIONS);
  const { server, configPath, serverOptionName: optionName = 'the option "server"' } = options;
  const isUrlOrScript = server !== undefined && (HTTP_URL.test(server) || isScript(server));
  // An agent needs the config's confirmTools even for a URL or a script.
  const config =
    isUrlOrScript && !configPath && !allowMultiple ? undefined : await findConfig(options, isUrlOrScript);
  // A config that was only discovered cannot redefine a URL or a script.
  const isConfigName = (!isUrlOrScript || configPath) && config?.entries.some(({ name }) => name === server);
  if (config?.entries.length && (server === undefined || isConfigName)) {
    const selection =
      server === undefined
        ? selectDefault(config, allowMultiple, optionName, options)
        : selectEntry(config, server);
    await requireTrust(config, options);
    return { ...selection, config, isFromConfig: true, confirmTools: config.confirmTools };
  }
  if (config && configPath && server === undefined)
    throw new ConfigError(`${config.path} has no servers. Add one under "mcpServers", or use ${optionName}.`);
  const confirmTools = !config || config.confirmTools || getTrustStatus(config) !== 'trusted';
  return {
    target: await createTarget(config, optionName, options),
    config,
    isFromConfig: false,
    confirmTools,
  };
}

/** An unreadable config is an error only if it was named, or if `server` could refer to it. */
async function findConfig(
  { server, configPath, builtIn, onWarning }: ResolveOptions,
  isUrlOrScript: boolean,
) {
  try {
    return await loadConfig({ path: configPath });
  } catch (error) {
    const mayNeedConfig =
      server === undefined || (!isUrlOrScript && server !== builtIn?.name && BARE_NAME.test(server));
    if (configPath || mayNeedConfig) throw error;
    if (!isUrlOrScript) onWarning?.(`Skipped a config that cannot be read. ${getErrorMessage(error)}`);
    return undefined;
  }
}

async function requireTrust(config: Config, { confirmConfig, onWarning }: ResolveOptions): Promise<void> {
  const status = getTrustStatus(config);
  if (status === 'trusted') return;
  if ((await confirmConfig?.(config, status)) !== true)
    throw new UsageError(
      `${config.path} is not trusted. Read it, then call trustConfig() or pass it as configPath.`,
    );
  await trustConfig(config).catch((error) =>
    onWarning?.(`Trusted for this run only. ${getErrorMessage(error)}`),
  );
}

function selectEntry(config: Config, name: string) {
  const target = config.servers[name];
  if (target) return { target, name };
  const entry = config.entries.find((candidate) => candidate.name === name);
  throw (
    entry?.error ??
    new ConfigError(`${config.path}:${entry?.line}: server "${name}" is disabled. Enable it there to use it.`)
  );
}

function selectDefault(
  config: Config,
  allowMultiple: boolean,
  optionName: string,
  { onWarning }: ResolveOptions,
) {
  // A broken entry is counted: otherwise an unset variable would send the call to another server.
  const enabledEntries = config.entries.filter(({ disabled }) => !disabled);
  const names = [...new Set(enabledEntries.map(({ name }) => name))];
  if (names[0] === undefined) throw new ConfigError(`${config.path}: every server is disabled. Enable one.`);
  if (names.length === 1) return selectEntry(config, names[0]);
  if (!allowMultiple)
    throw new UsageError(
      `${config.path} has several servers. Choose one with ${optionName}: ${names.join(', ')}.`,
    );
  const errorMessages = enabledEntries.flatMap(({ error }) => error?.message ?? []);
  if (Object.keys(config.servers).length === 0) throw new ConfigError(errorMessages.join('\n'));
  for (const message of errorMessages) onWarning?.(`Left out: ${message}`);
  return { targets: config.servers };
}

function isScript(server: string): boolean {
  return INTERPRETERS.has(extname(server)) && existsSync(server);
}

/** The target for a `server` that is not an entry of `config`. */
async function createTarget(
  config: Config | undefined,
  optionName: string,
  options: ResolveOptions,
): Promise<Target> {
  const { builtIn, server = builtIn?.name, getScriptTarget } = options;
  if (server === undefined)
    throw new UsageError(`No config with a server was found. Name one with ${optionName}.`);
  if (server === builtIn?.name) return builtIn.createTarget();
  if (/^(stdio|https?):/i.test(server)) return server;
  const command = INTERPRETERS.get(extname(server));
  if (command && existsSync(server))
    return getScriptTarget?.(server) ?? { command, args: [resolve(server)], env: getInheritedEnvironment() };
  if (command && !/\s/.test(server))
    throw new UsageError(`There is no script at ${resolve(server)}. Check the path given to ${optionName}.`);
  if (!config || !BARE_NAME.test(server)) return server;
  // A bare name that is not a program was meant as the name of an entry.
  const { default: which } = await import('which');
  if (await which(server, { nothrow: true })) return server;
  const names = [...config.entries.map(({ name }) => name), ...(builtIn ? [builtIn.name] : [])];
  const hint = formatSuggestion(server, names) || ` Choose one of ${names.join(', ')}.`;
  throw new UsageError(`"${server}" is neither a server in ${config.path} nor a program on the PATH.${hint}`);
}
