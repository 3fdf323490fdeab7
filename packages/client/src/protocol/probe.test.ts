import { expect, test } from 'vitest';
import { connectForTest, createEventLog, createMockTarget, createScriptTarget } from '../../test/helpers.ts';
import { formatResponse, INITIALIZE_RESULT, startEventStream, startHttpMock } from '../../test/http-mock.ts';
import { callText, connect } from '../index.ts';

test.each([
  ['error', 1],
  ['ignore', 1],
  ['ignore-all', 1],
  ['exit', 2],
])('falls back when a handshake-era server reacts to the probe with: %s', async (reaction, startCount) => {
  const { flag, readEvents } = createEventLog();
  const connection = await connectForTest(createMockTarget(`probe=${reaction}`, flag));
  expect(connection.revision).toBe('2025-06-18');
  await connection.ping();
  expect(readEvents()).toEqual(Array(startCount).fill('start'));
  expect(connection.warnings).toEqual([]);
});

test.each([0, 700, 3000])('reaches a stateless-only server that takes %i ms to start', async (ms) => {
  const { flag, readEvents } = createEventLog();
  const connection = await connectForTest(createMockTarget('modern', `slow=${ms}`, flag));
  expect(connection.revision).toBe('2026-07-28');
  expect(connection.serverInfo.name).toBe('unknown');
  expect(await callText(connection, 'pid')).toMatch(/^\d+$/);
  expect(readEvents()).toEqual(['start']);
  expect(connection.warnings).toEqual([]);
});

test.each([
  ['serve', '400'],
  ['serve', '3000'],
  ['reject', '3000'],
])('reaches an SDK 2 server (legacy: %s) that takes %s ms to start', async (legacy, ms) => {
  const connection = await connectForTest(createScriptTarget('sdk2-server.mjs', legacy, ms));
  expect(await callText(connection, 'add', { a: 1, b: 2 })).toBe('3');
  expect(connection.warnings).toEqual([]);
});

test.each(['2024-11-05', '2025-03-26', '2025-11-25'])('negotiates %s', async (revision) => {
  expect((await connectForTest(createMockTarget(`revision=${revision}`))).revision).toBe(revision);
});

test('the error names an unsupported revision', async () => {
  await expect(connect(createMockTarget('revision=1999-01-01'))).rejects.toMatchObject({
    code: 'unreachable',
    message: expect.stringContaining('1999-01-01'),
  });
});

test('times out on a server that never responds, and terminates it', async () => {
  const { flag, readEvents } = createEventLog();
  await expect(connect(createMockTarget('unresponsive', flag), { timeoutMs: 1000 })).rejects.toMatchObject({
    code: 'timeout',
  });
  await expect.poll(readEvents).toEqual(['start', 'end of input']);
});

test('an abort while connecting rejects with its reason, and terminates the server', async () => {
  const { flag, readEvents } = createEventLog();
  const controller = new AbortController();
  const connecting = connect(createMockTarget('unresponsive', flag), { signal: controller.signal });
  await expect.poll(readEvents).toEqual(['start']);
  controller.abort('enough');
  await expect(connecting).rejects.toBe('enough');
  await expect.poll(readEvents).toEqual(['start', 'end of input']);
});

test('reaches a stateless-only HTTP server whose first response takes 7 s', async () => {
  const discovery = { resultType: 'complete', supportedVersions: ['2026-07-28'], capabilities: {} };
  const mock = await startHttpMock(({ method, id, response }) =>
    method === 'server/discover'
      ? setTimeout(() => response.end(formatResponse(id, discovery)), 7000)
      : response.writeHead(400).end(),
  );
  expect((await connectForTest(mock.url)).revision).toBe('2026-07-28');
  expect(mock.requests.map(({ method }) => method)).toEqual(['server/discover']);
});

test('tries the handshake once an HTTP server has left the probe open for the whole timeout', async () => {
  const mock = await startHttpMock(({ method }) =>
    method === 'server/discover' ? 'no response' : undefined,
  );
  expect((await connectForTest(mock.url, { timeoutMs: 1000 })).revision).toBe('2025-11-25');
});

test('reaches an HTTP+SSE server whose stream takes 4 s to open', async () => {
  let events;
  const mock = await startHttpMock(({ method, id, response }) => {
    if (method === 'GET') {
      events = response;
      return setTimeout(() => startEventStream(response, 'event: endpoint\ndata: /message\n\n'), 4000);
    }
    if (!events?.headersSent) return response.writeHead(404).end();
    if (method === 'initialize') events.write(`data: ${formatResponse(id, INITIALIZE_RESULT)}\n\n`);
    return response.writeHead(202).end();
  });
  expect((await connectForTest({ url: mock.url, transport: 'sse' })).serverInfo.name).toBe('mock');
});
