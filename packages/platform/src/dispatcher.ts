import { readFileSync } from 'node:fs';
import { createSecureContext, rootCertificates, type SecureContext } from 'node:tls';
import { UsageError } from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';
import undici, { type Dispatcher } from 'undici';

/** A proxy would resolve these hosts to itself, so they bypass it. */
const LOOPBACK = 'localhost,127.0.0.1,[::1]';

/**
 * A pool of connections that follows the environment's proxy and CA settings. The caller destroys it.
 * `targetUrl` is the only URL that it will serve; `signal` aborts sockets that are still connecting.
 * Throws a `UsageError` if a proxy or CA variable is invalid.
 */
export function createDispatcher(targetUrl?: URL, signal?: AbortSignal): Dispatcher {
  const noProxy = getVariable('no_proxy').trim();
  const httpProxy = getProxyUrl('http_proxy');
  // Parsing a bundle of certificates takes tens of milliseconds.
  const isCleartext = targetUrl?.protocol === 'http:' && !httpProxy.startsWith('https:');
  const socketOptions = { signal, secureContext: isCleartext ? undefined : loadSecureContext() };
  return new undici.EnvHttpProxyAgent({
    httpProxy,
    httpsProxy: getProxyUrl('https_proxy'),
    noProxy: noProxy.split(/[\s,]+/).includes('*') ? '*' : `${noProxy},${LOOPBACK}`,
    // Many proxies allow a tunnel to port 443 only.
    proxyTunnel: false,
    requestTls: socketOptions,
    proxyTls: socketOptions,
    // Requests have their own timeouts, and a stream may be idle for hours.
    headersTimeout: 0,
    bodyTimeout: 0,
  });
}

/** `fetch`, with the same proxy and CA settings as `createDispatcher`. */
export async function fetchThroughProxy(url: string | URL, init?: RequestInit): Promise<Response> {
  const dispatcher = createDispatcher();
  try {
    return (await undici.fetch(url, { ...(init as object), dispatcher })) as unknown as Response;
  } finally {
    // This waits for the body to be read.
    dispatcher.close().catch(() => {});
  }
}

function getVariable(lowerCaseName: string): string {
  return process.env[lowerCaseName] || process.env[lowerCaseName.toUpperCase()] || '';
}

function getProxyUrl(name: string): string {
  const fallback = getVariable('all_proxy');
  const value = getVariable(name) || (/^socks/i.test(fallback) ? '' : fallback);
  if (!value) return '';
  const url = value.includes('://') ? value : `http://${value}`;
  if (URL.canParse(url) && /^(?:https?|socks5?):/i.test(url)) return url;
  throw new UsageError(`${name.toUpperCase()} must be a URL such as http://proxy:3128.`);
}

/** Node reads `NODE_EXTRA_CA_CERTS` itself, but an explicit `ca` list replaces those certificates. */
function loadSecureContext(): SecureContext | undefined {
  if (!process.env.SSL_CERT_FILE) return undefined;
  const certificates = ['SSL_CERT_FILE', 'NODE_EXTRA_CA_CERTS'].flatMap((name) => {
    const path = process.env[name];
    try {
      return path ? [readFileSync(path, 'utf8')] : [];
    } catch (cause) {
      throw new UsageError(`Cannot read the file in ${name}: ${getErrorMessage(cause)}`, {
        cause,
      });
    }
  });
  return createSecureContext({ ca: [...rootCertificates, ...certificates] });
}
