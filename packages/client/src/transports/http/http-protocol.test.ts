import { expect, test, vi } from 'vitest';
import { connectForTest } from '../../../test/helpers.ts';
import {
  createTextResult,
  formatResponse,
  INITIALIZE_RESULT,
  type ReceivedRequest,
  startEventStream,
  startHttpMock,
} from '../../../test/http-mock.ts';
import { callText, toolNames } from '../../index.ts';

const interceptMethod =
  (method: string, respond: (received: ReceivedRequest) => unknown) => (received: ReceivedRequest) =>
    received.method === method ? (respond(received) ?? true) : undefined;

test('calls rejected for an unknown session share one new session, which close terminates', async () => {
  const mock = await startHttpMock();
  const connection = await connectForTest(mock.url);
  mock.sessions.clear();
  expect(await Promise.all([1, 2, 3].map(() => callText(connection, 'x')))).toEqual(['done', 'done', 'done']);
  expect(mock.getRequests('initialize')).toHaveLength(2);
  await connection.close();
  expect(mock.getRequests('DELETE').map(({ request }) => request.headers['mcp-session-id'])).toContain(
    [...mock.sessions][0],
  );
});

test.each<[string, (received: ReceivedRequest) => unknown, number]>([
  ['HTTP 404', ({ response }) => response.writeHead(404).end(), 2],
  ['HTTP 502', ({ response }) => response.writeHead(502).end(), 1],
  ['may have run', ({ response }) => response.destroy(), 1],
  ['closed the stream', ({ response }) => [startEventStream(response), response.end()], 1],
  [
    'nests deeper',
    ({ response, id }) =>
      response.end(formatResponse(id, { a: JSON.parse('['.repeat(200) + ']'.repeat(200)) })),
    1,
  ],
])('a call that fails with "%s" is repeated only if it did not run', async (message, respond, sendCount) => {
  const mock = await startHttpMock(interceptMethod('tools/call', respond));
  const connection = await connectForTest(mock.url);
  await expect(connection.callTool('x')).rejects.toThrow(message);
  expect(mock.getRequests('tools/call')).toHaveLength(sendCount);
  await connection.ping().catch(() => {});
  expect(mock.getRequests('ping')).toHaveLength(1);
});

test('an interrupted stream is resumed from its last event, after its retry delay', async () => {
  let callId: unknown;
  const mock = await startHttpMock(({ method, id, request, response }) => {
    if (request.headers['last-event-id'] === 'e1')
      return startEventStream(response, `data: ${formatResponse(callId, createTextResult('late'))}\n\n`);
    if (method !== 'tools/call') return;
    callId = id;
    startEventStream(response, 'id: e1\nretry: 600\ndata:\n\n');
    return response.end('data: {"cut');
  });
  const connection = await connectForTest(mock.url);
  const start = performance.now();
  expect(await callText(connection, 'x')).toBe('late');
  expect(performance.now() - start).toBeGreaterThan(550);
  expect(mock.getRequests('tools/call')).toHaveLength(1);
});

test('a GET stream that is dropped is reopened, and emits change events', async () => {
  const mock = await startHttpMock(interceptMethod('GET', ({ response }) => startEventStream(response)));
  const onChange = vi.fn();
  (await connectForTest(mock.url)).on('toolsChanged', onChange);
  await expect.poll(() => mock.getRequests('GET')).toHaveLength(1);
  mock.getRequests('GET')[0]?.response.end();
  await expect.poll(() => onChange, { timeout: 5000 }).toHaveBeenCalled();
});

test('a cancellation is delivered even when close follows at once', async () => {
  const controller = new AbortController();
  const mock = await startHttpMock(
    interceptMethod('tools/call', () => controller.abort(new Error('enough'))),
  );
  const connection = await connectForTest(mock.url);
  await expect(connection.callTool('x', {}, { signal: controller.signal })).rejects.toThrow('enough');
  await connection.close();
  expect(mock.getRequests('notifications/cancelled')).toHaveLength(1);
});

test('a cursor loop is an error', async () => {
  const mock = await startHttpMock(
    interceptMethod('tools/list', ({ id, params, response }) =>
      response.end(formatResponse(id, { tools: [], nextCursor: params?.cursor === 'a' ? 'b' : 'a' })),
    ),
  );
  await expect((await connectForTest(mock.url)).listTools()).rejects.toThrow('same cursor twice');
});

test('a tool with an invalid x-mcp-header is dropped', async () => {
  const tools = ['Fine', 'Not fine'].map((name) => ({
    name,
    inputSchema: { type: 'object', properties: { a: { type: 'string', 'x-mcp-header': name } } },
  }));
  const hints = { resultType: 'complete', ttlMs: 0, cacheScope: 'private' };
  const result = { ...hints, tools, supportedVersions: ['2026-07-28'], capabilities: { tools: {} } };
  const mock = await startHttpMock(({ id, response }) => response.end(formatResponse(id, result)));
  expect(await toolNames(await connectForTest(mock.url))).toEqual(['Fine']);
});

test('HTTP+SSE accepts responses in the body of the POST, and recovers a lost stream', async () => {
  const mock = await startHttpMock(({ method, id, request, response }) => {
    if (method === 'GET') return startEventStream(response, 'event: endpoint\r\ndata: /post\r\n\r\n');
    if (request.url !== '/post') return response.writeHead(405).end();
    if (id === undefined || method === 'ping') return response.writeHead(202).end('Accepted');
    return response.end(
      formatResponse(id, method === 'initialize' ? INITIALIZE_RESULT : createTextResult('body')),
    );
  });
  const connection = await connectForTest(mock.url);
  const pending = connection.ping();
  mock.getRequests('GET')[0]?.response.end();
  await expect(pending).rejects.toThrow('was lost');
  expect(await callText(connection, 'x')).toBe('body');
});
