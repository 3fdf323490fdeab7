import { callText, connect } from '@mcpkit/client';
import { tool } from '@mcpkit/server';
import { expect, onTestFinished, test } from 'vitest';
import { createTemporaryDirectory } from '../../../test/files.ts';
import { createStockServer } from './index.ts';

async function connectTo(options) {
  const connection = await connect(createStockServer(options));
  onTestFinished(() => connection.close());
  return connection;
}

test('serves the stock tools together with custom tools', async () => {
  const shout = tool('shout', 'Shout', { text: 'string' }, ({ text }) => text.toUpperCase());
  const connection = await connectTo({
    root: createTemporaryDirectory({ a: 'hi' }),
    readonly: true,
    tools: [shout],
  });
  expect(await connection.listTools()).toHaveLength(22);
  const text = await callText(connection, 'fs_read', { path: 'a' });
  expect(await callText(connection, 'shout', { text })).toBe('HI');
});

test('two servers have independent roots and limits', async () => {
  const shortDeadline = await connectTo({
    root: createTemporaryDirectory({ a: `${'a'.repeat(60)}!` }),
    deadlineMs: 200,
  });
  const defaultDeadline = await connectTo({ root: createTemporaryDirectory({ b: '' }) });
  expect(await callText(shortDeadline, 'fs_grep', { pattern: '^(a+)+$' })).toContain('deadline of 0.2 s');
  expect(await callText(defaultDeadline, 'fs_list', {})).toBe('b');
});

test('a custom tool with the name of a stock tool throws', () => {
  const tools = [tool('fs_read', 'Mine', {}, () => '')];
  expect(() => createStockServer({ root: createTemporaryDirectory(), tools })).toThrow('fs_read');
});
