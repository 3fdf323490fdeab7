import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { META } from '@mcpkit/wire';
import { SSEClientTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { sendStateless } from '../http-client.ts';
import { connectSdkClient } from '../sdk-clients.ts';

export const TOKEN = 'one-token-for-all-replicas';
export const KINDS = ['modern', 'streamable', 'sse'];

/** Reads the event log that `createReplica` writes, and releases its held calls. */
export function createEventLog() {
  const directory = createTemporaryDirectory();
  writeFileSync(join(directory, 'events'), '');
  const readLines = () => readFileSync(join(directory, 'events'), 'utf8').split('\n');
  return {
    directory,
    /** The replicas that logged `event` for the call `id`, once per occurrence. */
    findReplicas: (event, id) =>
      readLines().flatMap((line) => (line.startsWith(`${event} ${id} `) ? [Number(line.split(' ')[2])] : [])),
    releaseCall: (id) => writeFileSync(join(directory, id), ''),
  };
}

/** An SDK client of one kind. `subscribe` requests change notifications, which `notifications` then lists. */
export async function connectToCluster(cluster, kind, send = cluster.fetch) {
  let isListening = kind !== 'streamable';
  const options = {
    async fetch(url, init) {
      const response = await send(url, init);
      isListening ||= init?.method === 'GET';
      return response;
    },
    requestInit: { headers: { authorization: `Bearer ${TOKEN}` } },
    reconnectionOptions: {
      initialReconnectionDelay: 50,
      maxReconnectionDelay: 500,
      reconnectionDelayGrowFactor: 1.5,
      maxRetries: 5,
    },
  };
  const transport =
    kind === 'sse'
      ? new SSEClientTransport(new URL('/sse', cluster.origin), options)
      : new StreamableHTTPClientTransport(new URL('/mcp', cluster.origin), options);
  const { client, callText } = await connectSdkClient(kind === 'modern' ? 'modern' : 'v2', transport);
  // The SDK opens a session's stream in the background.
  await expect.poll(() => isListening, { interval: 5 }).toBe(true);
  const notifications = [];
  client.setNotificationHandler('notifications/tools/list_changed', () => notifications.push('tools'));
  client.setNotificationHandler('notifications/resources/updated', ({ params }) =>
    notifications.push(params.uri),
  );
  const subscribe = (uri) =>
    kind === 'modern'
      ? client.listen({ toolsListChanged: true, resourceSubscriptions: [uri] })
      : client.subscribeResource({ uri });
  const hold = (id, callOptions) => client.callTool({ name: 'hold', arguments: { id } }, callOptions);
  return { client, transport, callText, notifications, subscribe, hold };
}

/** Starts a 2026-07-28 call that requests input. Returns a function that sends its retry to a replica. */
export async function suspendCall(origin, name, id) {
  const _meta = { [META.clientCapabilities]: { elicitation: {} }, progressToken: id };
  const post = (targetOrigin, rest) =>
    sendStateless(
      `${targetOrigin}/mcp`,
      'tools/call',
      { name, arguments: { id }, _meta, ...rest },
      { authorization: `Bearer ${TOKEN}` },
    );
  const { requestState, inputRequests } = (await (await post(origin)).json()).result;
  const inputResponses = { [Object.keys(inputRequests)[0]]: { action: 'accept' } };
  return (targetOrigin) => post(targetOrigin, { requestState, inputResponses });
}
