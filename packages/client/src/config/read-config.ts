import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { expandHome } from '@mcpkit/platform/paths';
import { readTextFile } from '@mcpkit/platform/text-file';
import type { JsonObject } from '@mcpkit/wire';
import { escapeControlCharacters, getErrorMessage, isObject } from '@mcpkit/wire/internal';
import { parseCommandTarget } from '../command-line.ts';
import { parseDocument } from './parse-document.ts';
import { EntryError, isDisabled, readEntry, readString } from './read-entry.ts';
import { type Config, type ConfigEntry, ConfigError, type LoadOptions, type ServerEntry } from './types.ts';
import { expandVariables, replaceVariables, type VariableContext } from './variables.ts';

const SERVER_KEYS = [['mcpServers'], ['servers'], ['context_servers'], ['mcp_servers'], ['mcp', 'servers']];

export async function readConfig(
  path: string,
  source: Config['source'],
  options: Required<Omit<LoadOptions, 'path'>>,
): Promise<Config> {
  const content = readConfigText(path);
  const { value: root, getLineNumber } = await parseDocument(path, content);
  const createConfigError = (keys: string[], message: string) =>
    new ConfigError(escapeControlCharacters(`${path}:${getLineNumber(keys)}: ${message}`));
  if (!isObject(root)) throw createConfigError([], 'expected an object such as { "mcpServers": { ... } }');
  const { confirmTools = true } = root;
  if (typeof confirmTools !== 'boolean')
    throw createConfigError(['confirmTools'], '"confirmTools" must be true or false');

  const { cwd, home, env } = options;
  const workspace = getWorkspaceDirectory(path, cwd, home);
  const context = { env, home, workspace, allowsBareVariables: basename(dirname(path)) === '.gemini' };
  const servers: Config['servers'] = Object.create(null);
  const entries: ConfigEntry[] = [];
  // Claude Code keeps a project's own servers under its path; they take precedence over the global ones.
  for (const keys of [['projects', cwd, 'mcpServers'], ...SERVER_KEYS]) {
    const section =
      keys.reduce<unknown>((parent, key) => (isObject(parent) ? parent[key] : undefined), root) ?? {};
    if (!isObject(section))
      throw createConfigError(keys, `"${keys.at(-1)}" must be an object with an entry for each server`);
    for (const [name, rawEntry] of Object.entries(section)) {
      const entry: ConfigEntry = {
        name,
        line: getLineNumber([...keys, name]),
        disabled: isDisabled(rawEntry),
      };
      try {
        const duplicate = entries.find((other) => other.name === name);
        if (duplicate)
          throw new Error(`the one on line ${duplicate.line} has that name, and is used; rename one`);
        entry.written = readEntry(rawEntry);
        if (!entry.disabled) servers[name] = expandEntry(entry.written, rawEntry as JsonObject, context);
      } catch (error) {
        const field = error instanceof EntryError ? [error.field] : [];
        const message = `server "${name}": ${getErrorMessage(error)}`;
        entry.error = createConfigError([...keys, name, ...field], message);
      }
      entries.push(entry);
    }
  }
  return { path, source, text: content, confirmTools, servers, entries };
}

function readConfigText(path: string): string {
  try {
    return readTextFile(path);
  } catch (cause) {
    throw new ConfigError(escapeControlCharacters(`Config: ${getErrorMessage(cause)}`), { cause });
  }
}

/** The project that contains the file, directly or in a host's directory such as `.vscode`; `cwd` for a per-user file. */
function getWorkspaceDirectory(path: string, cwd: string, home: string): string {
  const directory = dirname(path);
  const projectDirectory = /^\.(?:vscode|cursor|gemini|zed|codex)$/.test(basename(directory))
    ? dirname(directory)
    : directory;
  const isUserConfig =
    projectDirectory === home ||
    /^[/\\](?:\.\w+|Library|AppData)(?:[/\\]|$)/.test(projectDirectory.replace(home, ''));
  return isUserConfig ? cwd : projectDirectory;
}

function expandEntry(written: ServerEntry, rawEntry: JsonObject, context: VariableContext): ServerEntry {
  const { home, workspace } = context;
  const expandField = <T>(field: string, value: T, transform = (expanded: string) => expanded): T => {
    try {
      return mapStrings(value, (text) => transform(expandVariables(text, context))) as T;
    } catch (error) {
      throw new EntryError(field, getErrorMessage(error));
    }
  };
  const expandPath = (expanded: string) => expandHome(expanded, home);
  const resolveInWorkspace = (expanded: string) => resolve(workspace, expandPath(expanded));

  if ('url' in written) {
    const url = expandField('url', written.url);
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
      throw new EntryError('url', '"url" must be an http:// or https:// URL');
    return {
      ...written,
      url,
      headers: expandField('headers', written.headers),
      ...(written.oauth && { oauth: expandField('oauth', written.oauth) }),
    };
  }
  const envFile = expandField('envFile', readString(rawEntry, 'envFile'), (expanded) =>
    readTextFile(resolveInWorkspace(expanded)),
  );
  const env = {
    ...(envFile && (parseEnv(envFile) as Record<string, string>)),
    ...expandField('env', written.env),
  };
  const command = expandField('command', written.command, expandPath);
  const cwd = written.cwd && { cwd: expandField('cwd', written.cwd, resolveInWorkspace) };
  // Some hosts take a complete command line as the command.
  if (rawEntry.args === undefined && /^[\w.-]+ /.test(written.command) && !existsSync(command)) {
    const commandLine = parseCommandTarget(
      replaceVariables(written.command, (reference, braced) =>
        braced === undefined ? reference : `'${reference}'`,
      ),
    );
    const args = expandField('command', commandLine.args);
    return { ...written, command: commandLine.command, args, env, ...cwd };
  }
  return { ...written, command, args: expandField('args', written.args, expandPath), env, ...cwd };
}

function mapStrings(value: unknown, transform: (text: string) => string): unknown {
  if (typeof value === 'string') return transform(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, transform));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapStrings(item, transform)]));
}
