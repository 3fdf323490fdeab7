import { expect, test } from 'vitest';
import { connectForTest, createMockTarget } from '../../test/helpers.ts';
import { callText, toolNames } from '../index.ts';

const RESULT = '{"content":[{"type":"text","text":"ok"}]}';
const RESPONSE = `{"jsonrpc":"2.0","id":ID,"result":${RESULT}}`;

test('connects despite a banner with no newline and 1 MB on stderr', async () => {
  let stderr = '';
  const connection = await connectForTest(createMockTarget('noisy', 'modern'), {
    onStderr: (text) => (stderr += text),
  });
  expect(connection.revision).toBe('2026-07-28');
  expect(connection.warnings).toEqual([expect.stringMatching(/non-protocol output.*: Welcome$/)]);
  await expect.poll(() => stderr.length).toBe(1_000_000);
});

test.each([
  ['a line of text', `hello\n${RESPONSE}\n`, 'hello'],
  ['a JSON log line', `{"id":ID,"level":30}\n${RESPONSE}\n`, '"level":30}'],
  ['JSON with no newline', `{"id":"x"}${RESPONSE}\n`, '{"id":"x"}'],
  ['text before other key orders', `..{"result":${RESULT},"id":ID,"jsonrpc":"2.0"}\n`, ': ..'],
  ['escape codes', `\x1b[2Jhi\r\u009b${RESPONSE}\n`, '\\u001b[2Jhi\\u000d\\u009b'],
])('reports and skips %s', async (_, output, report) => {
  const connection = await connectForTest(createMockTarget());
  expect(await callText(connection, 'raw', { output })).toBe('ok');
  expect(connection.warnings).toEqual([expect.stringContaining(report)]);
});

test.each([
  ['a BOM and CRLF', `\ufeff${RESPONSE}\r\n\r\n`],
  ['a batch', `[${RESPONSE}]\n`],
  ['a null error', `{"jsonrpc":"2.0","id":ID,"error":null,"result":${RESULT}}\n`],
])('accepts a response with %s', async (_, output) => {
  const connection = await connectForTest(createMockTarget());
  expect(await callText(connection, 'raw', { output })).toBe('ok');
  expect(connection.warnings).toEqual([]);
});

test('stops reporting non-protocol output after 10 warnings', async () => {
  const connection = await connectForTest(createMockTarget());
  await callText(connection, 'raw', { output: `${'spam\n'.repeat(1000)}${RESPONSE}\n` });
  expect(connection.warnings).toHaveLength(10);
  expect(connection.warnings.at(-1)).toContain('no more');
});

test('does not respond to its own requests when a server logs them', async () => {
  const connection = await connectForTest(createMockTarget('echo'));
  await connection.ping();
  const received = JSON.parse(await callText(connection, 'received'));
  expect(received.filter((message) => !message.method)).toEqual([]);
});

test('an oversized response fails that call only', async () => {
  const connection = await connectForTest(createMockTarget(), { maxMessageBytes: 10_000 });
  const pid = await callText(connection, 'pid');
  const [big, small] = await Promise.allSettled([
    callText(connection, 'big', { bytes: 500_000 }),
    callText(connection, 'pid'),
  ]);
  expect(big.reason.message).toContain('limit of 10000 bytes');
  expect(small.value).toBe(pid);
});

test('an oversized request does not fail the call that shares its id', async () => {
  const connection = await connectForTest(createMockTarget(), { maxMessageBytes: 1000 });
  const output = `{"jsonrpc":"2.0","id":ID,"method":"roots/list","params":{"a":"${'x'.repeat(2000)}"}}\n${RESPONSE}\n`;
  expect(await callText(connection, 'raw', { output })).toBe('ok');
  expect(connection.warnings).toEqual([expect.stringContaining('larger than')]);
});

test.each([
  ['null', 'no valid result'],
  ['{"content":5}', 'Invalid result'],
  [`{"a":${'['.repeat(200)}${']'.repeat(200)}}`, 'nests deeper'],
])('an unusable result fails its call at once (%#)', async (result, reason) => {
  const connection = await connectForTest(createMockTarget(), { timeoutMs: 0 });
  const output = `{"jsonrpc":"2.0","id":ID,"result":${result}}\n`;
  await expect(connection.callTool('raw', { output })).rejects.toMatchObject({
    name: 'RpcError',
    message: expect.stringContaining(reason),
  });
  await connection.ping();
});

test('skips invalid tools, with one warning each', async () => {
  const connection = await connectForTest(createMockTarget('badTool'));
  expect(await toolNames(connection)).toEqual(['tool0']);
  await connection.listTools();
  expect(connection.warnings).toEqual([
    expect.stringContaining('"union"'),
    expect.stringContaining('"list"'),
  ]);
});

test('onWire receives each line, and an exception in it becomes a warning', async () => {
  const lines = [];
  const connection = await connectForTest(createMockTarget(), {
    onWire(direction, text) {
      lines.push([direction, JSON.parse(text)]);
      throw new Error('oops');
    },
  });
  await connection.ping();
  expect(lines.slice(-2)).toMatchObject([
    ['out', { method: 'ping' }],
    ['in', { result: {} }],
  ]);
  expect(connection.warnings).toContain('onWire threw: oops');
});
