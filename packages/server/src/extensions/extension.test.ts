import { fileURLToPath } from 'node:url';
import { Client, SSEClientTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { createExtendedServer, JOBS_EXTENSION_ID } from '../../test/extended-server.mjs';
import { createRequest, openSession, sendStateless, startTestServer } from '../../test/http-client.ts';
import { connectRawClient, ERAS, STATELESS_REVISION } from '../../test/raw-client.ts';
import { serveHttp } from '../http.ts';
import { createServer } from '../index.ts';

const SERVER_PATH = fileURLToPath(new URL('../../test/extended-server.mjs', import.meta.url));

async function createTransport(kind) {
  if (kind === 'stdio') return new StdioClientTransport({ command: process.execPath, args: [SERVER_PATH] });
  const { url, close } = await serveHttp(createExtendedServer(), { port: 0, auth: false });
  onTestFinished(() => close(0));
  return kind === 'HTTP+SSE'
    ? new SSEClientTransport(new URL('/sse', url))
    : new StreamableHTTPClientTransport(new URL(url));
}

test.each([
  ['stdio', 'legacy'],
  ['stdio', 'modern'],
  ['Streamable HTTP', 'legacy'],
  ['Streamable HTTP', 'modern'],
  ['HTTP+SSE', 'legacy'],
])("the SDK's client uses custom methods over %s in the %s era", async (kind, era) => {
  const versionNegotiation = { mode: era === 'modern' ? { pin: STATELESS_REVISION } : 'legacy' };
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation });
  const notifications = [];
  client.fallbackNotificationHandler = async ({ method, params }) =>
    void notifications.push([method, params]);
  await client.connect(await createTransport(kind));
  onTestFinished(() => client.close());
  const request = (method, params = {}) => client.request({ method, params }, z.looseObject({}));
  const _meta = { 'com.example/tenant': 'acme' };

  expect(client.getProtocolEra()).toBe(era);
  expect(client.getServerCapabilities().extensions).toEqual({ [JOBS_EXTENSION_ID]: { maxJobs: 5 } });
  expect(await request('acme/search', { query: 'a', _meta })).toMatchObject({
    hits: ['a'],
    tenant: 'acme',
    _meta: { 'com.example/cost': 1 },
  });
  await expect.poll(() => notifications).toEqual([['notifications/acme/searching', { query: 'a' }]]);
  expect((await client.callTool({ name: 'get_tenant', _meta })).content[0].text).toBe('acme');
  expect(await request('other/method')).toMatchObject({ forwarded: 'other/method' });
  await expect(request('unknown/method')).rejects.toThrow('No method unknown/method');
  await client.notification({ method: 'notifications/acme/seen', params: { page: 7 } });
  await expect.poll(async () => (await request('acme/notifications')).notifications).toEqual([7]);
});

describe.each(ERAS)('on %s', (revision) => {
  const jobResult = { resultType: 'job', jobId: 'job-1', _meta: { 'com.example/queue': 'default' } };

  test('an extension returns a new resultType to the clients that declare it', async () => {
    const capabilities = { extensions: { [JOBS_EXTENSION_ID]: {} } };
    const client = await connectRawClient(createExtendedServer(), revision, capabilities);
    const { result } = await client.callTool('get_tenant', {}, { _meta: { 'com.example/tenant': 'acme' } });
    expect(result).toMatchObject(jobResult);
    expect(Object.keys(result)).toEqual(Object.keys(jobResult));
    expect((await client.getResult('jobs/get', { jobId: 'job-1' })).result.content[0].text).toBe('acme');
  });

  test('a new resultType reaches an HTTP client', async () => {
    const { url } = await startTestServer(
      {},
      { middleware: [({ method }, next) => (method === 'tools/call' ? jobResult : next())] },
    );
    const params = { name: 'echo' };
    const response =
      revision === STATELESS_REVISION
        ? sendStateless(url, 'tools/call', params)
        : (await openSession(url)).post(createRequest('tools/call', params));
    expect((await (await response).json()).result).toMatchObject(jobResult);
  });
});

test("the server's middleware is outermost, then that of each extension in order", async () => {
  const names = [];
  const createMiddleware = (name) => [(_, next) => names.push(name) && next()];
  const extensions = ['a/first', 'a/second'].map((id) => ({ id, middleware: createMiddleware(id) }));
  const { initialResponse } = await connectRawClient({ extensions, middleware: createMiddleware('server') });
  expect(names).toEqual(['server', 'a/first', 'a/second']);
  expect(initialResponse.result.capabilities.extensions).toEqual({ 'a/first': {}, 'a/second': {} });
});

test.each([
  [{ id: 'a/b' }, 'extensions must be an array'],
  [[null], 'extensions[0] must be an object'],
  [[{ id: 'tasks' }], 'extensions[0].id must be a prefixed identifier'],
  [[{ id: 'a/b' }, { id: 'a/b' }], 'extension "a/b": duplicate id'],
  [[{ id: 'a/b', method: {} }], 'unknown option "method". Did you mean methods?'],
  [[{ id: 'a/b', settings: true }], 'extension "a/b": settings must be an object'],
  [[{ id: 'a/b', middleware() {} }], 'extension "a/b": middleware must be an array of functions'],
  [[{ id: 'a/b', middleware: [1] }], 'extension "a/b": middleware[0] must be a function'],
  [
    ['a/b', 'a/c'].map((id) => ({ id, methods: { m() {} } })),
    'method "m" is defined by both extension "a/b" and extension "a/c"',
  ],
])('the extensions %j are rejected at creation', (extensions, message) => {
  expect(() => createServer({ name: 'test', extensions })).toThrow(message);
});
