// Hosts use different field names for the same settings. This converts any host's entry to a `ServerEntry`.

import type { JsonObject } from '@mcpkit/wire';
import { formatSuggestion, isObject } from '@mcpkit/wire/internal';
import type { ToolFilters, UrlEntry } from '../types.ts';
import type { ServerEntry } from './types.ts';

/** A validation error in one field of an entry. */
export class EntryError extends Error {
  readonly field: string;

  constructor(field: string, message: string) {
    super(message);
    this.field = field;
  }
}

const HTTP_TRANSPORT_NAME = /^(?:sse|http|streamable[-_]?http)$/i;

/** Each filter, with every host's name for it. */
const FILTER_FIELDS = {
  includeTools: ['includeTools', 'enabled_tools', 'enabledTools', 'allowedTools', 'tools'],
  excludeTools: ['excludeTools', 'disabled_tools', 'disabledTools', 'blockedTools'],
};

export function isDisabled(rawEntry: unknown): boolean {
  return isObject(rawEntry) && (rawEntry.disabled === true || rawEntry.enabled === false);
}

export function readEntry(rawEntry: unknown): ServerEntry {
  if (!isObject(rawEntry)) throw new EntryError('', 'it must be an object with a "command" or a "url"');
  for (const field of ['disabled', 'enabled']) {
    if (typeof (rawEntry[field] ?? true) !== 'boolean')
      throw new EntryError(field, `"${field}" must be true or false`);
  }
  return { ...readTarget(rawEntry), ...readToolFilters(rawEntry) };
}

function readToolFilters(rawEntry: JsonObject): ToolFilters {
  const filterNames = Object.values(FILTER_FIELDS).flat();
  // Other unknown fields belong to some host, but a misspelled filter would leave its tools enabled.
  for (const field of Object.keys(rawEntry)) {
    const hint =
      /tool.?.?$/i.test(field) &&
      Array.isArray(rawEntry[field]) &&
      !filterNames.includes(field) &&
      formatSuggestion(field, filterNames);
    if (hint) throw new EntryError(field, `"${field}" is not a tool filter.${hint}`);
  }
  // Codex's `tools` is a table of settings for each tool, not a filter.
  const isSet = (field: string) =>
    (rawEntry[field] ?? undefined) !== undefined && (field !== 'tools' || Array.isArray(rawEntry.tools));
  const [includeField, conflictingField] = FILTER_FIELDS.includeTools.filter(isSet);
  if (conflictingField)
    throw new EntryError(
      conflictingField,
      `"${includeField}" and "${conflictingField}" are the same filter; keep one`,
    );
  const excludeTools = FILTER_FIELDS.excludeTools.flatMap((field) => readStringList(rawEntry, field));
  return {
    ...(includeField && { includeTools: readStringList(rawEntry, includeField) }),
    ...(excludeTools.length > 0 && { excludeTools }),
  };
}

function readTarget(rawEntry: JsonObject): ServerEntry {
  const transportField = 'transport' in rawEntry ? 'transport' : 'type';
  const transportName = readString(rawEntry, transportField);
  const url =
    readString(rawEntry, 'httpUrl') ?? readString(rawEntry, 'url') ?? readString(rawEntry, 'serverUrl');
  if (transportName === 'ws')
    throw new EntryError(
      transportField,
      'WebSocket is not a transport of the protocol; use stdio, http or sse',
    );
  if (url !== undefined) return readUrlEntry(rawEntry, url, transportName);
  if (transportName && HTTP_TRANSPORT_NAME.test(transportName))
    throw new EntryError(
      transportField,
      `"${transportName}" needs a "url"; add one, or remove "${transportField}"`,
    );

  // Zed's older files nest the command's fields under `command`.
  const commandFields = isObject(rawEntry.command)
    ? { ...rawEntry.command, command: rawEntry.command.path }
    : rawEntry;
  const command = readString(commandFields, 'command');
  if (!command) throw new EntryError('command', 'it needs a "command" or a "url"');
  const inheritedVariables = readStringList(rawEntry, 'env_vars').map((name) => [name, `\${env:${name}:-}`]);
  const cwd = readString(rawEntry, 'cwd');
  return {
    command,
    args: readStringList(commandFields, 'args'),
    env: { ...Object.fromEntries(inheritedVariables), ...readStringMap(commandFields, 'env') },
    ...(cwd && { cwd }),
  };
}

function readUrlEntry(rawEntry: JsonObject, url: string, transportName: string | undefined): UrlEntry {
  const tokenVariable = readString(rawEntry, 'bearer_token_env_var');
  const variableHeaders = Object.entries(readStringMap(rawEntry, 'env_http_headers')).map(
    ([header, name]) => [header, `\${env:${name}}`],
  );
  const headers = {
    ...(tokenVariable && { Authorization: `Bearer \${env:${tokenVariable}}` }),
    ...Object.fromEntries(variableHeaders),
    ...readStringMap(rawEntry, 'http_headers'),
    ...readStringMap(rawEntry, 'headers'),
  };
  const rawOAuth = [rawEntry.oauth, rawEntry.auth].find(isObject) ?? {};
  const oauth = Object.entries({
    clientId: readString(rawOAuth, 'clientId') ?? readString(rawOAuth, 'CLIENT_ID'),
    clientSecret: readString(rawOAuth, 'clientSecret') ?? readString(rawOAuth, 'CLIENT_SECRET'),
    scope: readString(rawOAuth, 'scope') ?? (readStringList(rawOAuth, 'scopes').join(' ') || undefined),
    grant: readString(rawOAuth, 'grant'),
    callbackPort: typeof rawOAuth.callbackPort === 'number' ? rawOAuth.callbackPort : undefined,
  }).filter(([, value]) => value !== undefined);
  return {
    url,
    headers,
    ...(transportName?.toLowerCase() === 'sse' && { transport: 'sse' }),
    ...(oauth.length > 0 && { oauth: Object.fromEntries(oauth) }),
  };
}

export function readString(rawEntry: JsonObject, field: string): string | undefined {
  const value = rawEntry[field] ?? undefined;
  if (value === undefined || typeof value === 'string') return value;
  throw new EntryError(field, `"${field}" must be a string`);
}

/** Ports and flags are often unquoted. A fraction or an unsafe integer would not convert back to its source text. */
function coerceToString(value: unknown, field: string): string {
  if (typeof value === 'string' || typeof value === 'boolean' || Number.isSafeInteger(value))
    return String(value);
  throw new EntryError(field, `each value in "${field}" must be a string; put it in quotes`);
}

function readStringList(rawEntry: JsonObject, field: string): string[] {
  const value = rawEntry[field] ?? [];
  if (!Array.isArray(value)) throw new EntryError(field, `"${field}" must be a list of strings`);
  return value.map((item) => coerceToString(item, field));
}

function readStringMap(rawEntry: JsonObject, field: string): Record<string, string> {
  const value = rawEntry[field] ?? {};
  if (!isObject(value)) throw new EntryError(field, `"${field}" must be an object of strings`);
  return Object.fromEntries(
    Object.entries(value).flatMap(([name, item]) =>
      item === null ? [] : [[name, coerceToString(item, field)]],
    ),
  );
}
