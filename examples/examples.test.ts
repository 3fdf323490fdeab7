import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { callText, connect, toolNames } from '@mcpkit/client';
import { expect, it, onTestFinished } from 'vitest';

const getExamplePath = (name) => fileURLToPath(new URL(name, import.meta.url));
const runExample = async (name) =>
  (await promisify(execFile)(process.execPath, [getExamplePath(name)])).stdout;

async function connectToExample(name) {
  const connection = await connect({
    command: process.execPath,
    args: [getExamplePath(name), getExamplePath('.')],
  });
  onTestFinished(() => connection.close());
  return connection;
}

it('round-trip.mjs calls the calc server', async () => {
  expect(await runExample('round-trip.mjs')).toBe(
    'tools: add, always_fails, reverse_text\n2 + 40 = 42\nfailed: this tool always fails\nafter the failure: desserts\n',
  );
});

it('jailed-round-trip.mjs accesses files only inside the root', async () => {
  expect(await runExample('jailed-round-trip.mjs')).toMatch(
    /^read: Buy milk\nlist: notes\/\ndenied: path escapes root/,
  );
});

it('stock-server.mjs serves the stock tools and a custom tool', async () => {
  const server = await connectToExample('stock-server.mjs');
  expect(await callText(server, 'fs_list')).toContain('stock-server.mjs');
  expect(await callText(server, 'count_words', { text: 'a b c' })).toBe('3');
});

it('upcase-behaviour.mjs serves a tool from handlers', async () => {
  const server = await connectToExample('upcase-behaviour.mjs');
  expect(await toolNames(server)).toEqual(['upcase']);
  expect((await server.callTool('upcase', { text: 'hi' })).structuredContent).toEqual({ output: 'HI' });
  await expect(server.callTool('other')).rejects.toMatchObject({ code: -32602 });
});

it('mounted-in-sdk.mjs mounts the stock tools in an SDK server', async () => {
  const server = await connectToExample('mounted-in-sdk.mjs');
  expect(await toolNames(server)).toEqual(expect.arrayContaining(['hello', 'fs_read']));
  expect(await callText(server, 'hello')).toBe('Hello');
  expect(await callText(server, 'fs_read', { path: 'package.json' })).toContain('@mcpkit/examples');
});
