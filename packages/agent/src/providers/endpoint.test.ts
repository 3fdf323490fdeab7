import { once } from 'node:events';
import { inspect } from 'node:util';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { getFreePort } from '../../../../test/services.ts';
import {
  createChunk,
  EVENT_STREAM,
  formatEvents,
  respondWithEvents,
  respondWithJson,
  startMockApi,
} from '../../test/mock-api.ts';
import { createRequest, getTexts } from '../../test/requests.ts';
import { anthropic, openai } from '../index.ts';

const KEY = 'sk-secret-1234';
const HELLO = respondWithEvents(createChunk({ content: 'hello' }, 'stop'));
const RETRY_IMMEDIATELY = { 'retry-after': '0' };
const respondWithError = (status, error, headers = RETRY_IMMEDIATELY) =>
  respondWithJson(status, { error }, headers);
const generate = (baseUrl, options = {}, overrides = {}) =>
  Array.fromAsync(
    openai({ baseUrl, model: 'm', apiKey: KEY, ...options }).generate(createRequest(overrides)),
  );

// A request for any other host ends at this loopback proxy, even if a test is wrong.
let proxy: Awaited<ReturnType<typeof startMockApi>>;
beforeEach(async () => {
  proxy = await startMockApi(HELLO);
  for (const name of ['http_proxy', 'https_proxy']) vi.stubEnv(name, proxy.baseUrl);
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
  for (const api of ['OPENAI', 'ANTHROPIC'])
    for (const name of ['API_KEY', 'BASE_URL']) vi.stubEnv(`${api}_${name}`, '');
});
afterEach(() => vi.unstubAllEnvs());

test.each([
  [openai, 'OPENAI', '/models/m', { authorization: `Bearer ${KEY}` }],
  [anthropic, 'ANTHROPIC', '/v1/models/m', { 'x-api-key': KEY, 'anthropic-version': '2023-06-01' }],
])(
  '%o reads its environment variables, and requires a key only for the hosted default',
  async (create, prefix, path, headers) => {
    await expect(create({ model: 'm' }).check()).rejects.toThrow(`Set ${prefix}_API_KEY`);
    const { baseUrl, requests } = await startMockApi(respondWithJson(200, {}));
    vi.stubEnv(`${prefix}_BASE_URL`, `${baseUrl}/base/?version=1`);
    await create({ model: 'm' }).check();
    vi.stubEnv(`${prefix}_API_KEY`, `${KEY}\r\n`);
    await create({ model: 'm' }).check();
    expect(requests[0].headers).not.toHaveProperty(Object.keys(headers)[0]);
    expect(requests[1]).toMatchObject({ url: `/base${path}?version=1`, headers });
    expect(proxy.requests).toEqual([]);
  },
);

test('another host is reached through the proxy', async () => {
  expect(getTexts(await generate('http://model.invalid/v1'))).toEqual(['hello']);
  expect(proxy.requests[0].url).toBe('http://model.invalid/v1/chat/completions');
});

test('the error for an unreadable CA file names SSL_CERT_FILE', async () => {
  vi.stubEnv('SSL_CERT_FILE', '/no/such/file');
  await expect(generate(proxy.baseUrl.replace('http', 'https'))).rejects.toThrow('SSL_CERT_FILE');
});

test('a redirect is not followed', async () => {
  const redirectTarget = await startMockApi(HELLO);
  const { baseUrl } = await startMockApi(respondWithJson(307, '', { location: redirectTarget.baseUrl }));
  await expect(generate(baseUrl)).rejects.toThrow('redirects');
  expect(redirectTarget.requests).toEqual([]);
});

test('errors never contain the key, even when the server echoes it', async () => {
  const { baseUrl } = await startMockApi(respondWithError(401, { message: `Bad key ${KEY}` }));
  const attempts = [
    generate(`${baseUrl}?key=${KEY}`),
    generate(baseUrl, { apiKey: `${KEY}\nx` }),
    generate(baseUrl.replace('//', `//me:${KEY}@`)),
  ].map((attempt) => attempt.catch((error) => error));
  const errors = await Promise.all(attempts);
  expect(errors.map((error) => error.code)).toEqual(['unauthorized', 'unauthorized', 'unreachable']);
  expect(errors[0].message).toContain('Bad key ***');
  expect(inspect([errors, openai({ baseUrl, apiKey: KEY })], { depth: 9 })).not.toContain(KEY);
});

test('a retry waits for the delay in retry-after-ms', async () => {
  const { baseUrl, requests } = await startMockApi(
    respondWithError(429, 'slow', { 'retry-after-ms': '700', 'retry-after': '999' }),
    HELLO,
  );
  expect(getTexts(await generate(baseUrl))).toEqual(['hello']);
  expect(requests[1].receivedAtMs - requests[0].receivedAtMs).toBeGreaterThan(690);
});

