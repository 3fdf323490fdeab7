import { SSEClientTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { SSEClientTransport as V1Sse } from '@modelcontextprotocol/sdk/client/sse.js';
import { StreamableHTTPClientTransport as V1Streamable } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { describe, expect, test } from 'vitest';
import { startTestServer } from '../../../test/http-client.ts';
import { STATELESS_REVISION } from '../../../test/raw-client.ts';
import { connectSdkClient } from '../../../test/sdk-clients.ts';

const CLIENTS = [
  { kind: 'modern', Transport: StreamableHTTPClientTransport, path: '/mcp', revision: STATELESS_REVISION },
  ...['2025-03-26', '2025-06-18', '2025-11-25'].flatMap((revision) => [
    { kind: 'v1', Transport: V1Streamable, path: '/mcp', revision },
    { kind: 'v2', Transport: StreamableHTTPClientTransport, path: '/mcp', revision },
  ]),
  ...['2024-11-05', '2025-11-25'].flatMap((revision) => [
    { kind: 'v1', Transport: V1Sse, path: '/sse', revision },
    { kind: 'v2', Transport: SSEClientTransport, path: '/sse', revision },
  ]),
];

describe.each(CLIENTS)('$kind client at $path on $revision', ({ kind, Transport, path, revision }) => {
  async function connect() {
    const testServer = await startTestServer();
    const getStatuses = [];
    const transport = new Transport(new URL(path, testServer.url), {
      async fetch(url, init) {
        const response = await fetch(url, init);
        if (init?.method !== 'POST') getStatuses.push(response.status);
        return response;
      },
    });
    // The clients always offer their newest revision.
    const send = transport.send.bind(transport);
    transport.send = (message, options) => {
      if (message.method === 'initialize') message.params.protocolVersion = revision;
      return send(message, options);
    };
    const { client, callText } = await connectSdkClient(kind, transport);
    const hold = (options) =>
      client.callTool({ name: 'hold' }, ...(kind === 'v1' ? [undefined, options] : [options]));
    return { ...testServer, client, callText, hold, getStatuses };
  }

  test('lists, calls and reads', async () => {
    const { client, callText } = await connect();
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain('echo');
    expect(await callText('echo', { text: 'a\n\u2028é😀' })).toBe('a\n\u2028é😀');
    expect(JSON.parse(await callText('route', { region: ' Zürich', n: 7 }))).toEqual({
      region: ' Zürich',
      n: 7,
    });
    expect((await client.readResource({ uri: 'notes://7' })).contents[0].text).toBe('7');
    await expect(callText('absent')).rejects.toMatchObject({ code: -32602 });
  });

  test('receives progress before the result', async () => {
    const { hold, waitForCall } = await connect();
    const received = [];
    const result = hold({ onprogress: ({ progress }) => received.push(progress) });
    const { context, finish } = await waitForCall();
    expect(context.revision).toBe(revision);
    context.progress(2, 3);
    await expect.poll(() => received).toEqual([1, 2]);
    finish('done');
    expect((await result).content[0].text).toBe('done');
  });

  test('is sent an elicitation, if its revision supports that', async () => {
    const { callText } = await connect();
    expect(await callText('ask')).toMatch(
      revision < '2025-06-18' ? /requires the client capability/ : /^notes$/,
    );
  });

  test('cancels a call, and can make another', async () => {
    const { hold, waitForCall, callText } = await connect();
    const controller = new AbortController();
    const result = hold({ signal: controller.signal, onprogress() {} });
    const { context } = await waitForCall();
    controller.abort();
    await expect(result).rejects.toThrow(/aborted/);
    await expect.poll(() => context.signal.aborted).toBe(true);
    expect(await callText('echo', { text: 'next' })).toBe('next');
  });

  test('is notified of the changes that it subscribed to', async () => {
    const { client, server, getStatuses } = await connect();
    const received = [];
    client.fallbackNotificationHandler = async ({ method, params }) =>
      void received.push(params?.uri ?? method);
    if (kind === 'modern') {
      await client.listen({ toolsListChanged: true, resourceSubscriptions: ['notes://1'] });
    } else {
      await client.subscribeResource({ uri: 'notes://1' });
      await expect.poll(() => getStatuses).toEqual([200]);
    }
    server.resourceUpdated('notes://2');
    server.resourceUpdated('notes://1');
    server.removeTool('echo');
    await expect.poll(() => received).toEqual(['notes://1', 'notifications/tools/list_changed']);
  });
});
