import { expect, test } from 'vitest';
import { fuzzServer, INTERNAL_ERROR_PATTERN } from './test/fuzz-server.ts';
import { createRequest } from './test/messages.ts';
import { createMutator } from './test/mutator.ts';
import {
  createMirroredHeaders,
  DEFAULT_HEADERS,
  initializeSession,
  sendPost,
  startServer,
  TRANSPORTS,
} from './test/raw-clients.ts';

test.each(TRANSPORTS)('1,500 mutated messages over %s', (name) => fuzzServer(name, 1500));

const createEchoRequest = (region, isStateless) =>
  createRequest('tools/call', { name: 'echo', arguments: { region } }, isStateless);

test('a mutated header causes no internal error, and a changed token or MCP header is always rejected', async () => {
  const { url } = await startServer('Streamable HTTP');
  const { session } = await initializeSession(url);
  const { pickItem, mutateText } = createMutator();
  for (let round = 0; round < 1000; round++) {
    const isStateless = round % 2 === 0;
    const message = createEchoRequest('west', isStateless);
    const originHeaders = { host: new URL(url).host, origin: new URL(url).origin };
    const headers = {
      ...DEFAULT_HEADERS,
      ...originHeaders,
      ...(isStateless ? createMirroredHeaders(message) : session),
    };
    const name = pickItem(Object.keys(headers));
    const value = mutateText(headers[name]).replace(/[^\t -~é]/g, '');
    const response = await sendPost(url, JSON.stringify(message), { ...headers, [name]: value });
    const isChanged = value.replace(/\s/g, '') !== headers[name].replace(/\s/g, '');
    const successStatuses = isChanged && /^(mcp-|auth)/.test(name) ? [] : [200];
    expect([...successStatuses, 400, 401, 403, 404, 415], `${name}: ${value}`).toContain(response.status);
    expect(response.text).not.toMatch(INTERNAL_ERROR_PATTERN);
  }
});

test('a mirrored header that is not ASCII must be encoded', async () => {
  const { url } = await startServer('stateless HTTP');
  const message = createEchoRequest('é', true);
  const body = Buffer.from(JSON.stringify(message));
  const send = (value) =>
    sendPost(url, body, { ...createMirroredHeaders(message), 'mcp-param-region': value });
  expect((await send('é')).text).toContain('-32020');
  expect((await send('=?base64?w6k=?=')).status).toBe(200);
});

test.each([
  ['an id that cannot be serialized', '{"jsonrpc":"2.0","id":1e999,"method":"ping"}', -32600],
  [
    'a requestState that is not a string',
    createRequest('tools/call', { name: 'elicit', requestState: { toString: 1 } }, true),
    -32602,
  ],
])('%s is rejected', async (_, message, code) => {
  const client = await (await startServer('stdio')).connect();
  const response = await client.send(typeof message === 'string' ? message : JSON.stringify(message));
  expect(JSON.parse(response).error?.code).toBe(code);
});
