import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { assertKnownOptions, type OptionNames } from '@mcpkit/wire/internal';
import type { Config, LoadOptions } from './types.ts';

const LOAD_OPTIONS: OptionNames<LoadOptions> = { path: true, cwd: true, home: true, env: true };

/**
 * Reads a config file: mcpkit's, or another host's. Resolves to `undefined` when none was named and none is found.
 * Throws a `ConfigError` for a file that cannot be read; an invalid entry only gets its own `error`.
 */
export async function loadConfig(options: string | LoadOptions = {}): Promise<Config | undefined> {
  if (typeof options !== 'string') assertKnownOptions('loadConfig', options, LOAD_OPTIONS);
  const {
    path,
    cwd = process.cwd(),
    home = homedir(),
    env = process.env,
  } = typeof options === 'string' ? { path: options } : options;
  const candidates = [
    { path: resolve(cwd, 'server_config.json'), source: 'folder' },
    { path: resolve(cwd, 'mcp-config.json'), source: 'folder' },
    { path: join(home, '.config', 'mcp-cli', 'config.json'), source: 'home' },
  ] as const;
  const configFile =
    path === undefined
      ? candidates.find((candidate) => existsSync(candidate.path))
      : ({ path: resolve(cwd, path), source: 'given' } as const);
  if (!configFile) return undefined;
  // The parsers are loaded only when there is a file.
  const { readConfig } = await import('./read-config.ts');
  return readConfig(configFile.path, configFile.source, { cwd: resolve(cwd), home, env });
}
