import { ErrorCode, RpcError } from '@mcpkit/wire';
import { createTargetError } from '../errors.ts';

/** Qualifies names with a prefix for each server. The mapping does not depend on which servers are connected. */
export class Namespace {
  /** By server name, longest prefix first. */
  readonly #prefixes: Map<string, string>;

  constructor(servers: string[], getPrefix: (server: string) => string) {
    const entries = servers.map((server): [string, string] => [server, getPrefix(server)]);
    this.#prefixes = new Map(entries.sort((a, b) => b[1].length - a[1].length));
    for (const [server, prefix] of entries) {
      const [owner] = entries.find(([, otherPrefix]) => otherPrefix === prefix) ?? [];
      if (owner !== server)
        throw createTargetError(
          `The servers "${owner}" and "${server}" have the same prefix "${prefix}". Rename one.`,
        );
    }
  }

  qualifyName(server: string, name: string): string {
    return this.#prefixes.get(server) + name;
  }

  parseName(qualifiedName: string): { server: string; name: string } {
    for (const [server, prefix] of this.#prefixes)
      if (qualifiedName.startsWith(prefix)) return { server, name: qualifiedName.slice(prefix.length) };
    const prefixList = [...this.#prefixes.values()].join(', ');
    const message = `Unknown name ${qualifiedName.slice(0, 200)}: it must start with one of ${prefixList}`;
    throw new RpcError(ErrorCode.InvalidParams, message);
  }
}

export const getNamePrefix = (server: string) => `${server.replace(/[^\w-]/g, '_')}__`;

/** The prefix extends the scheme, so that a qualified URI is still a URI. */
export const getUriPrefix = (server: string) =>
  `mcp.${server
    .replace(/[^\w-]/g, '_')
    .replace(/[A-Z]/g, (capital) => `.${capital.toLowerCase()}`)
    .replaceAll('_', '.-')}+`;
