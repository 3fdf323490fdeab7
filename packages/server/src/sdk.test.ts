import { META } from '@mcpkit/wire';
import { InMemoryTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Server as V1Server } from '@modelcontextprotocol/sdk/server/index.js';
import { McpServer as V1McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { createMcpHandler, McpServer, Server } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connectSdkClient, IMPLEMENTATION } from '../test/sdk-clients.ts';
import { tool } from './index.ts';
import { mountTools } from './sdk.ts';

const tools = [
  tool('add', 'Add', { a: 'number', b: 'number' }, ({ a, b }) => a + b),
  tool('fails', 'Fails', {}, () => Promise.reject(null)),
  tool('asks', 'Asks', {}, async (_, { elicit }) => (await elicit('Name?', { name: 'string' })).content.name),
];
const runHostTool = () => ({ content: [{ type: 'text', text: 'own' }] });

function createHighLevelHost(Host) {
  const host = new Host(IMPLEMENTATION);
  host.registerTool('own', { description: 'Own' }, runHostTool);
  return host;
}
function createLowLevelHost(Host, list, call) {
  const host = new Host(IMPLEMENTATION, { capabilities: { tools: {} } });
  host.setRequestHandler(list, () => ({ tools: [{ name: 'own', inputSchema: { type: 'object' } }] }));
  host.setRequestHandler(call, runHostTool);
  return host;
}

describe.each([
  ['v1', 'McpServer', ['own'], () => createHighLevelHost(V1McpServer)],
  [
    'v1',
    'Server',
    ['own'],
    () => createLowLevelHost(V1Server, ListToolsRequestSchema, CallToolRequestSchema),
  ],
  ['v1', 'empty McpServer', [], () => new V1McpServer(IMPLEMENTATION)],
  ['v2', 'McpServer', ['own'], () => createHighLevelHost(McpServer)],
  ['v2', 'Server', ['own'], () => createLowLevelHost(Server, 'tools/list', 'tools/call')],
  ['v2', 'empty McpServer', [], () => new McpServer(IMPLEMENTATION)],
])('mounted on a %s %s', (sdkVersion, _, hostToolNames, createHost) => {
  function createMountedHost() {
    const host = createHost();
    mountTools(host, tools);
    return host;
  }

  async function expectAllTools(kind, transport, canElicit = true) {
    const { client, callText } = await connectSdkClient(kind, transport);
    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect(names).toEqual([...hostToolNames, 'add', 'fails', 'asks']);
    expect(await callText('fails')).toBe('ERROR: null');
    expect(await callText('add', { a: 2, b: '40' })).toBe('42');
    expect(await callText('add', { a: 2 })).toMatch(/Invalid arguments for add/);
    expect(await callText('asks')).toMatch(canElicit ? /^notes$/ : /requires the client capability/);
    for (const name of hostToolNames) expect(await callText(name)).toBe('own');
  }

  test('through connect', async () => {
    const [clientTransport, serverTransport] = InMemoryTransport.createLinkedPair();
    await createMountedHost().connect(serverTransport);
    await expectAllTools(sdkVersion, clientTransport);
  });

  if (sdkVersion === 'v1') return;

  test.each(['v2', 'modern'])('through serveStdio, for the %s client', async (kind) => {
    const [clientTransport, serverTransport] = InMemoryTransport.createLinkedPair();
    serveStdio(createMountedHost, { transport: serverTransport });
    await expectAllTools(kind, clientTransport);
  });

  test.each(['v2', 'modern'])('through createMcpHandler, for the %s client', async (kind) => {
    const handler = createMcpHandler(createMountedHost);
    onTestFinished(() => handler.close());
    const fetch = (url, init) => handler.fetch(new Request(url, init));
    const transport = new StreamableHTTPClientTransport(new URL('http://127.0.0.1/mcp'), { fetch });
    // The handler keeps no handshake-era session, so it cannot know that such a client supports elicitation.
    await expectAllTools(kind, transport, kind === 'modern');
  });
});

test("a mounted tool's stateless result names the host", async () => {
  const [clientTransport, serverTransport] = InMemoryTransport.createLinkedPair();
  const host = new McpServer(IMPLEMENTATION);
  mountTools(host, tools);
  await host.connect(serverTransport);
  const response = new Promise((resolve) => Object.assign(clientTransport, { onmessage: resolve }));
  const _meta = { [META.protocolVersion]: '2026-07-28', [META.clientCapabilities]: {} };
  await clientTransport.send({
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'fails', _meta },
  });
  expect((await response).result._meta[META.serverInfo]).toEqual(IMPLEMENTATION);
});
