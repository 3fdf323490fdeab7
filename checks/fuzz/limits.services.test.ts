import { execFileSync } from 'node:child_process';
import { statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../test/files.ts';
import { createRequest } from './test/messages.ts';
import { initializeSession, sendPost, startServer, TRANSPORTS } from './test/raw-clients.ts';

const MIB = 2 ** 20;

/** `callTool` takes its arguments as JSON text. It replaces `PAD` in that text so that the message is `bytes` long. */
async function startClient(transport: string, heapMiB: number) {
  const client = await (await startServer(transport, { heapMiB })).connect();
  async function callTool(name: string, args = '{}', bytes = 0) {
    const seedMessage = createRequest(
      'tools/call',
      { name, arguments: 'ARGS' },
      transport === 'stateless HTTP',
    );
    const text = JSON.stringify(seedMessage).replace('"ARGS"', () => args);
    const padded = bytes ? text.replace('PAD', 'x'.repeat(bytes - text.length + 3)) : text;
    const { result, error } = JSON.parse(await client.send(padded, { seedMessage }));
    return error?.message ?? result.content[0].text;
  }
  return { client, callTool, getPeakMiB: async () => Number(await callTool('peak')) };
}

test.each(TRANSPORTS)('size and nesting limits are enforced over %s', async (transport) => {
  const { callTool, getPeakMiB } = await startClient(transport, 128);
  const callWithSize = (bytes) => callTool('size', '{"text":"PAD"}', bytes);
  expect(await callWithSize(256 * MIB)).toMatch(/over the limit/);
  expect(await getPeakMiB()).toBeLessThan(250);
  expect(await callWithSize(32 * MIB + 1)).toMatch(/over the limit/);
  expect(Number(await callWithSize(32 * MIB))).toBeGreaterThan(32 * MIB - 1000);

  // The message, its params and its arguments are three levels.
  const callWithDepth = (depth) =>
    callTool('size', `{"any":${'['.repeat(depth - 3)}${']'.repeat(depth - 3)}}`);
  expect(await callWithDepth(128)).toBe('0');
  expect(await callWithDepth(129)).toMatch(/deeper than 128/);
  expect(await callWithDepth(10_000_000)).toMatch(/deeper than 128/);
  expect(await getPeakMiB()).toBeLessThan(500);
});

const createItemsJson = (item: string) =>
  `{"items":[${`${item},`.repeat((31 * MIB) / (item.length + 1))}${item}]}`;
const createManyKeysJson = () =>
  `{${Array.from({ length: 2_500_000 }, (_, index) => `"k${index.toString(36)}":0`).join()}}`;

test.each([
  ['16 million valid items', 'count', () => createItemsJson('0'), /^16\d{6}$/],
  ['10 million invalid items', 'count', () => createItemsJson('""'), /items\[0\]: expected number/],
  ['10 million invalid items for Zod', 'zod', () => createItemsJson('""'), /items\[0\]: expected number/],
  ['1.9 million objects', 'zod', () => `{"items":[${'{},'.repeat(1_900_000)}0]}`, /items\[0\]: expected/],
  ['10 million objects', 'count', () => createItemsJson('{}'), /over 2000000 objects and arrays/],
  [
    '10 million objects in a string',
    'count',
    () => `{"items":"${createItemsJson('{}').slice(9, -1)}"}`,
    /expected array/,
  ],
  ['2.5 million unknown keys', 'size', createManyKeysJson, /k0: unknown argument/],
])(
  'a call with %s gets a response within a 1 GiB heap',
  async (_, name, createArgs, expected) => {
    const { callTool, getPeakMiB } = await startClient('stdio', 1024);
    const text = await callTool(name, createArgs());
    expect(text).toMatch(expected);
    expect(text.length).toBeLessThan(5000);
    expect(await getPeakMiB()).toBeLessThan(1500);
  },
  120_000,
);

test('a request for a million subscriptions is rejected', async () => {
  const { client } = await startClient('stdio', 256);
  const resourceSubscriptions = Array.from({ length: 1_000_000 }, (_, index) => `n://notes/${index}`);
  const message = createRequest('subscriptions/listen', { notifications: { resourceSubscriptions } }, true);
  expect(JSON.parse(await client.send(JSON.stringify(message))).error?.message).toMatch(/1000 URIs/);
});

const getPingStatus = async (url, session) =>
  (await sendPost(url, JSON.stringify(createRequest('ping', {})), session)).status;

test('10,000 sessions are accepted, and 10,000 more are rejected', async () => {
  const { url } = await startServer('Streamable HTTP', { heapMiB: 64 });
  const first = await initializeSession(url);
  const countByStatus = { 200: 1, 503: 0 };
  let remainingCount = 19_999;
  const openSessions = async () => {
    while (remainingCount-- > 0) {
      const { status } = await initializeSession(url);
      countByStatus[status]++;
    }
  };
  await Promise.all(Array.from({ length: 16 }, openSessions));
  expect(countByStatus).toEqual({ 200: 10_000, 503: 10_000 });
  expect(await getPingStatus(url, first.session)).toBe(200);
}, 120_000);

test('an active session outlives idleMs, and an idle one expires and frees its slot', async () => {
  const { url } = await startServer('Streamable HTTP', { idleMs: 2000, maxSessions: 2 });
  const [active, idle] = [await initializeSession(url), await initializeSession(url)];
  do expect(await sleep(100).then(() => getPingStatus(url, active.session))).toBe(200);
  while ((await initializeSession(url)).status === 503);
  expect(await getPingStatus(url, idle.session)).toBe(404);
});

const REPLACE_SCRIPT = `
  import { fsReplace } from '@mcpkit/tools';
  import { getPeakMiB } from './test/peak-memory.mjs';
  const context = { signal: new AbortController().signal, progress() {} };
  const editFile = async () => fsReplace({ root: process.argv[1] }).run({ path: 'f', text: 'old', replacement: 'n' }, context);
  const text = await editFile().catch((error) => error.message);
  console.log(JSON.stringify({ text, peakMiB: getPeakMiB() }));
  process.exit();`;

test('fs_replace edits 64 MiB, and rejects a larger file without reading it', () => {
  const root = createTemporaryDirectory();
  const file = join(root, 'f');
  const args = ['--max-old-space-size=512', '--input-type=module', '-e', REPLACE_SCRIPT, root];
  const runReplace = () => JSON.parse(execFileSync(process.execPath, args, { cwd: import.meta.dirname }));
  writeFileSync(file, `${'a line.\n'.repeat(8 * MIB - 1)}the old\n`);
  const edited = runReplace();
  expect(edited.text).toContain('+the n');
  expect(edited.peakMiB).toBeLessThan(800);
  expect(statSync(file).size).toBe(64 * MIB - 2);
  for (const size of [64 * MIB + 1, 4096 * MIB]) {
    truncateSync(file, size);
    const rejected = runReplace();
    expect(rejected.text).toMatch(/maxEditBytes/);
    expect(rejected.peakMiB).toBeLessThan(250);
  }
}, 120_000);
