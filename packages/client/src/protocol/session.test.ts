import { describe, expect, test } from 'vitest';
import { connectForTest, createMockTarget } from '../../test/helpers.ts';
import { callText, RpcError } from '../index.ts';

async function expectCancelled(connection) {
  const received = JSON.parse(await callText(connection, 'received'));
  const { id } = received.find((message) => message.params?.name === 'hang');
  expect(received.filter(({ method }) => method === 'notifications/cancelled')).toMatchObject([
    { params: { requestId: id } },
  ]);
}

describe.each([
  ['legacy', {}],
  ['modern', {}],
  ['modern', { elicit: () => ({ action: 'decline' }) }],
])('%s server, options %o', (era, options) => {
  test('a timeout cancels the call', async () => {
    const connection = await connectForTest(createMockTarget(era), options);
    await expect(connection.callTool('hang', {}, { timeoutMs: 50 })).rejects.toMatchObject({
      code: 'timeout',
      message: expect.stringContaining('hang within 0.05 s'),
    });
    await expectCancelled(connection);
  });

  test('an abort cancels the call and rejects with its reason', async () => {
    const connection = await connectForTest(createMockTarget(era), options);
    const controller = new AbortController();
    const call = connection.callTool('hang', {}, { signal: controller.signal, timeoutMs: 0 });
    await connection.ping();
    const reason = new Error('stop');
    controller.abort(reason);
    await expect(call).rejects.toBe(reason);
    await expect(connection.callTool('crash', {}, { signal: controller.signal })).rejects.toBe(reason);
    await expectCancelled(connection);
  });

  test('progress restarts the timeout, with or without onProgress', async () => {
    const connection = await connectForTest(createMockTarget(era), options);
    const steps = [];
    const calls = [undefined, ({ progress }) => steps.push(progress)].map((onProgress) =>
      callText(connection, 'slow', { steps: 24, ms: 50 }, { timeoutMs: 1000, onProgress }),
    );
    expect(await Promise.all(calls)).toEqual(['done', 'done']);
    expect(steps).toEqual(Array.from({ length: 24 }, (_, index) => index + 1));
  });
});

test("a server's error is an RpcError", async () => {
  const error = await (await connectForTest(createMockTarget())).callTool('absent').catch((error) => error);
  expect(RpcError.is(error)).toBe(true);
  expect(error).toMatchObject({ code: -32601, message: 'Method not found', data: { method: 'tools/call' } });
});

test('lists include every page, and are empty without the capability', async () => {
  const connection = await connectForTest(createMockTarget('pages=100'));
  expect(await connection.listTools()).toHaveLength(100);
  expect(
    await Promise.all([
      connection.listPrompts(),
      connection.listResources(),
      connection.listResourceTemplates(),
    ]),
  ).toEqual([[], [], []]);
  expect(connection.warnings).toEqual([]);
});

test('declares the capabilities that it has handlers for', async () => {
  const connection = await connectForTest(createMockTarget(), { roots: () => [] });
  const received = JSON.parse(await callText(connection, 'received'));
  expect(received.find(({ method }) => method === 'initialize').params.capabilities).toEqual({ roots: {} });
});
