import { homedir } from 'node:os';
import { isAbsolute, join, sep } from 'node:path';

/** Replaces a leading `~` segment of `path` with `home`, by default the user's home directory. */
export function expandHome(path: string, home?: string): string {
  const startsWithTilde = path === '~' || path.startsWith('~/') || path.startsWith(`~${sep}`);
  return startsWithTilde ? (home ?? homedir()) + path.slice(1) : path;
}

/** `$XDG_CONFIG_HOME`, or `~/.config` if that is not an absolute path. */
export function getConfigDirectory(): string {
  const configured = process.env.XDG_CONFIG_HOME ?? '';
  return isAbsolute(configured) ? configured : join(homedir(), '.config');
}

/** A path in mcpkit's directory under `$XDG_CACHE_HOME`, or under `~/.cache` if that is not an absolute path. */
export function getCachePath(...segments: string[]): string {
  const configured = process.env.XDG_CACHE_HOME ?? '';
  return join(isAbsolute(configured) ? configured : join(homedir(), '.cache'), 'mcpkit', ...segments);
}
