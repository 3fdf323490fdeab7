import { createServer, tool } from '@mcpkit/server';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { expect, test, vi } from 'vitest';
import { connectForTest } from '../../test/helpers.ts';
import {
  callLines,
  callText,
  callTexts,
  connect,
  hasTool,
  ToolError,
  toolCount,
  toolDescriptions,
  toolNames,
  toolSchema,
} from '../index.ts';

const add = tool('add', 'Add', { a: 'number', b: 'number' }, ({ a, b }) => a + b);
const rows = tool('rows', 'Rows', {}, () => 'a\nb\n');
const failingTool = tool('fails', 'Fail', {}, () => {
  throw new Error('tool failed');
});
const createServerWithTools = (...tools) => createServer({ name: 'calc', tools });

test('calls tools', async () => {
  const connection = await connectForTest(createServerWithTools(add, rows, failingTool));
  expect(connection).toMatchObject({ revision: '2026-07-28', serverInfo: { name: 'calc' } });
  expect(await callText(connection, 'add', { a: 2, b: 40 })).toBe('42');
  expect(await callLines(connection, 'rows')).toEqual(['a', 'b']);
  expect(await callTexts(connection, 'rows')).toEqual(['a\nb\n']);
  for (const call of [callText, callLines, callTexts]) {
    const error = await call(connection, 'fails').catch((error) => error);
    expect(ToolError.is(error)).toBe(true);
    expect(error).toMatchObject({ tool: 'fails', message: 'tool failed', result: { isError: true } });
  }
  await connection.close();
  expect(connection.warnings).toEqual([]);
});

test('describes tools', async () => {
  const connection = await connectForTest(createServerWithTools(rows, add));
  expect(await toolNames(connection)).toEqual(['add', 'rows']);
  expect(await toolCount(connection)).toBe(2);
  expect(await toolDescriptions(connection)).toEqual({ add: 'Add', rows: 'Rows' });
  expect([await hasTool(connection, 'add'), await hasTool(connection, 'ad')]).toEqual([true, false]);
  expect(await toolSchema(connection, 'add')).toMatchObject({ required: ['a', 'b'] });
  expect(await toolSchema(connection, 'ad')).toBeUndefined();
});

test('handles sampling and roots on the stateless revision', async () => {
  const samplingTool = tool('sample', 'Sample', {}, async (_, { roots, sample }) => [
    await roots(),
    await sample({ messages: [], maxTokens: 5 }),
  ]);
  const connection = await connectForTest(createServerWithTools(samplingTool), {
    roots: () => [{ uri: 'file:///project' }],
    sample: () => ({ role: 'assistant', model: 'scripted', content: { type: 'text', text: 'sampled' } }),
  });
  expect(await callText(connection, 'sample')).toMatch(/file:\/\/\/project.*sampled/s);
});

test('an abort reaches the tool', async () => {
  const [started, stopped] = [vi.fn(), vi.fn()];
  const waitingTool = tool(
    'waits',
    'Wait',
    {},
    (_, { signal }) =>
      new Promise((resolve) => {
        started();
        signal.addEventListener('abort', () => resolve(stopped()));
      }),
  );
  const connection = await connectForTest(createServerWithTools(waitingTool));
  const controller = new AbortController();
  const call = connection.callTool('waits', {}, { signal: controller.signal });
  await expect.poll(() => started).toHaveBeenCalled();
  controller.abort();
  await expect(call).rejects.toMatchObject({ name: 'AbortError' });
  await expect.poll(() => stopped).toHaveBeenCalled();
});

test("accepts the official SDK's server, and disconnects it on close", async () => {
  const peer = new McpServer({ name: 'peer', version: '1' });
  peer.registerTool('hi', {}, () => ({ content: [{ type: 'text', text: 'hi' }] }));
  const connection = await connectForTest(peer);
  expect(await callText(connection, 'hi')).toBe('hi');
  await connection.close();
  expect(peer.isConnected()).toBe(false);
});

test('reports a server whose connect() rejects', async () => {
  await expect(connect({ connect: () => Promise.reject(new Error('busy')) })).rejects.toMatchObject({
    code: 'unreachable',
    message: 'The server failed: busy',
  });
});
