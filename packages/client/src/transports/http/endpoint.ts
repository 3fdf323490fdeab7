import { validateHeaderName, validateHeaderValue } from 'node:http';
import { unescape as percentDecode } from 'node:querystring';
import type { JsonObject } from '@mcpkit/wire';
import { escapeControlCharacters, isObject } from '@mcpkit/wire/internal';
import { createTargetError } from '../../errors.ts';
import { createAuthorizer, mergeOAuthOptions } from '../../oauth/authorizer.ts';
import type { Authorizer } from '../../oauth/types.ts';
import { CLIENT_INFO, type Settings } from '../../options.ts';
import { fetchThroughProxy } from './dispatcher.ts';

export type HeaderMap = Record<string, string>;

/** A server's URL and credentials, shared by all the transports of one connection. */
export interface Endpoint {
  /** Without userinfo. */
  url: URL;
  /** By lower-case name. */
  headers: HeaderMap;
  authorizer: Authorizer | undefined;
  /** Values to redact from error messages. */
  secrets: string[];
  prefersSse: boolean;
}

/** Headers that control message framing, which only the HTTP library can set correctly. */
const FRAMING_HEADER = /^(?:connection|content-length|expect|keep-alive|transfer-encoding|upgrade)$/i;

/** Validates an entry that has a `url`, and merges it with `settings`. */
export function resolveEndpoint(entry: JsonObject, settings: Settings): Endpoint {
  const url = typeof entry.url === 'string' && URL.parse(entry.url);
  if (!url || !/^https?:$/.test(url.protocol))
    throw createTargetError('The URL is not valid. Expected one such as https://example.com/mcp.');
  const { transport = 'http' } = entry;
  if (transport !== 'http' && transport !== 'sse')
    throw createTargetError('"transport" must be "http" or "sse".');

  const password = percentDecode(url.password);
  const userinfo = `${percentDecode(url.username)}:${password}`;
  const headers = {
    ...(userinfo !== ':' && { authorization: `Basic ${Buffer.from(userinfo).toString('base64')}` }),
    ...normalizeHeaders(entry.headers),
    ...normalizeHeaders(settings.headers),
  };
  const headerValues = Object.values(headers).flatMap((value) => [value, value.replace(/^\S+ +/, '')]);
  const secrets = [...headerValues, password || userinfo.slice(0, -1), ...url.searchParams.values()];
  url.username = url.password = url.hash = '';

  const oauthOptions = mergeOAuthOptions(isObject(entry.oauth) && entry.oauth, settings.oauth);
  const usesOAuth = (settings.oauth ?? entry.oauth) !== false && headers.authorization === undefined;
  return {
    url,
    headers: { 'user-agent': `${CLIENT_INFO.name}/${CLIENT_INFO.version}`, ...headers },
    authorizer: usesOAuth ? createAuthorizer(url.href, oauthOptions, fetchThroughProxy) : undefined,
    secrets,
    prefersSse: transport === 'sse',
  };
}

function normalizeHeaders(rawHeaders: unknown = {}): HeaderMap {
  if (!isObject(rawHeaders)) throw createTargetError('"headers" must map names to strings.');
  const headers: HeaderMap = {};
  for (const [name, value] of Object.entries(rawHeaders)) {
    // A complete header line passed as the name would otherwise reveal its value.
    const label = `The header "${escapeControlCharacters(name.replace(/[:=\s].*/s, '...'))}"`;
    if (typeof value !== 'string') throw createTargetError(`${label} must be a string.`);
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value.trim());
    } catch {
      throw createTargetError(`${label} has a character that HTTP does not allow, such as a line break.`);
    }
    if (FRAMING_HEADER.test(name)) throw createTargetError(`${label} is set by the client. Remove it.`);
    headers[name.toLowerCase()] = value.trim();
  }
  return headers;
}
