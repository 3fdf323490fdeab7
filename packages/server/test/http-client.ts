import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { META } from '@mcpkit/wire';
import { expect, onTestFinished } from 'vitest';
import { serveHttp } from '../src/http.ts';
import { createServer, resource, tool } from '../src/index.ts';
import { STATELESS_REVISION } from './raw-client.ts';

/** A server on a free port. Its `hold` tool waits for `calls[n].finish()`, so that no test depends on timing. */
export async function startTestServer(options = {}, serverOptions = {}) {
  const calls = [];
  const createMirroredParam = (type, header) => ({ type, optional: true, 'x-mcp-header': header });
  const tools = [
    tool('echo', 'Echoes', { text: 'string' }, ({ text }) => text),
    tool(
      'ask',
      'Asks',
      {},
      async (_, { elicit }) => (await elicit('Name?', { name: 'string' })).content.name,
    ),
    tool(
      'route',
      'Has headers',
      { region: createMirroredParam('string', 'Region'), n: createMirroredParam('integer', 'N') },
      (args) => args,
    ),
    tool('hold', 'Waits', { quiet: 'boolean?' }, ({ quiet }, context) => {
      if (!quiet) context.progress(1, 3);
      return new Promise((finish) => calls.push({ context, finish }));
    }),
  ];
  const resources = [resource('note', 'A note', 'notes://{id}', ({ id }) => id)];
  const server = createServer({ name: 'test', tools, resources, ...serverOptions });
  const http = await serveHttp(server, { port: 0, auth: false, ...options });
  onTestFinished(() => http.close(0));
  async function waitForCall(index = 0) {
    await expect.poll(() => calls[index], { interval: 5 }).toBeDefined();
    return calls[index];
  }
  return { ...http, server, calls, waitForCall };
}

/** One request, with exactly these headers besides Content-Type and Accept. Resolves when the response starts. */
export async function sendRequest(url, { method = 'POST', headers = {}, body, agent = false } = {}) {
  const defaultHeaders = {
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
  };
  const headerEntries = Object.entries({ ...defaultHeaders, ...headers }).filter(
    ([, value]) => value !== undefined,
  );
  const outgoing = request(url, { method, agent, headers: Object.fromEntries(headerEntries) });
  outgoing.on('error', () => {}).end(typeof body === 'object' ? JSON.stringify(body) : body);
  const [response] = await once(outgoing, 'response');
  response.on('error', () => {});
  return {
    status: response.statusCode,
    headers: response.headers,
    reused: outgoing.reusedSocket,
    json: async () => JSON.parse(await text(response)),
    readEvents: () => readEvents(response),
    disconnect: () => outgoing.destroy(),
  };
}

function readEvents(response) {
  let raw = '';
  response.setEncoding('utf8').on('data', (chunk) => {
    raw += chunk;
  });
  const stream = {
    ended: new Promise((resolve) => response.on('close', resolve)),
    getRawText: () => raw,
    getLastEventId: () => [...raw.matchAll(/^id: (.+)$/gm)].at(-1)?.[1],
    getMessages: () => [...raw.matchAll(/^data: ([[{].*)\n/gm)].map(([, json]) => JSON.parse(json)),
    waitForText: (part) => expect.poll(() => raw, { interval: 5 }).toContain(part),
  };
  return stream;
}

export const createRequest = (method, params = {}, id = 1) => ({ jsonrpc: '2.0', id, method, params });
export const HOLD_PARAMS = { name: 'hold', _meta: { progressToken: 'p' } };

/** A well-formed 2026-07-28 request, except where `headers` and `params._meta` override it. */
export function sendStateless(url, method, params = {}, headers = {}) {
  const _meta = {
    [META.protocolVersion]: STATELESS_REVISION,
    [META.clientCapabilities]: {},
    ...params._meta,
  };
  return sendRequest(url, {
    headers: {
      'mcp-protocol-version': STATELESS_REVISION,
      'mcp-method': method,
      'mcp-name': params.name,
      ...headers,
    },
    body: createRequest(method, { ...params, _meta }),
  });
}

/** Sends `initialize`, and returns functions that send requests in the new session. */
export async function openSession(url, protocolVersion = '2025-11-25') {
  const clientInfo = { name: 'raw', version: '1' };
  const initialResponse = await sendRequest(url, {
    body: createRequest('initialize', { protocolVersion, capabilities: {}, clientInfo }),
  });
  const headers = { 'mcp-session-id': initialResponse.headers['mcp-session-id'] };
  return {
    initialResponse,
    headers,
    post: (body, extraHeaders = {}) => sendRequest(url, { body, headers: { ...headers, ...extraHeaders } }),
    get: (lastEventId) =>
      sendRequest(url, { method: 'GET', headers: { ...headers, 'last-event-id': lastEventId } }),
    end: () => sendRequest(url, { method: 'DELETE', headers }),
  };
}

/** Opens an HTTP+SSE stream. */
export async function openSseSession(url) {
  const response = await sendRequest(new URL('/sse', url), { method: 'GET' });
  const stream = response.readEvents();
  await stream.waitForText('sessionId=');
  const endpoint = new URL(/^data: (.+)$/m.exec(stream.getRawText())[1], url);
  return { stream, disconnect: response.disconnect, post: (body) => sendRequest(endpoint, { body }) };
}
