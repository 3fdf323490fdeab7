import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface ReceivedRequest {
  /** The JSON-RPC method, or else the HTTP one. */
  method: string;
  id: unknown;
  params: Record<string, unknown> | undefined;
  request: IncomingMessage;
  response: ServerResponse;
}

/** Listens on loopback until the test ends, and returns the host and port. */
export async function listenOnLoopback(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export const createTextResult = (text: string) => ({ content: [{ type: 'text', text }] });
export const formatResponse = (id: unknown, result: object) => JSON.stringify({ jsonrpc: '2.0', id, result });
export const startEventStream = (response: ServerResponse, firstChunk = ':\n\n') =>
  response.writeHead(200, { 'content-type': 'text/event-stream' }).write(firstChunk);

/** A handshake-era server with sessions. `intercept` runs first, and handles a request by returning a value. */
export async function startHttpMock(
  intercept: (request: ReceivedRequest) => unknown = () => {},
  server: Server = createServer(),
) {
  const requests: ReceivedRequest[] = [];
  const sessions = new Set<unknown>();
  server.on('request', async (request, response) => {
    const { method, id, params } = JSON.parse((await text(request)) || '{}');
    const received = { method: method ?? request.method, id, params, request, response };
    requests.push(received);
    if (intercept(received) !== undefined) return;
    const session = request.headers['mcp-session-id'];
    if (method === 'initialize') {
      sessions.add(`s${requests.length}`);
      response.setHeader('mcp-session-id', `s${requests.length}`).end(formatResponse(id, INITIALIZE_RESULT));
    } else if (!sessions.has(session)) response.writeHead(session ? 404 : 400).end();
    else if (id === undefined) response.writeHead(request.method === 'GET' ? 405 : 202).end();
    else response.end(formatResponse(id, createTextResult('done')));
  });
  const host = await listenOnLoopback(server);
  return {
    host,
    url: `http://${host}/mcp`,
    requests,
    sessions,
    getRequests: (method: string) => requests.filter((received) => received.method === method),
  };
}

export const INITIALIZE_RESULT = {
  protocolVersion: '2025-11-25',
  capabilities: { tools: {} },
  serverInfo: { name: 'mock', version: '1' },
};
