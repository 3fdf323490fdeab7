import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { getDescriptorLimit } from '@mcpkit/platform/descriptors';

/** Descriptors that connections may not use, so that tools can still open files and start threads. */
const MAX_RESERVED_DESCRIPTORS = 256;
const MAX_PIPELINED_REQUESTS = 1000;

type RequestListener = (request: IncomingMessage, response: ServerResponse) => void;

/**
 * Passes the requests of `listener` to `handle`, one at a time for each connection, so that a client that pipelines
 * without reading has only one response in memory. At the descriptor limit, a new connection replaces an idle one.
 */
export function limitConnections(listener: Server, handle: RequestListener): void {
  const descriptorLimit = getDescriptorLimit();
  const maxConnections = descriptorLimit - Math.min(MAX_RESERVED_DESCRIPTORS, descriptorLimit / 2);
  /** Oldest first. */
  const connections = new Map<Socket, { lastResponse?: ServerResponse; pipelinedCount: number }>();
  /** The connections that have sent no request yet, which are the first to be closed. */
  const unusedSockets = new Set<Socket>();

  function removeSocket(socket: Socket): void {
    connections.delete(socket);
    unusedSockets.delete(socket);
  }

  function findIdleSocket(): Socket | undefined {
    const [oldestUnusedSocket] = unusedSockets;
    return (
      oldestUnusedSocket ??
      connections.entries().find(([, { lastResponse }]) => lastResponse?.writableFinished)?.[0]
    );
  }

  listener.on('connection', (socket: Socket) => {
    const evicted = connections.size >= maxConnections ? (findIdleSocket() ?? socket) : undefined;
    connections.set(socket, { pipelinedCount: 0 });
    unusedSockets.add(socket);
    socket.on('close', () => removeSocket(socket));
    if (!evicted) return;
    removeSocket(evicted);
    evicted.destroy();
  });

  listener.on('request', (request, response) => {
    const { socket } = request;
    const connection = connections.get(socket) ?? { pipelinedCount: 0 };
    if (!connection.lastResponse) unusedSockets.delete(socket);
    connection.lastResponse = response;
    // A response has no socket while an earlier one on its connection is unfinished.
    if (response.socket !== null) return handle(request, response);
    if (++connection.pipelinedCount > MAX_PIPELINED_REQUESTS) socket.destroy();
    response.once('socket', () => {
      connection.pipelinedCount--;
      handle(request, response);
    });
  });
}
