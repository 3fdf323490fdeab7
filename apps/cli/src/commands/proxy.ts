import type { Target } from '@mcpkit/client';
import { createProxy, type ProxyServer } from '@mcpkit/dev';
import { serve } from '@mcpkit/server';
import { UsageError } from '@mcpkit/wire';
import { defineCommand, LISTEN_OPTIONS, type ListenOptions, SERVER_OPTIONS } from '../arguments/options.ts';
import { getConnectOptions } from '../connection/connect.ts';
import { selectServers } from '../connection/select-server.ts';
import { runInterruptibly } from '../terminal/interrupt.ts';
import { LineInput } from '../terminal/line-input.ts';

/** The variable that lists, one per line, the configs that a process's ancestor proxies serve. */
const ANCESTORS_VARIABLE = 'MCP_PROXY_ANCESTORS';

const { json: _, ...CONNECT_OPTIONS } = SERVER_OPTIONS;

export default defineCommand({
  options: {
    only: {
      valueName: 'NAMES',
      summary: 'Serve only these tools, such as add,docs__search',
      isRepeatable: true,
      parse: (text: string) => text.split(',').map((name) => name.trim()),
    },
    ...LISTEN_OPTIONS,
    ...CONNECT_OPTIONS,
    timeout: { ...CONNECT_OPTIONS.timeout, summary: 'Wait this long for a response or progress (forever)' },
  },
  examples: ['proxy -c servers.json --http 3000', 'proxy -s https://example.com/mcp --only search'],
  async run({ options }) {
    // On stdio, stdin carries the protocol.
    const input = new LineInput({ allowPrompts: options.http !== undefined });
    const proxy = await runInterruptibly(async (signal) => {
      const resolved = await selectServers(options, { input, signal }).finally(() => input.close());
      const targets =
        'targets' in resolved ? resolved.targets : { [resolved.name ?? 'server']: resolved.target };
      const getUpstreamOptions = (serverName?: string) => ({
        ...getConnectOptions({ timeout: 0, ...options }, input, serverName),
        elicit: undefined,
      });
      return createProxy(addAncestorsVariable(targets, `${resolved.config?.path}#${options.server ?? ''}`), {
        ...getUpstreamOptions(),
        optionsFor: getUpstreamOptions,
        // Omitting a broken server must not rename the other servers' tools.
        prefix: 'targets' in resolved,
        only: options.only?.flat(),
        signal,
      });
    });
    await serveProxy(proxy, options);
  },
});

/** Serves until the client disconnects or a signal arrives, then closes the upstream servers. */
export function serveProxy({ server, close }: ProxyServer, options: ListenOptions): Promise<void> {
  return serve(server, { http: options.http, auth: options['no-auth'] ? false : undefined }).finally(close);
}

/** Prevents the endless recursion of a proxy that is an entry of the config that it serves. */
function addAncestorsVariable(targets: Record<string, Target>, proxyId: string): Record<string, Target> {
  const ancestorIds = process.env[ANCESTORS_VARIABLE]?.split('\n') ?? [];
  if (ancestorIds.includes(proxyId))
    throw new UsageError(
      'This proxy is an entry of the config that it serves. Use a separate config for it.',
    );
  const addVariable = (target: Target) =>
    typeof target === 'object' && 'command' in target
      ? { ...target, env: { ...target.env, [ANCESTORS_VARIABLE]: [...ancestorIds, proxyId].join('\n') } }
      : target;
  return Object.fromEntries(Object.entries(targets).map(([name, target]) => [name, addVariable(target)]));
}
