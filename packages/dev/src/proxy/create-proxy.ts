import { type ConnectAllOptions, connectAll, type MultiServerConnection, type Target } from '@mcpkit/client';
import { CONNECT_ALL_OPTIONS } from '@mcpkit/client/internal';
import { createServer, type Server } from '@mcpkit/server';
import { UsageError } from '@mcpkit/wire';
import { assertKnownOptions } from '@mcpkit/wire/internal';
import {
  createCapabilityFilter,
  createForwardingHandlers,
  getServerIdentity,
  relayListChanges,
} from './forwarding.ts';

/** The options of `createProxy`: those of `connectAll`, and a tool filter. */
export interface ProxyOptions extends ConnectAllOptions {
  /** Serves only these tools, named as the proxy lists them, and no resources or prompts. */
  only?: readonly string[] | undefined;
}

/** A server that forwards to upstream servers. `await using` calls `close`. */
export interface ProxyServer extends AsyncDisposable {
  /** The server to pass to `serve` or `serveHttp`. */
  server: Server;
  /** Closes the upstream connections, which ends their child processes. */
  close(): Promise<void>;
}

/**
 * Creates one server that forwards to `targets`. With several targets, tools are named `SERVER__TOOL`. Rejects if no
 * target is reachable, and with a `UsageError` if `only` names an unknown tool.
 */
export async function createProxy(
  targets: Readonly<Record<string, Target>>,
  options: ProxyOptions = {},
): Promise<ProxyServer> {
  assertKnownOptions('createProxy', options, { ...CONNECT_ALL_OPTIONS, only: true });
  const { only, ...connectOptions } = options;
  connectOptions.prefix ??= Object.keys(targets).length > 1;
  const upstream = await connectAll(targets, connectOptions);
  try {
    if (only) await assertToolsExist(upstream, only);
  } catch (error) {
    await upstream.close();
    throw error;
  }
  const server = createServer({
    ...getServerIdentity(upstream),
    handlers: createForwardingHandlers((_context, send) => send(upstream), only),
    middleware: [createCapabilityFilter(() => upstream, { hasFixedLists: true })],
  });
  relayListChanges(upstream, server);
  return { server, close: upstream.close, [Symbol.asyncDispose]: upstream.close };
}

async function assertToolsExist(upstream: MultiServerConnection, only: readonly string[]): Promise<void> {
  const toolNames = (await upstream.listTools()).map(({ name }) => name);
  for (const toolName of only) {
    if (toolNames.includes(toolName)) continue;
    // The tools of a disconnected server are unknown.
    if (upstream.servers.some(({ name, connection }) => !connection && toolName.startsWith(`${name}__`)))
      continue;
    throw new UsageError(
      `--only names "${toolName}", which no server has. Available tools: ${toolNames.join(', ')}`,
    );
  }
}
