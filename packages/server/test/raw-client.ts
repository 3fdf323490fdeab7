import { META, STATELESS_REVISION } from '@mcpkit/wire';
import { expect, onTestFinished } from 'vitest';
import { createServer } from '../src/index.ts';

export { STATELESS_REVISION };
export const ERAS = ['2025-11-25', STATELESS_REVISION];
export const getText = (response) => response.result.content[0].text;

/** A client that sends messages unmodified through `send`. Pass it the server's output with `receive`. */
export function createRawClient(send, revision = '2025-11-25', capabilities = {}) {
  const received = [];
  const resolvers = new Map();
  let lastId = 0;
  const statelessMeta = { [META.protocolVersion]: revision, [META.clientCapabilities]: capabilities };
  const client = {
    received,
    send,
    receive(message) {
      received.push(message);
      if (!message.method) resolvers.get(message.id)?.(message);
    },
    request(method, params = {}, id = ++lastId) {
      const fullParams =
        revision === STATELESS_REVISION
          ? { ...params, _meta: { ...statelessMeta, ...params._meta } }
          : params;
      const response = new Promise((resolve) => resolvers.set(id, resolve));
      send({ jsonrpc: '2.0', id, method, params: fullParams });
      return response;
    },
    getResult: async (method, params) => (await client.request(method, params)).result,
    getErrorCode: async (method, params) => (await client.request(method, params)).error?.code,
    callTool: (name, args, rest) => client.request('tools/call', { name, arguments: args, ...rest }),
    cancel: (requestId) => send({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId } }),
    getNotifications: (method) =>
      received.filter((message) => message.method === method).map((message) => message.params),
    async takeMessage(predicate) {
      await expect.poll(() => received.some(predicate), { interval: 5 }).toBe(true);
      return received.splice(received.findIndex(predicate), 1)[0];
    },
  };
  return client;
}

/** Connects a raw client to a server (or a new one with these options), and sends `initialize` or `server/discover`. */
export async function connectRawClient(options, revision = '2025-11-25', capabilities = {}) {
  const server = options.connect ? options : createServer({ name: 'test', ...options });
  const transport = { start: async () => {}, send: async (message) => client.receive(message) };
  const client = createRawClient((message) => transport.onmessage(message), revision, capabilities);
  await server.connect(transport);
  onTestFinished(() => transport.onclose());
  const clientInfo = { name: 'raw', version: '1' };
  const initialResponse = await (revision === STATELESS_REVISION
    ? client.request('server/discover')
    : client.request('initialize', { protocolVersion: revision, capabilities, clientInfo }));
  return { ...client, server, initialResponse };
}
