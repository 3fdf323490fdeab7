import { assertField } from '@mcpkit/schema/internal';
import { type HttpRequest, type HttpResponse, sendHttpError } from './io.ts';

export interface OriginOptions {
  /** The host names to serve besides localhost, on any port; `'*'` for all. */
  allowedHosts?: readonly string[] | '*';
  /** The origins whose pages may send requests, with CORS; `'*'` for all. Default: none. */
  cors?: readonly string[] | '*';
}

const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];
const HOST = /^(\[[\da-f:.]+\]|[\w.-]+)(?::\d*)?$/;
const IP_ADDRESS = /^(?:\[.*\]|\d+\.\d+\.\d+\.\d+)$/;

const parseHostName = (host: string) => HOST.exec(host.toLowerCase())?.[1];

/**
 * Rejects requests from web pages: those with a foreign `Origin`, and those with a foreign `Host`, as in DNS rebinding.
 * The guard returns whether the request may proceed; if not, it has sent the response.
 * `allowsIpHosts` accepts any IP address as the host, which rebinding cannot produce.
 */
export function createOriginGuard({ allowedHosts = [], cors = [] }: OriginOptions, allowsIpHosts: boolean) {
  for (const [field, list] of Object.entries({ allowedHosts, cors }))
    assertField(list === '*' || Array.isArray(list), field, "an array or '*'", list);
  const allowsAnyHost = allowedHosts.includes('*');
  const allowsAnyOrigin = cors.includes('*');
  const hostNames = new Set<string | undefined>(LOOPBACK_NAMES);
  for (const host of allowsAnyHost ? [] : allowedHosts) {
    const name = parseHostName(host);
    assertField(name !== undefined, 'each of allowedHosts', 'a host name such as "mcp.example.com"', host);
    hostNames.add(name);
  }
  const origins = new Set<string>();
  for (const origin of allowsAnyOrigin ? [] : cors) {
    const url = URL.parse(origin);
    assertField(Boolean(url?.host), 'each of cors', 'an origin such as "https://app.example.com"', origin);
    origins.add(`${url?.protocol}//${url?.host}`);
  }
  let lastAllowedHost: string | undefined;

  function isAllowedHost(host: string): boolean {
    const name = parseHostName(host);
    if (name === undefined) return false;
    return allowsAnyHost || hostNames.has(name) || (allowsIpHosts && IP_ADDRESS.test(name));
  }

  return (request: HttpRequest, response: HttpResponse): boolean => {
    const host = request.header('host') ?? '';
    if (host !== lastAllowedHost && !isAllowedHost(host))
      return deny(response, 'Host', host, 'allowedHosts (MCPKIT_ALLOWED_HOSTS)');
    lastAllowedHost = host;
    const origin = request.header('origin');
    if (origin === undefined) return true;
    if (allowsAnyOrigin || origins.has(origin)) return applyCors(origin, request, response);
    const url = URL.parse(origin);
    return url?.host === host || hostNames.has(url?.hostname) || deny(response, 'Origin', origin, 'cors');
  };
}

function deny(response: HttpResponse, header: string, value: string, option: string): false {
  sendHttpError(response, 403, `${header} "${value.slice(0, 100)}" is not allowed: add it to ${option}`);
  return false;
}

/** Sets the CORS headers. Returns false if the request was a preflight, which is then complete. */
function applyCors(origin: string, request: HttpRequest, response: HttpResponse): boolean {
  response.setHeader('access-control-allow-origin', origin);
  response.setHeader('access-control-expose-headers', 'mcp-session-id, www-authenticate');
  response.setHeader('vary', 'origin');
  if (request.method !== 'OPTIONS') return true;
  response.setHeader('access-control-allow-methods', 'GET, POST, DELETE');
  // Echoed, since tools define their own `Mcp-Param-*` headers.
  response.setHeader('access-control-allow-headers', request.header('access-control-request-headers') ?? '');
  response.setHeader('access-control-max-age', '600');
  response.send(204);
  return false;
}
