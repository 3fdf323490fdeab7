import type { Config, ConfigEntry } from '@mcpkit/client';
import { replaceVariables } from '@mcpkit/client/internal';
import { join } from 'shlex';

/** What a config would run, as indented lines. */
export function describeConfig(config: Config): string[] {
  return [
    ...config.entries.flatMap((entry) => describeEntry(entry, config)).map(escapeLineBreaks),
    `  confirmTools: ${config.confirmTools}${config.confirmTools ? '' : ' (a model runs tools without confirmation)'}`,
  ];
}

/** Unmasked, since a mask could hide what runs. A broken entry is included, since setting a variable may repair it. */
function describeEntry({ name, written, disabled }: ConfigEntry, { servers }: Config): string[] {
  if (!written || disabled) return [];
  const formatList = (label: string, names: string[]) =>
    names.length ? `    ${label}: ${names.join(', ')}` : [];
  const variableLine = formatList('reads', [...new Set(listVariables(written))]);
  if ('url' in written)
    return [
      `  ${name}: ${written.url}`,
      formatList('headers', Object.keys(written.headers ?? {})),
      variableLine,
    ].flat();
  const resolvedEntry = servers[name];
  const env = { ...written.env, ...(resolvedEntry && 'env' in resolvedEntry && resolvedEntry.env) };
  return [
    `  ${name}: ${join([written.command, ...(written.args ?? [])])}`,
    formatList('cwd', written.cwd ? [written.cwd] : []),
    formatList('env', Object.keys(env)),
    variableLine,
  ].flat();
}

/** Each outermost `${...}` in the strings of `value`, at any depth. */
function listVariables(value: unknown): string[] {
  if (typeof value !== 'string') return Object.values(value ?? {}).flatMap(listVariables);
  const variables: string[] = [];
  replaceVariables(value, (reference, braced) => {
    if (braced !== undefined) variables.push(reference);
    return reference;
  });
  return variables;
}

/** Line breaks and padding could push a command off the screen. */
function escapeLineBreaks(line: string): string {
  return line.replaceAll('\n', '\\n').replace(/\s{5,}/g, ' ');
}
