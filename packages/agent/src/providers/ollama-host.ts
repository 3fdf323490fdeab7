import { isIPv6 } from 'node:net';

// The variable is also the server's bind address, and Windows cannot connect to a wildcard address.
const WILDCARD_DESTINATIONS = new Map([
  ['', '127.0.0.1'],
  ['0.0.0.0', '127.0.0.1'],
  ['[::]', '[::1]'],
]);

/** Converts a value of `OLLAMA_HOST` to a base URL without a trailing slash, by the same rules as Ollama. */
export function parseOllamaHost(value = ''): string {
  const trimmed = value
    .trim()
    .replace(/^["']+|["']+$/g, '')
    .trim();
  const address = trimmed === 'ollama.com' ? 'https://ollama.com' : trimmed;
  const [, scheme, authority = '', path = ''] = /^(?:([a-z]+):\/\/)?([^/]*)(.*)$/is.exec(address) ?? [];
  const defaultPort = scheme === undefined ? 11434 : scheme.toLowerCase() === 'https' ? 443 : 80;
  const bracketed = isIPv6(authority) ? `[${authority}]` : authority;
  const [, host = '', port = ''] = /^(\[.*\]|[^:]*):?(.*)$/s.exec(bracketed) ?? [];
  const resolvedPort = /^\d+$/.test(port) && Number(port) <= 65_535 ? port : defaultPort;
  return `${scheme ?? 'http'}://${WILDCARD_DESTINATIONS.get(host) ?? host}:${resolvedPort}${path.replace(/\/+$/, '')}`;
}
