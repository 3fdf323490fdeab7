import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { createServer, tool } from '@mcpkit/server';
import { serveHttp } from '@mcpkit/server/http';
import { McpServer as Server1 } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createMcpHandler, McpServer as Server2 } from '@modelcontextprotocol/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { connectForTest, getFixturePath } from '../../../test/helpers.ts';
import { listenOnLoopback } from '../../../test/http-mock.ts';
import { callText } from '../../index.ts';

describe.each([
  ['/mcp', '2026-07-28'],
  ['/sse', '2025-11-25'],
])('an mcpkit server at %s', (path, revision) => {
  async function startServer() {
    const aborted = vi.fn();
    const tools = [
      tool('where', 'Echo', { region: { type: 'string', 'x-mcp-header': 'Region' } }, ({ region }) => region),
      tool('big', 'Much text', {}, () => 'x'.repeat(300_000)),
      tool('hang', 'Wait', {}, (_, { signal }) => once(signal, 'abort').then(aborted)),
    ];
    const http = await serveHttp(createServer({ name: 'own', tools }), { port: 0, auth: false });
    onTestFinished(() => http.close(0));
    return { url: http.url.replace('/mcp', path), aborted };
  }

  test('is reached by its URL alone, and a response over the limit fails its call only', async () => {
    const connection = await connectForTest((await startServer()).url, { maxMessageBytes: 10_000 });
    expect(connection.revision).toBe(revision);
    await expect(connection.callTool('big')).rejects.toThrow('larger than the limit');
    expect(await callText(connection, 'where', { region: ' Zürich' })).toBe(' Zürich');
    expect(connection.warnings).toEqual([]);
  });

  test('request() reaches the server for a standard or an unknown method', async () => {
    const connection = await connectForTest((await startServer()).url);
    expect((await connection.request('tools/list')).tools).toHaveLength(3);
    await expect(connection.request('acme/absent')).rejects.toMatchObject({ name: 'RpcError', code: -32601 });
  });

  test('receives the cancellation after a timeout', async () => {
    const { url, aborted } = await startServer();
    const connection = await connectForTest(url);
    await expect(connection.callTool('hang', {}, { timeoutMs: 500 })).rejects.toMatchObject({
      code: 'timeout',
    });
    await expect.poll(() => aborted).toHaveBeenCalled();
  });

  test('leaves nothing that keeps a process alive', async () => {
    const program = `
      const connection = await (await import('../dist/index.js')).connect(process.argv[1]);
      await connection.ping();
      await connection.close();
      setTimeout(() => console.log('still here'), 1500).unref();`;
    const args = ['--input-type=module', '-e', program, (await startServer()).url];
    expect((await promisify(execFile)(process.execPath, args, { cwd: getFixturePath('.') })).stdout).toBe('');
  });
});

const hello = () => ({ content: [{ type: 'text' as const, text: 'hello' }] });

test('a server on SDK 1 is called, and reports changes on its GET stream', async () => {
  const peer = new Server1({ name: 'peer', version: '1' });
  peer.registerTool('hello', {}, hello);
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => 'one' });
  await peer.connect(transport);
  const host = await listenOnLoopback(
    createHttpServer((request, response) => transport.handleRequest(request, response)),
  );
  const connection = await connectForTest(`http://${host}/mcp`);
  expect(await callText(connection, 'hello')).toBe('hello');
  const onChange = vi.fn();
  connection.on('toolsChanged', onChange);
  peer.registerTool('more', {}, hello);
  await expect.poll(() => onChange).toHaveBeenCalled();
});

test('a server on SDK 2 is called statelessly', async () => {
  const handler = createMcpHandler(() => {
    const peer = new Server2({ name: 'peer', version: '1' });
    peer.registerTool('hello', {}, hello);
    return peer;
  });
  const http = createHttpServer(async (request, response) => {
    const init = {
      method: 'POST',
      headers: request.headers as Record<string, string>,
      body: await text(request),
    };
    const fetchResponse = await handler.fetch(new Request('http://localhost/mcp', init));
    response.writeHead(fetchResponse.status, Object.fromEntries(fetchResponse.headers));
    for await (const chunk of fetchResponse.body ?? []) response.write(chunk);
    response.end();
  });
  onTestFinished(() => handler.close());
  const connection = await connectForTest(`http://${await listenOnLoopback(http)}/mcp`);
  expect([connection.revision, await callText(connection, 'hello')]).toEqual(['2026-07-28', 'hello']);
});
