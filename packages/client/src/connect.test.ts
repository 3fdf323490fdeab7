import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServer } from '@mcpkit/server';
import { Client } from '@modelcontextprotocol/client';
import { describe, expect, test, vi } from 'vitest';
import { connectForTest, createScriptTarget, getFixturePath } from '../test/helpers.ts';
import { callText, connect, contentTypes, toolNames } from './index.ts';

describe.each([
  ['SDK 1', createScriptTarget('sdk1-server.mjs'), '2025-11-25'],
  ['SDK 2', createScriptTarget('sdk2-server.mjs', 'reject'), '2026-07-28'],
])('a server on %s', (_, target, revision) => {
  test('serves tools, resources and prompts', async () => {
    const connection = await connectForTest(target);
    expect(connection).toMatchObject({
      revision,
      serverInfo: { name: 'peer' },
      instructions: 'Be brief.',
      capabilities: { tools: {} },
    });
    expect(await toolNames(connection)).toEqual(['add', 'addTool', 'greet', 'log']);
    expect(await callText(connection, 'add', { a: 2, b: 40 })).toBe('42');
    expect(await connection.listResources()).toMatchObject([{ uri: 'note://one' }]);
    expect((await connection.readResource('note://one')).contents).toMatchObject([{ text: 'one' }]);
    expect(await connection.listPrompts()).toMatchObject([{ name: 'hi' }]);
    expect((await connection.getPrompt('hi')).messages).toMatchObject([{ content: { text: 'Hi' } }]);
    await connection.ping();
    await connection.close();
    expect(connection.warnings).toEqual([]);
  });

  test('request() sends a custom method with its meta, and returns unknown fields and _meta', async () => {
    const connection = await connectForTest(target);
    const params = { query: 'q', _meta: { 'acme/a': 1 } };
    expect(await connection.request('acme/echo', params, { meta: { 'acme/b': 2 } })).toMatchObject({
      params: { query: 'q', _meta: { 'acme/a': 1, 'acme/b': 2 } },
      extra: { nested: [1] },
      _meta: { 'acme/trace': 'abc' },
    });
    await expect(connection.request('acme/absent')).rejects.toMatchObject({ name: 'RpcError', code: -32601 });
    expect(connection.warnings).toEqual([]);
  });

  test('request() sends a standard method, and handles its input requests', async () => {
    const connection = await connectForTest(target, {
      elicit: () => ({ action: 'accept', content: { name: 'you' } }),
    });
    const result = await connection.request('tools/call', { name: 'greet' });
    expect(result.content).toEqual([{ type: 'text', text: 'Hello you' }]);
  });

  test('every request method sends meta', async () => {
    const sentMessages = [];
    const onWire = (direction, text) => direction === 'out' && sentMessages.push(JSON.parse(text));
    const connection = await connectForTest(target, { onWire });
    sentMessages.length = 0;
    const options = { meta: { 'acme/key': 'value' } };
    const completeParams = { ref: { type: 'ref/prompt', name: 'hi' }, argument: { name: 'a', value: '' } };
    await connection.listTools(options);
    await connection.listPrompts(options);
    await connection.listResources(options);
    await connection.listResourceTemplates(options);
    await connection.callTool('add', { a: 1, b: 2 }, options);
    await connection.readResource('note://one', options);
    await connection.getPrompt('hi', {}, options);
    await connection.ping(options);
    await expect(connection.complete(completeParams, options)).rejects.toMatchObject({ code: -32601 });
    expect(sentMessages.map(({ params }) => params._meta['acme/key'])).toEqual(Array(9).fill('value'));
  });

  test('the server receives clientInfo, and capabilities merged with the implied ones', async () => {
    const clientInfo = { name: 'acme', version: '2.0', title: 'Acme' };
    const capabilities = { experimental: { 'acme/feature': { level: 1 } }, roots: { listChanged: true } };
    const connection = await connectForTest(target, {
      clientInfo,
      capabilities,
      roots: () => [],
      sample: vi.fn(),
    });
    const result = await connection.request('acme/client');
    expect(result.clientInfo).toEqual(clientInfo);
    expect(result.capabilities).toEqual({ ...capabilities, sampling: {} });
  });

  test("client is the SDK's Client, and a restart replaces it", async () => {
    const connection = await connectForTest(target);
    const { client } = connection;
    expect(client).toBeInstanceOf(Client);
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    const result = await client.callTool({ name: 'add', arguments: { a: 2, b: 40 } });
    expect(result.content).toEqual([{ type: 'text', text: '42' }]);
    await client.close();
    await connection.ping();
    expect(connection.client).not.toBe(client);
    expect((await connection.client.listPrompts()).prompts).toMatchObject([{ name: 'hi' }]);
  });

  test('await using closes the connection', async () => {
    let disposedConnection;
    {
      await using connection = await connect(target);
      await connection.ping();
      disposedConnection = connection;
    }
    await expect(disposedConnection.ping()).rejects.toMatchObject({ code: 'closed' });
  });

  test('reports changes and logs', async () => {
    const [onLog, activeListener, removedListener, promptsListener] = [vi.fn(), vi.fn(), vi.fn(), vi.fn()];
    const connection = await connectForTest(target, { onLog });
    connection.on('toolsChanged', activeListener);
    connection.on('toolsChanged', removedListener)();
    connection.on('promptsChanged', promptsListener);
    await callText(connection, 'addTool');
    await callText(connection, 'log');
    await expect.poll(() => activeListener).toHaveBeenCalledOnce();
    expect(removedListener).not.toHaveBeenCalled();
    expect(promptsListener).not.toHaveBeenCalled();
    expect(await connection.listTools()).toHaveLength(5);
    expect(onLog).toHaveBeenCalledWith(expect.objectContaining({ level: 'info', data: 'noted' }));
  });

  test('time spent in elicit does not count toward the timeout', async () => {
    const connection = await connectForTest(target, {
      elicit: () => sleep(1300, { action: 'accept', content: { name: 'you' } }),
    });
    const onProgress = vi.fn();
    expect(await callText(connection, 'greet', {}, { timeoutMs: 1000, onProgress })).toBe('Hello you');
    expect(onProgress).not.toHaveBeenCalled();
  });
});

