import { META } from '@mcpkit/wire';
import { describe, expect, test, vi } from 'vitest';
import { connectRawClient, ERAS, STATELESS_REVISION } from '../../test/raw-client.ts';
import { createServer, RpcError, tool } from '../index.ts';

const sendNotification = (client, method, params = undefined) =>
  client.send({ jsonrpc: '2.0', method, params });

describe.each(ERAS)('on %s', (revision) => {
  const protocolFields = (meta = undefined) =>
    revision === STATELESS_REVISION
      ? { resultType: 'complete', _meta: { ...meta, [META.serverInfo]: { name: 'test', version: '0.0.0' } } }
      : { _meta: meta };

  test('a custom method receives its parameters and returns its result unchanged', async () => {
    const methods = {
      'acme/echo': ({ _meta, ...params }) => ({ ...params, _meta: { 'a/b': [1] } }),
      'acme/noop'() {},
    };
    const client = await connectRawClient({ methods }, revision);
    // The built-in methods reserve these two names.
    const params = { requestState: 'foreign', inputResponses: [null], nested: { list: [1, null] } };
    expect(await client.getResult('acme/echo', params)).toEqual({
      ...params,
      ...protocolFields({ 'a/b': [1] }),
    });
    expect(await client.getResult('acme/noop')).toEqual(protocolFields());
  });

  test('fields that middleware adds to a built-in result are kept', async () => {
    const addFields = async (_, next) => ({ ...(await next()), custom: 1, _meta: { 'a/b': 2 } });
    const client = await connectRawClient(
      { tools: [tool('noop', 'Noop', {}, () => {})], middleware: [addFields] },
      revision,
    );
    const expected = { custom: 1, _meta: { 'a/b': 2 } };
    for (const response of [
      client.initialResponse,
      await client.request('tools/list'),
      await client.callTool('noop'),
    ])
      expect(response.result).toMatchObject(expected);
  });

  test('a failure of a custom method is a JSON-RPC error', async () => {
    const onError = vi.fn();
    const error = new Error('boom');
    const methods = {
      rejects: () => Promise.reject(new RpcError(4003, 'Denied', { retry: false })),
      fails: () => Promise.reject(error),
      primitive: () => 'text',
    };
    const client = await connectRawClient({ methods, onError }, revision);
    expect((await client.request('rejects')).error).toEqual({
      code: 4003,
      message: 'Denied',
      data: { retry: false },
    });
    expect((await client.request('fails')).error).toEqual({ code: -32603, message: 'boom' });
    expect(onError.mock.calls).toEqual([[error, 'fails']]);
    expect((await client.request('primitive')).error.message).toBe(
      'The result of primitive must be an object',
    );
  });

  test('a definition sets validation, era, capabilities, cache hints and downgrade', async () => {
    const handler = vi.fn(() => ({ items: [] }));
    const list = {
      handler,
      validateParams({ limit }) {
        if (typeof limit !== 'number') throw new Error('limit must be a number');
      },
      capabilities: { experimental: { list: {} }, logging: { verbose: true } },
      isCacheable: true,
      downgrade: (result, clientRevision) => ({ ...result, clientRevision }),
    };
    const modernOnly = { handler, era: 'stateless', capabilities: () => ({ experimental: { modern: {} } }) };
    const client = await connectRawClient({ methods: { list, modernOnly } }, revision);
    expect(client.initialResponse.result.capabilities).toEqual({
      logging: { verbose: true },
      experimental: { list: {}, modern: {} },
    });
    expect((await client.request('list')).error).toEqual({
      code: -32602,
      message: 'Invalid params: limit must be a number',
    });
    expect(handler).not.toHaveBeenCalled();
    const eraFields =
      revision === STATELESS_REVISION ? { ttlMs: 0, cacheScope: 'private' } : { clientRevision: revision };
    expect(await client.getResult('list', { limit: 1 })).toEqual({
      items: [],
      ...eraFields,
      ...protocolFields(),
    });
    expect(await client.getErrorCode('modernOnly')).toBe(
      revision === STATELESS_REVISION ? undefined : -32601,
    );
  });

  test('cancellation aborts the signal of a custom method', async () => {
    const wait = vi.fn(() => new Promise(() => {}));
    const client = await connectRawClient({ methods: { wait } }, revision);
    void client.request('wait', {}, 'pending');
    client.cancel('pending');
    expect(wait.mock.calls[0][1].signal.aborted).toBe(true);
  });

  test("'*' receives the requests and notifications that have no other entry, through middleware", async () => {
    const fallback = vi.fn();
    const middleware = vi.fn((_, next) => next());
    const run = vi.fn();
    const methods = { '*': fallback, 'acme/run': run };
    const client = await connectRawClient(
      { methods, middleware: [middleware], tools: [tool('run', 'Run', {}, run)] },
      revision,
    );
    middleware.mockClear();
    await client.request('constructor', {}, 'id');
    for (const method of ['notifications/unknown', 'notifications/cancelled', 'tools/call', 'acme/run'])
      sendNotification(client, method, { name: 'run' });
    expect(await client.getErrorCode(revision === STATELESS_REVISION ? 'ping' : 'subscriptions/listen')).toBe(
      -32601,
    );
    expect(fallback.mock.calls.map(([, { method, requestId }]) => [method, requestId])).toEqual([
      ['constructor', 'id'],
      ['notifications/unknown', undefined],
    ]);
    expect(middleware).toHaveBeenCalledTimes(2);
    expect(run).not.toHaveBeenCalled();
  });
});

