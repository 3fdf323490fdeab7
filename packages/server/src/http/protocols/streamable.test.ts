import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import {
  createRequest,
  HOLD_PARAMS,
  openSession,
  openSseSession,
  sendRequest,
  sendStateless,
  startTestServer,
} from '../../../test/http-client.ts';

const PING = createRequest('ping');
const NOTIFICATION = { jsonrpc: '2.0', method: 'notifications/initialized' };
const getStatus = async (response) => (await response).status;

test('each kind of request gets its HTTP status', async () => {
  const { url } = await startTestServer();
  const { post, headers } = await openSession(url);
  const statuses = {
    request: [post(PING), 200],
    notification: [post(NOTIFICATION), 202],
    response: [post({ jsonrpc: '2.0', id: 'x', result: {} }), 202],
    unknownMethod: [post(createRequest('no/such')), 200],
    notJson: [post('{'), 400],
    notJsonRpc: [post({ id: 1 }), 400],
    badVersion: [post(PING, { 'mcp-protocol-version': '1999-01-01' }), 400],
    noSession: [sendRequest(url, { body: PING }), 400],
    unknownSession: [post(PING, { 'mcp-session-id': 'f'.repeat(32) }), 404],
    wrongType: [post(PING, { 'content-type': 'text/plain' }), 415],
    getWithoutSession: [sendRequest(url, { method: 'GET' }), 405],
    getWithoutAccept: [
      sendRequest(url, { method: 'GET', headers: { ...headers, accept: 'application/json' } }),
      406,
    ],
    put: [sendRequest(url, { method: 'PUT' }), 405],
    sseWithoutSession: [sendRequest(new URL('/message', url), { body: PING }), 400],
  };
  for (const [name, [response, status]] of Object.entries(statuses))
    expect(await getStatus(response), name).toBe(status);
});

test('DELETE ends the session, its calls and its stream', async () => {
  const { url, waitForCall } = await startTestServer();
  const { post, get, end } = await openSession(url);
  const notificationStream = (await get()).readEvents();
  const call = (await post(createRequest('tools/call', HOLD_PARAMS))).readEvents();
  expect(await getStatus(end())).toBe(204);
  await Promise.all([notificationStream.ended, call.ended]);
  expect(call.getMessages().at(-1).error.message).toMatch(/session has ended/);
  expect((await waitForCall()).context.signal.aborted).toBe(true);
  expect(await getStatus(post(PING))).toBe(404);
});

test('only 2025-03-26 accepts batches', async () => {
  const { url } = await startTestServer();
  const { post } = await openSession(url, '2025-03-26');
  const responses = await (await post([PING, NOTIFICATION, createRequest('no/such', {}, 2)])).json();
  expect(responses).toMatchObject([
    { id: 1, result: {} },
    { id: 2, error: { code: -32601 } },
  ]);
  expect(await getStatus(post([NOTIFICATION]))).toBe(202);
  for (const batch of [
    [],
    Array(101).fill(PING),
    [createRequest('initialize', { protocolVersion: '2025-11-25' })],
  ])
    expect(await getStatus(post(batch))).toBe(400);
  expect(await getStatus((await openSession(url, '2025-06-18')).post([PING]))).toBe(400);
});

test('an idle session expires, and one with an open stream does not', async () => {
  const { url } = await startTestServer({ idleMs: 1000 });
  const idle = await openSession(url);
  const busy = await openSession(url);
  await busy.get();
  await sleep(2000);
  expect(await getStatus(idle.post(PING))).toBe(404);
  expect(await getStatus(busy.post(PING))).toBe(200);
});

test('past the session limit, new ones are rejected until one ends', async () => {
  const { url } = await startTestServer({ maxSessions: 2 });
  const first = await openSession(url);
  const sse = await openSseSession(url);
  const { initialResponse } = await openSession(url);
  expect([initialResponse.status, initialResponse.headers['retry-after']]).toEqual([503, '1']);
  expect((await initialResponse.json()).error.message).toContain('maxSessions');
  expect(await getStatus(sendRequest(new URL('/sse', url), { method: 'GET' }))).toBe(503);
  expect(await getStatus(first.post(PING))).toBe(200);
  expect(await getStatus(sendStateless(url, 'tools/list'))).toBe(200);
  sse.disconnect();
  await expect.poll(async () => (await openSession(url)).initialResponse.status).toBe(200);
});

test.each([{}, { 'transfer-encoding': 'chunked' }])(
  'a body past a limit is rejected and the connection stays usable, with %j',
  async (extraHeaders) => {
    const { url } = await startTestServer({}, { maxMessageBytes: 2000 });
    const headers = { ...(await openSession(url)).headers, ...extraHeaders };
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    onTestFinished(() => agent.destroy());
    const post = async (body) => {
      const response = await sendRequest(url, { agent, headers, body });
      const message = (await response.json()).error?.message;
      await expect.poll(() => Object.keys(agent.freeSockets).length).toBe(1);
      return [response.status, response.reused, message];
    };
    expect(await post(createRequest('ping', { pad: 'x'.repeat(300_000) }))).toEqual([
      413,
      false,
      expect.stringContaining('maxMessageBytes'),
    ]);
    expect(await post('['.repeat(200) + ']'.repeat(200))).toEqual([
      400,
      true,
      expect.stringContaining('128'),
    ]);
    expect(await post(PING)).toEqual([200, true, undefined]);
  },
);

test('an HTTP+SSE session and its calls end with its stream', async () => {
  const { url, waitForCall } = await startTestServer();
  const { post, disconnect } = await openSseSession(url);
  expect(await getStatus(post(createRequest('tools/call', HOLD_PARAMS)))).toBe(202);
  const { context } = await waitForCall();
  disconnect();
  await expect.poll(() => context.signal.aborted).toBe(true);
  expect(await getStatus(post(PING))).toBe(404);
});
