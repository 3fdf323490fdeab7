import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { getConfigDirectory } from '@mcpkit/platform/paths';
import { UsageError } from '@mcpkit/wire';

interface Host {
  title: string;
  /** The user's config: a path relative to the home directory, or a function that returns an absolute one. */
  userConfig: string | (() => string);
  /** The per-project config, relative to the project's root, if the host has one. */
  projectConfig?: string;
  /** The top-level key that maps names to servers. Default: `mcpServers`. */
  serversKey?: string;
  /** The `type` of an entry, if the host requires one. */
  entryType?: 'stdio';
  /** Matches a variable reference that the host expands. Default: `${`. */
  variablePattern?: RegExp;
}

const HOSTS: Record<string, Host> = {
  'claude-desktop': { title: 'Claude Desktop', userConfig: getClaudeDesktopConfigPath },
  'claude-code': {
    title: 'Claude Code',
    userConfig: '.claude.json',
    projectConfig: '.mcp.json',
    entryType: 'stdio',
  },
  cursor: { title: 'Cursor', userConfig: '.cursor/mcp.json', projectConfig: '.cursor/mcp.json' },
  vscode: {
    title: 'VS Code',
    userConfig: () => resolveAppDataPath('Code/User/mcp.json'),
    projectConfig: '.vscode/mcp.json',
    serversKey: 'servers',
    entryType: 'stdio',
  },
  gemini: {
    title: 'Gemini CLI',
    userConfig: '.gemini/settings.json',
    projectConfig: '.gemini/settings.json',
    variablePattern: /\$[{\w]/,
  },
  windsurf: { title: 'Windsurf', userConfig: '.codeium/windsurf/mcp_config.json' },
  zed: {
    title: 'Zed',
    userConfig: getZedConfigPath,
    projectConfig: '.zed/settings.json',
    serversKey: 'context_servers',
  },
};

export function getHost(name: string): Host {
  if (Object.hasOwn(HOSTS, name)) return HOSTS[name] as Host;
  throw new UsageError(`Unknown host "${name}". Choose one of ${Object.keys(HOSTS).join(', ')}.`);
}

export function getConfigPath({ title, userConfig, projectConfig }: Host, isProject: boolean): string {
  if (!isProject) return typeof userConfig === 'string' ? join(homedir(), userConfig) : userConfig();
  if (projectConfig) return resolve(projectConfig);
  throw new UsageError(`${title} has no per-project config. Omit --project.`);
}

function resolveAppDataPath(path: string): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support', path);
  if (process.platform !== 'win32') return join(getConfigDirectory(), path);
  return join(process.env.APPDATA ?? join(homedir(), 'AppData/Roaming'), path);
}

function getZedConfigPath(): string {
  if (process.platform === 'darwin') return join(homedir(), '.config/zed/settings.json');
  return resolveAppDataPath(process.platform === 'win32' ? 'Zed/settings.json' : 'zed/settings.json');
}

/** The Microsoft Store edition reads a private copy of the roaming directory. */
function getClaudeDesktopConfigPath(): string {
  const file = 'Claude/claude_desktop_config.json';
  const storeRoot = join(process.env.LOCALAPPDATA ?? '', 'Packages');
  const packageNames = process.platform === 'win32' && existsSync(storeRoot) ? readdirSync(storeRoot) : [];
  const packageName = packageNames.find((name) => name.startsWith('Claude_'));
  return packageName ? join(storeRoot, packageName, 'LocalCache/Roaming', file) : resolveAppDataPath(file);
}
