import { REDACTED } from '@mcpkit/platform/redact';
import type { ServerEntry } from './types.ts';

const SECRET_NAME = /key|token|secret|pass|pwd|auth|credential|cookie|bearer|header|^-H$|(?:^|[-_])pat$/i;
const VARIABLE_REFERENCE = /^(?:Bearer |Basic )?\$\{[^}]+\}$/;
const URL_IN_TEXT = /([a-z][a-z\d+.-]{0,30}:\/\/)(?:(\S*)@)?([^\s?#]*)(\S*)/gi;
// A name that precedes a value within one argument: NAME=value, "Name: value", or --name value.
const NAMED_VALUE = /(?<![\w-])(?:([\w-]+)["']?(?:=|:(?!\/\/))\s*|(-[\w-]+)\s+)/g;
const KNOWN_TOKEN = /\b(?:sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|hf|ntn)[-_][\w-]{8,}/g;
const LONG_TOKEN = /[\w+=-]{20,}/g;

/**
 * A copy of `entry` that is safe to display. Values of `env` and `headers` are always masked; other text is masked
 * where it resembles a secret.
 */
export function maskEntry(entry: ServerEntry): ServerEntry {
  if (!('url' in entry)) {
    const args = (entry.args ?? []).map((arg, index, allArgs) =>
      isSecretFlag(allArgs[index - 1]) && !arg.startsWith('--') ? maskValue(arg) : maskText(arg),
    );
    return { ...entry, command: maskText(entry.command), args, env: maskValues(entry.env) };
  }
  const oauth = entry.oauth || {};
  return {
    ...entry,
    url: maskUrl(entry.url),
    headers: maskValues(entry.headers),
    ...(oauth.clientSecret && { oauth: { ...oauth, clientSecret: maskValue(oauth.clientSecret) } }),
  };
}

/** `url` with its credentials, query values and anything that resembles a token masked. */
export function maskUrl(url: string): string {
  return maskTokens(maskUrlParts(url));
}

function isSecretFlag(token = ''): boolean {
  return /^-[\w-]+$/.test(token) && SECRET_NAME.test(token);
}

function maskValues(values: Readonly<Record<string, string>> = {}): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, maskValue(value)]));
}

/** A variable's name is not secret, but its default may be. */
function maskValue(value: string): string {
  return VARIABLE_REFERENCE.test(value) ? maskDefaults(value) : REDACTED;
}

function maskDefaults(text: string): string {
  return text.replace(/:-(?:[^{}]+\}(?![^{]*\})|.+\})/gs, `:-${REDACTED}}`);
}

function maskText(rawText: string): string {
  const text = maskUrlParts(rawText);
  const secretMatch = [...text.matchAll(NAMED_VALUE)].find(([, name, flag]) =>
    SECRET_NAME.test(name ?? flag ?? ''),
  );
  if (!secretMatch) return maskTokens(text);
  const valueIndex = secretMatch.index + secretMatch[0].length;
  return maskTokens(text.slice(0, valueIndex)) + maskValue(text.slice(valueIndex));
}

function maskUrlParts(text: string): string {
  return maskDefaults(text).replace(URL_IN_TEXT, (_, scheme, user, hostAndPath, query: string) => {
    const maskedQuery = query.replace(
      /([?&#])([^=&#]*=)?([^&#]*)/g,
      (_part, separator, name = '', value) => separator + name + maskValue(value),
    );
    return `${scheme}${user === undefined ? '' : `${REDACTED}@`}${hostAndPath}${maskedQuery}`;
  });
}

function maskTokens(text: string): string {
  const looksRandom = (token: string) => (token.match(/\d[a-z]|[a-z]\d|[a-z][A-Z]/g)?.length ?? 0) >= 3;
  return text
    .replace(KNOWN_TOKEN, REDACTED)
    .replace(LONG_TOKEN, (token) => (looksRandom(token) ? REDACTED : token));
}
