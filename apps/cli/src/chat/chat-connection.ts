import type { ResolvedServer, ResolvedServerSet } from '@mcpkit/client';
import { type Connection, connect, connectAll, type MultiServerConnection } from '@mcpkit/client';
import type { ServerOptions } from '../arguments/options.ts';
import { getConnectOptions } from '../connection/connect.ts';
import type { Terminal } from '../terminal/line-input.ts';

/** The connection of a chat, to one server or several. */
export interface ChatConnection extends Omit<MultiServerConnection, 'servers'> {
  /** The instructions of the only server. Absent with several servers. */
  instructions?: string | undefined;
  /** Whether names have the form `SERVER__NAME`. */
  hasPrefixes: boolean;
  /** Whether the server is the built-in stock server, which is the only one that runs in this process. */
  isStock: boolean;
  getStatuses(): { name: string; isConnected: boolean; detail: string }[];
}

export async function connectChatServers(
  resolved: ResolvedServer | ResolvedServerSet,
  options: ServerOptions,
  { input, signal }: Terminal,
): Promise<ChatConnection> {
  if ('targets' in resolved) {
    const multiConnection = await connectAll(resolved.targets, {
      signal,
      onWarning: getConnectOptions(options, input).onWarning,
      optionsFor: (server) => getConnectOptions(options, input, server),
    });
    const getStatuses = () =>
      multiConnection.servers.map(({ name, connection, failure }) =>
        connection
          ? getConnectedStatus(name, connection)
          : { name, isConnected: false, detail: failure ? `down: ${failure.message}` : 'starting' },
      );
    return { ...multiConnection, hasPrefixes: true, isStock: false, getStatuses };
  }
  const connection = await connect(resolved.target, { ...getConnectOptions(options, input), signal });
  const server = resolved.name ?? connection.serverInfo.name;
  return {
    ...connection,
    hasPrefixes: false,
    isStock: isInProcess(resolved.target),
    locate: (name) => ({ server, name }),
    getStatuses: () => [getConnectedStatus(server, connection)],
  };
}

function getConnectedStatus(name: string, { serverInfo }: Connection) {
  return { name, isConnected: true, detail: `${serverInfo.name} ${serverInfo.version}` };
}

function isInProcess(target: ResolvedServer['target']): boolean {
  return typeof target === 'object' && 'connect' in target && typeof target.connect === 'function';
}