test('a notification gets no response, and a failure of its handler goes to onError', async () => {
  const onError = vi.fn();
  const methods = {
    'notifications/fails': () => Promise.reject(new Error('boom')),
    'notifications/elicits': (_, { elicit }) => elicit('Continue?'),
    changed: { type: 'notification', handler: vi.fn((_, { log }) => log('dropped')) },
  };
  const client = await connectRawClient({ methods, onError }, '2025-11-25', { elicitation: {} });
  for (const method of Object.keys(methods)) sendNotification(client, method);
  await expect.poll(() => onError.mock.calls).toEqual([[new Error('boom'), 'notifications/fails']]);
  expect(methods.changed.handler).toHaveBeenCalledOnce();
  expect(client.received).toEqual([client.initialResponse]);
  expect(await client.getErrorCode('changed')).toBe(-32601);
});

test('on 2026-07-28 a custom method needs allowsInputRequests, and its state is bound to its parameters', async () => {
  const handler = (_, { elicit }) => elicit('Continue?', {}, { key: 'confirm' });
  const methods = { denied: handler, allowed: { handler, allowsInputRequests: true } };
  const client = await connectRawClient({ methods }, STATELESS_REVISION, { elicitation: {} });
  expect((await client.request('denied')).error.message).toMatch(/^denied cannot/);
  const { requestState } = await client.getResult('allowed', { path: 'a' });
  const retry = { requestState, inputResponses: { confirm: { action: 'decline' } } };
  expect(await client.getErrorCode('allowed', { path: 'b', ...retry })).toBe(-32602);
  expect(await client.getResult('allowed', { path: 'a', ...retry })).toMatchObject({ action: 'decline' });
});

test.each([
  [[], 'the methods of options.methods must be an object'],
  [{ m: 'text' }, 'method "m" must be a function, or an object with a handler'],
  [{ m: {} }, 'method "m": handler must be of type function'],
  [{ m: { handle() {} } }, 'method "m": unknown option "handle". Did you mean handler?'],
  [{ m: { handler() {}, era: 'modern' } }, 'method "m": era must be one of: handshake, stateless'],
  [{ 'tools/call'() {} }, 'method "tools/call" is defined by both the server and options.methods'],
  [{ 'notifications/cancelled'() {} }, 'is defined by both the server and options.methods'],
])('the methods %j are rejected at creation', (methods, message) => {
  expect(() => createServer({ name: 'test', methods })).toThrow(message);
});
