import { once } from 'node:events';
import { createAdaptorServer } from '@hono/node-server';
import { Client, SSEClientTransport, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import express from 'express';
import fastify from 'fastify';
import { Hono } from 'hono';
import { describe, expect, it, onTestFinished } from 'vitest';
import { fetchHandler, nodeHandler } from '../../http.ts';
import { createServer, tool } from '../../index.ts';

const auth = { subject: 'ann' };
const paths = { mcp: '/api/mcp', sse: '/api/sse', message: '/api/message' };

function closeAfterTest(handler) {
  onTestFinished(() => handler.close(0));
  return handler;
}

const createExpressMount =
  (...parsers) =>
  (server) => {
    const authenticate = (request, _, next) => {
      request.auth = auth;
      next();
    };
    const app = express()
      .use(authenticate, ...parsers)
      .use('/api', closeAfterTest(nodeHandler(server)));
    return app.get('/api/own', (_, response) => response.send('own')).listen(0, '127.0.0.1');
  };

const APPS = {
  Express: createExpressMount(),
  'Express with its JSON parser': createExpressMount(express.json()),
  async Fastify(server) {
    const handler = closeAfterTest(nodeHandler(server, { paths }));
    const app = fastify().get('/api/own', () => 'own');
    app.all('/api/*', (request, reply) =>
      handler(Object.assign(request.raw, { auth }), reply.hijack().raw, request.body),
    );
    await app.ready();
    return app.server.listen(0, '127.0.0.1');
  },
  Hono(server) {
    const handler = closeAfterTest(fetchHandler(server, { paths }));
    const app = new Hono()
      .get('/api/own', (c) => c.text('own'))
      .all('/api/*', (c) => handler(c.req.raw, { auth }));
    return createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false }).listen(0, '127.0.0.1');
  },
};

describe.each(Object.keys(APPS))('mounted in %s', (name) => {
  async function startApp() {
    const calls = { started: 0, aborted: 0 };
    const tools = [
      tool('greet', 'Ask, then greet', {}, async (_, { elicit, progress, auth }) => {
        const { content } = await elicit('Greeting?', { word: 'string' });
        progress(1);
        return `${content.word} ${auth.subject}`;
      }),
      tool('wait', 'Wait', {}, async (_, { signal }) => {
        calls.started++;
        await once(signal, 'abort');
        calls.aborted++;
      }),
    ];
    const listener = await APPS[name](createServer({ name, tools, maxMessageBytes: 5000 }));
    if (!listener.listening) await once(listener, 'listening');
    onTestFinished(() => listener.close().closeAllConnections());
    return { baseUrl: `http://127.0.0.1:${listener.address().port}/api`, calls };
  }

  it.each([
    ['2026-07-28', 'auto', StreamableHTTPClientTransport, 'mcp'],
    ['a session', 'legacy', StreamableHTTPClientTransport, 'mcp'],
    ['HTTP+SSE', 'legacy', SSEClientTransport, 'sse'],
  ])('elicits, responds and cancels over %s', async (_, mode, Transport, path) => {
    const { baseUrl, calls } = await startApp();
    const client = new Client(
      { name: 'test', version: '1' },
      { versionNegotiation: { mode }, capabilities: { elicitation: {} } },
    );
    client.setRequestHandler('elicitation/create', () => ({ action: 'accept', content: { word: 'Hi' } }));
    await client.connect(new Transport(new URL(`${baseUrl}/${path}`)));
    expect(client.getProtocolEra()).toBe(mode === 'auto' ? 'modern' : 'legacy');
    expect((await client.callTool({ name: 'greet' }, { onprogress() {} })).content[0].text).toBe('Hi ann');

    const controller = new AbortController();
    const pendingCall = client.callTool({ name: 'wait' }, { signal: controller.signal });
    await expect.poll(() => calls.started).toBe(1);
    controller.abort();
    await expect(pendingCall).rejects.toThrow(/aborted/);
    await expect.poll(() => calls.aborted).toBe(1);
    await client.close();
  });

  it("applies its guards, and does not affect the app's routes", async () => {
    const { baseUrl } = await startApp();
    const post = (body, headers = {}) =>
      fetch(`${baseUrl}/mcp`, {
        method: 'POST',
        body,
        headers: { 'content-type': 'application/json', ...headers },
      });
    expect(await (await fetch(`${baseUrl}/own`)).text()).toBe('own');
    expect((await post('{}', { origin: 'https://evil.example' })).status).toBe(403);
    expect((await post(JSON.stringify({ text: 'x'.repeat(6000) }))).status).toBe(413);
    expect((await post('{')).status).toBe(400);
  });
});

it('serves only localhost without allowedHosts', async () => {
  const getStatus = async (options) =>
    (
      await closeAfterTest(fetchHandler(createServer({ name: 's' }), options))(
        new Request('https://mcp.example/mcp'),
      )
    ).status;
  expect([await getStatus({}), await getStatus({ allowedHosts: ['mcp.example'] })]).toEqual([403, 405]);
});

it("leaves an Express app's own /health, /message and /sse to it", async () => {
  const server = createServer({ name: 'app' });
  const listener = express()
    .use(closeAfterTest(nodeHandler(server)))
    .use('/api', closeAfterTest(nodeHandler(server, { paths: { health: '/health' } })))
    .use((request, response) => response.send(`own ${request.path}`))
    .listen(0, '127.0.0.1');
  await once(listener, 'listening');
  onTestFinished(() => listener.close().closeAllConnections());
  const fetchText = async (path, method) =>
    (await fetch(`http://127.0.0.1:${listener.address().port}${path}`, { method })).text();
  expect(await fetchText('/health')).toBe('own /health');
  expect(await fetchText('/message?sessionId=7', 'POST')).toBe('own /message');
  expect(await fetchText('/sse')).toBe('own /sse');
  expect(await fetchText('/api/health')).toBe('{"status":"ok"}');
});
