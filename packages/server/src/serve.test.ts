import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { startChildServer } from '../test/child-server.ts';
import { getText, STATELESS_REVISION } from '../test/raw-client.ts';

test('each invalid line gets its error, and the connection stays usable', async () => {
  const client = startChildServer({ maxMessageBytes: 10_000 });
  const ping = (id, params) => `{"jsonrpc":"2.0","id":${id},"method":"ping","params":{"a":${params}}}`;
  const cases = [
    ['{"jsonrpc":', null, -32700],
    [Buffer.from([0xff, 0xfe]), null, -32700],
    ['null', null, -32600],
    ['{"id":7,"method":"ping"}', 7, -32600],
    ['{"jsonrpc":"2.0","id":{},"method":"ping"}', null, -32600],
    [ping(8, '['.repeat(200) + ']'.repeat(200)), 8, -32600],
    [ping(9, `"${'x'.repeat(300_000)}"`), 9, -32600],
  ];
  for (const [line, id, code] of cases) {
    client.child.stdin.write(line);
    client.child.stdin.write('\n');
    expect(await client.takeMessage((message) => message.error)).toMatchObject({ id, error: { code } });
  }
  expect(getText(await client.callTool('flood'))).toMatch(/over the limit of 10000 bytes/);
  expect(await client.getResult('ping')).toEqual({});
});

test('end of input finishes slow calls and a last line without a newline, then exits despite timers', async () => {
  const client = startChildServer();
  const slow = client.callTool('slow');
  client.child.stdin.end('{"jsonrpc":"2.0","id":"last","method":"ping"}');
  expect(await client.exited).toBe(0);
  expect(getText(await slow)).toBe('done');
  expect(client.received.map(({ id }) => id)).toContain('last');
  expect(client.getStderr()).toBe('');
});

test('end of input ends a listener cleanly, and a stuck call after drainMs', async () => {
  const client = startChildServer({ drainMs: 200 }, STATELESS_REVISION);
  const subscription = client.request('subscriptions/listen', { notifications: {} });
  const stuck = client.callTool('waits');
  client.child.stdin.end();
  expect(await client.exited).toBe(0);
  expect((await subscription).result.resultType).toBe('complete');
  expect((await stuck).error.message).toMatch(/shutting down/);
});

test('stdout closed during a call ends the server quietly', async () => {
  const client = startChildServer();
  await client.request('ping');
  client.callTool('slow');
  client.child.stdout.destroy();
  expect(await client.exited).toBe(0);
  expect(client.getStderr()).toBe('');
});

test('SIGTERM aborts the calls in flight, and after drainMs reports their outcome as unknown', async () => {
  const client = startChildServer({ drainMs: 200 });
  const stuck = client.callTool('waits');
  await expect.poll(client.getStderr).toContain('waiting');
  client.child.kill('SIGTERM');
  expect(await client.exited).toBe(0);
  expect((await stuck).error.message).toMatch(/shutting down.*may or may not take effect/);
  expect(client.getStderr()).toContain('aborted');
});

test('a call that completes after SIGTERM gets its result, and a queued one is not started', async () => {
  const client = startChildServer({ maxConcurrentRequests: 1 });
  const [running, queued] = [client.callTool('ignores_signal'), client.callTool('flood')];
  await client.request('ping');
  client.child.kill('SIGTERM');
  expect(await client.exited).toBe(0);
  expect(getText(await running)).toBe('applied');
  expect((await queued).error.message).toContain('not started');
  expect(client.getStderr()).not.toContain('flood');
});

test.each([
  ['after serve', 'end of input'],
  ['after serve', 'SIGTERM'],
  ['listener', 'SIGTERM'],
  ['callback', 'SIGTERM'],
])('a 1.5 s flush (%s) finishes after %s', async (cleanup, cause) => {
  const client = startChildServer({ cleanup });
  await client.request('ping');
  if (cause === 'SIGTERM') client.child.kill(cause);
  else client.child.stdin.end();
  expect([await client.exited, client.getStderr()]).toEqual([0, 'flushed\n']);
});

test('SIGTERM does not truncate a response that is being read', async () => {
  const client = startChildServer();
  await client.request('ping');
  client.child.stdout.pause();
  const response = client.callTool('large');
  await expect.poll(() => client.child.stdout.readableLength).toBeGreaterThan(0);
  client.child.kill('SIGTERM');
  await sleep(1000);
  client.child.stdout.resume();
  expect(await client.exited).toBe(0);
  expect(client.received).toHaveLength(2);
  expect(getText(await response)).toHaveLength(10_000_000);
});

/** Sends `callCount` calls without reading stdout. Resolves when the server has read them all and none is running. */
async function floodWithoutReading(toolName, callCount) {
  const client = startChildServer();
  await client.request('ping');
  client.child.stdout.pause();
  // One write, since a server whose output is blocked reads no further input. Notifications bypass its queue.
  client.child.stdin.cork();
  const responses = Array.from({ length: callCount }, () => client.callTool(toolName));
  client.send({ jsonrpc: '2.0', method: 'notifications/report_idle' });
  client.child.stdin.uncork();
  await expect.poll(client.getStderr).toMatch(/idle after \d+ calls/);
  const completedCount = Number(/idle after (\d+)/.exec(client.getStderr())[1]);
  const readResponseLengths = async () => {
    client.child.stdout.resume();
    return (await Promise.all(responses)).map((response) => getText(response).length);
  };
  return { client, completedCount, readResponseLengths };
}

test('asynchronous calls of a client that does not read are bounded by maxConcurrentRequests', async () => {
  const { completedCount, readResponseLengths } = await floodWithoutReading('flood_later', 400);
  expect(completedCount).toBeGreaterThanOrEqual(100);
  expect(completedCount).toBeLessThan(120);
  expect(await readResponseLengths()).toEqual(Array(400).fill(200_000));
});

test('at the limit, pings and cancellations do not wait, and a cancelled request never starts', async () => {
  const client = startChildServer({ maxConcurrentRequests: 1 });
  void client.request('tools/call', { name: 'waits' }, 'running');
  void client.request('tools/call', { name: 'flood' }, 'queued');
  const last = client.callTool('add', { a: 2, b: 40 });
  await client.request('ping');
  expect(client.received).toHaveLength(1);
  client.cancel('queued');
  client.cancel('running');
  expect(getText(await last)).toBe('42');
  expect(client.getStderr()).not.toContain('flood');
});

test('a client that does not read delays its calls, and loses no response', async () => {
  const { client, completedCount, readResponseLengths } = await floodWithoutReading('flood', 100);
  expect(completedCount).toBeGreaterThan(0);
  expect(completedCount).toBeLessThan(20);
  client.child.stdin.end();
  expect(await readResponseLengths()).toEqual(Array(100).fill(200_000));
  expect(await client.exited).toBe(0);
});
