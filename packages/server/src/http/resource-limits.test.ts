import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { META } from '@mcpkit/wire';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createRequest, sendStateless, startTestServer } from '../../test/http-client.ts';
import { getText, STATELESS_REVISION } from '../../test/raw-client.ts';
import { tool } from '../index.ts';

const LARGE_LENGTH = 20_000_000;
const HEADERS = {
  'content-type': 'application/json',
  accept: 'application/json, text/event-stream',
  'mcp-protocol-version': STATELESS_REVISION,
  'mcp-method': 'tools/call',
  'mcp-name': 'large',
};

const createBody = (_meta = {}) =>
  JSON.stringify(
    createRequest('tools/call', {
      name: 'large',
      _meta: { [META.protocolVersion]: STATELESS_REVISION, [META.clientCapabilities]: {}, ..._meta },
    }),
  );

async function startServer(options = {}) {
  const run = vi.fn(async (_, { progress }) => {
    progress(1);
    await sleep(1);
    return 'x'.repeat(LARGE_LENGTH);
  });
  return { run, ...(await startTestServer(options, { tools: [tool('large', 'Large', {}, run)] })) };
}

/** Resolves to a response whose body is not being read. */
async function requestLarge(url, _meta = undefined) {
  const outgoing = request(url, { method: 'POST', headers: HEADERS, agent: false });
  onTestFinished(() => void outgoing.destroy());
  const [response] = await once(outgoing.on('error', () => {}).end(createBody(_meta)), 'response');
  return response.on('error', () => {});
}

const readLength = async (response) => Buffer.concat(await response.toArray()).length;

test.each([
  ['JSON', {}],
  ['a stream', { progressToken: 1 }],
])('shutdown waits until a large response is read, as %s', async (_, meta) => {
  const { url, close } = await startServer();
  const response = await requestLarge(url, meta);
  const closed = close();
  await sleep(1000);
  expect(await readLength(response)).toBeGreaterThan(LARGE_LENGTH);
  await closed;
});

test('a client that never reads its response is dropped', async () => {
  const { url } = await startServer({ keepAliveMs: 100 });
  const response = await requestLarge(url);
  await sleep(1500);
  await expect(readLength(response)).rejects.toThrow('aborted');
});

test('a slow client that keeps reading is not dropped', async () => {
  const { url } = await startServer({ keepAliveMs: 250 });
  let length = 0;
  for await (const chunk of await requestLarge(url)) {
    length += chunk.length;
    await sleep(chunk.length / 8000);
  }
  expect(length).toBeGreaterThan(LARGE_LENGTH);
});

test('stalled clients are dropped early while their unread total exceeds the limit', async () => {
  const { url } = await startServer({ maxBufferedBytes: 100_000 });
  const response = await requestLarge(url);
  await sleep(3500);
  await expect(readLength(response)).rejects.toThrow('aborted');
});

test('pipelined requests do not run while an earlier response is unread', async () => {
  const { port, run } = await startServer();
  const socket = connect(port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => void socket.destroy());
  const body = createBody();
  const headers = Object.entries({ ...HEADERS, host: 'localhost', 'content-length': body.length });
  socket.write(
    `POST /mcp HTTP/1.1\r\n${headers.map((pair) => `${pair.join(': ')}\r\n`).join('')}\r\n${body}`.repeat(3),
  );
  await expect.poll(() => run.mock.calls.length).toBeGreaterThan(0);
  await sleep(500);
  expect(run).toHaveBeenCalledOnce();
  socket.resume();
  await expect.poll(() => socket.bytesRead).toBeGreaterThan(3 * LARGE_LENGTH);
});

test("a tool's exception is printed with its stack", async () => {
  const consoleError = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => consoleError.mockRestore());
  const error = new Error('boom');
  const { url } = await startTestServer(
    {},
    { tools: [tool('fail', 'Fail', {}, () => Promise.reject(error))] },
  );
  expect(getText(await (await sendStateless(url, 'tools/call', { name: 'fail' })).json())).toBe(
    'ERROR: boom',
  );
  expect(consoleError).toHaveBeenCalledWith('%s failed:', 'fail', error);
});