test('works with the reference server-everything', async () => {
  const connection = await connectForTest(
    createScriptTarget('../node_modules/@modelcontextprotocol/server-everything/dist/index.js'),
    {
      roots: () => [{ uri: 'file:///project' }],
      sample: () => ({
        role: 'assistant',
        model: 'scripted',
        content: { type: 'text', text: 'sampled words' },
      }),
    },
  );
  expect(await callText(connection, 'get-sum', { a: 2, b: 40 })).toContain('42');
  expect(contentTypes(await connection.callTool('get-tiny-image'))).toEqual(['image', 'text']);
  expect(await toolNames(connection)).toContain('get-structured-content');
  expect(
    (await connection.callTool('get-structured-content', { location: 'Chicago' })).structuredContent,
  ).toHaveProperty('temperature');
  expect(await callText(connection, 'trigger-sampling-request', { prompt: 'Say' })).toContain(
    'sampled words',
  );
  expect(await callText(connection, 'get-roots-list')).toContain('file:///project');
  expect(await connection.listResourceTemplates()).not.toEqual([]);
  const { completion } = await connection.complete({
    ref: { type: 'ref/prompt', name: 'completable-prompt' },
    argument: { name: 'department', value: 'E' },
  });
  expect(completion.values).toEqual(['Engineering']);
  expect(connection.warnings).toEqual([]);
});

test('importing the package does not load the SDK', () => {
  const args = [
    '--input-type=module',
    '-e',
    `
    import { registerHooks } from 'node:module';
    import { resolve } from './block-sdk.mjs';
    registerHooks({ resolve });
    const { text, connect } = await import('../dist/index.js');
    console.log(text({ content: [{ type: 'text', text: 'light' }] }));
    await connect({ connect() {} }).catch((error) => console.log(error.message));`,
  ];
  expect(execFileSync(process.execPath, args, { cwd: getFixturePath('.'), encoding: 'utf8' })).toBe(
    'light\nSDK blocked\n',
  );
});

test.each([
  [{ clientInfo: { name: 'acme' } }, 'clientInfo must have a string name and version, got {"name":"acme"}'],
  [{ capabilities: ['roots'] }, 'capabilities must be an object'],
])('rejects the options %j', async (options, message) => {
  await expect(connect('unused', options)).rejects.toThrow(message);
});

test.each([
  [5, {}],
  ['acme/echo', [1]],
  ['acme/echo', 'text'],
])('request(%j, %j) is rejected, and not converted', async (method, params) => {
  await using connection = await connect(
    createServer({ name: 'echo', methods: { '*': (echoed) => echoed } }),
  );
  await expect(connection.request(method, params)).rejects.toThrow(
    'method must be a string, and params an object',
  );
});
