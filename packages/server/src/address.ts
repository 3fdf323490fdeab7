import { assertField } from '@mcpkit/schema/internal';

const ADDRESS = /^(?:(?:\[(.+)\]|([^:]*)):)?(\d{1,5})$/;

/** Parses `PORT` or `HOST:PORT`, with an IPv6 address in brackets. Throws a `TypeError` for anything else. */
export function parseAddress(address: string | number): { host?: string; port: number } {
  const [, ipv6Address, hostName, port] = ADDRESS.exec(String(address).trim()) ?? [];
  const expected = 'PORT or HOST:PORT, such as 8080 or 0.0.0.0:8080';
  assertField(Number(port) <= 65_535, 'the HTTP address', expected, address);
  return { host: ipv6Address ?? (hostName || undefined), port: Number(port) };
}