test('an overload inside a stream is retried only before output', async () => {
  const overloaded = { error: { type: 'overloaded_error', message: 'Overloaded' } };
  const { baseUrl, requests } = await startMockApi(
    respondWithEvents(overloaded),
    respondWithEvents(createChunk({ content: 'a' }), overloaded),
    HELLO,
  );
  await expect(generate(baseUrl)).rejects.toThrow('Overloaded');
  expect(requests).toHaveLength(2);
});

test.each([
  ['a persistent server error', respondWithError(529, 'busy'), 4, 'failed', 'HTTP 529: busy'],
  [
    'an exhausted quota',
    respondWithError(429, { message: 'Pay', code: 'insufficient_quota' }),
    1,
    'failed',
    'Pay',
  ],
  [
    'a Retry-After above the maximum delay',
    respondWithError(429, 'slow', { 'retry-after': '3600' }),
    1,
    'failed',
    'Try again in 3600 s',
  ],
  ['a bad request', respondWithError(400, { message: 'No tools' }), 1, 'failed', 'No tools'],
  [
    'overflow',
    respondWithError(400, { message: 'x', code: 'context_length_exceeded' }),
    1,
    'overflow',
    'exceed the context window',
  ],
  [
    'a long prompt',
    respondWithError(400, { message: 'prompt is too long: 9 > 8' }),
    1,
    'overflow',
    'exceed the context window',
  ],
  ['a web page', respondWithJson(200, '<html>'), 1, 'failed', 'OPENAI_BASE_URL'],
  [
    'an incomplete stream',
    respondWithEvents(createChunk({ content: 'a' })),
    1,
    'bad-output',
    'ended prematurely',
  ],
  [
    'a dropped connection',
    (response) =>
      response.writeHead(200, EVENT_STREAM).write(formatEvents(createChunk({})), () => response.destroy()),
    1,
    'failed',
    'was lost',
  ],
])('reports %s', async (_, respond, requestCount, code, message) => {
  const { baseUrl, requests } = await startMockApi(respond);
  await expect(generate(baseUrl)).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
  expect(requests).toHaveLength(requestCount);
});

test.each([
  ['a retry', respondWithError(429, 'slow', { 'retry-after': '50' })],
  ['the headers', () => {}],
  ['the body', (response) => response.writeHead(200, EVENT_STREAM).write(': ping\n\n')],
])('an abort ends the wait for %s', async (_, respond) => {
  const controller = new AbortController();
  const reason = new Error('stopped');
  const { baseUrl } = await startMockApi((response) => {
    respond(response);
    setTimeout(() => controller.abort(reason), 50);
  });
  await expect(generate(baseUrl, {}, { signal: controller.signal })).rejects.toBe(reason);
});

test('text streams incrementally in complete characters, and return() closes the connection', async () => {
  const bytes = Buffer.from(formatEvents(createChunk({ content: '😀' })));
  const splitOffset = bytes.indexOf('😀') + 2;
  let closed: Promise<unknown> | undefined;
  const { baseUrl } = await startMockApi((response) => {
    closed = once(response, 'close');
    response.writeHead(200, EVENT_STREAM).write(bytes.subarray(0, splitOffset));
    setTimeout(() => response.write(bytes.subarray(splitOffset)), 20);
  });
  const events = openai({ baseUrl, model: 'm' }).generate(createRequest());
  expect((await events.next()).value).toEqual({ type: 'text', text: '😀' });
  await events.return();
  await closed;
});

test('a lone surrogate is replaced in the request', async () => {
  const { baseUrl, requests } = await startMockApi(HELLO);
  await generate(baseUrl, {}, { messages: [{ role: 'user', text: '😀\ud83d' }] });
  expect(JSON.parse(requests[0].body).messages[1].content).toBe('😀\ufffd');
});

test('without a model option, the server must list exactly one model', async () => {
  const respondWithModels = (...ids) => respondWithJson(200, { data: ids.map((id) => ({ id })) });
  const { baseUrl, requests } = await startMockApi(
    respondWithModels('only'),
    HELLO,
    respondWithModels('a', 'b'),
    respondWithModels(),
  );
  await generate(baseUrl, { model: undefined });
  expect(JSON.parse(requests[1].body).model).toBe('only');
  await expect(openai({ baseUrl }).check()).rejects.toThrow(/Specify a model.*has 2: a, b/);
  await expect(openai({ baseUrl }).check()).rejects.toThrow(/Specify a model.*lists none/);
});

test('check accepts a server without a model route, and says how to start an unreachable one', async () => {
  const { baseUrl } = await startMockApi(respondWithJson(404, 'Cannot GET /models/m'));
  await openai({ baseUrl, model: 'm' }).check();
  const closedUrl = `http://127.0.0.1:${await getFreePort()}`;
  await expect(openai({ baseUrl: closedUrl, model: 'm' }).check()).rejects.toThrow(
    /Cannot reach.*llama-server/s,
  );
});
