import { expect, onTestFinished, test } from 'vitest';
import { getFreePort, startRedis } from '../../../../test/services.ts';
import { testSharedState } from '../../test/replicas/state-contract.ts';
import { redisState } from './redis-state.ts';

/** Creates a state, and records its status lines and what `subscribe` receives on the channel `news`. */
function createState(url, prefix = undefined) {
  const observed = { lines: [], messages: [], gapCount: 0 };
  const state = redisState(url, { prefix, onStatus: (line) => observed.lines.push(line) });
  onTestFinished(() => state.close());
  return {
    state,
    observed,
    subscribe: () =>
      state.subscribe(
        'news',
        (text) => observed.messages.push(text),
        () => observed.gapCount++,
      ),
  };
}

testSharedState(async () => {
  const { url } = await startRedis();
  return [createState(url).state, createState(url).state];
});

test('a read resolves before a later message, which may invalidate it, is delivered', async () => {
  const { state } = createState((await startRedis()).url);
  const order = [];
  state.subscribe('news', (text) => order.push(text));
  await Promise.all([
    state.readSession('s', 1000).then(() => order.push('read')),
    state.publish('news', 'published'),
  ]);
  await expect.poll(() => order).toEqual(['read', 'published']);
});

test('prefixes and databases isolate servers', async () => {
  const { url } = await startRedis();
  const { state, subscribe } = createState(url);
  subscribe();
  await state.createSession('s', {}, 60_000, 1);
  for (const other of [createState(url, 'other:').state, createState(`${url}/1`).state]) {
    expect(await other.readSession('s', 60_000)).toBeUndefined();
    expect(await other.publish('news', 'x')).toBe(false);
  }
  expect(await createState(`${url}/0`).state.publish('news', 'x')).toBe(true);
});

test('each outage and recovery of Redis is reported once, and no command is sent late', async () => {
  const port = await getFreePort();
  const { state, observed, subscribe } = createState(`redis://127.0.0.1:${port}`);
  subscribe();
  for (const round of [1, 2]) {
    for (const text of ['lost', 'lost too'])
      await expect(state.publish('news', text)).rejects.toThrow('is unavailable');
    const redis = await startRedis(port);
    await expect.poll(() => observed.gapCount).toBe(round);
    expect(await state.publish('news', `round ${round}`)).toBe(true);
    await expect.poll(() => observed.messages).toHaveLength(round);
    expect(observed.lines).toHaveLength(2 * round);
    await redis.kill();
  }
  expect(observed.messages).toEqual(['round 1', 'round 2']);
  expect(observed.lines.slice(0, 2)).toEqual([
    expect.stringMatching(/unavailable.*ECONNREFUSED/),
    expect.stringMatching(/available again$/),
  ]);
});

test('a Redis that hangs fails commands, and is detected by a replica that only subscribes', async () => {
  const redis = await startRedis();
  const [busy, idle] = [createState(redis.url), createState(redis.url)];
  idle.subscribe();
  await Promise.all([busy, idle].map(({ state }) => state.agreeOnSecret('a')));
  redis.child.kill('SIGSTOP');
  await expect(busy.state.readSession('s', 1000)).rejects.toThrow('is unavailable');
  await expect.poll(() => idle.observed.lines).toEqual([expect.stringContaining('no reply')]);
  redis.child.kill('SIGCONT');
  await expect.poll(() => [idle.observed.gapCount, busy.observed.lines.length]).toEqual([1, 2]);
  expect(await busy.state.publish('news', 'again')).toBe(true);
  await expect.poll(() => idle.observed.messages).toEqual(['again']);
});

test('a tool that blocks the process does not make Redis look hung', async () => {
  const { state, observed } = createState((await startRedis()).url);
  await state.agreeOnSecret('a');
  const pendingSecret = state.agreeOnSecret('b');
  await new Promise(process.nextTick);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3500);
  expect([await pendingSecret, observed.lines]).toEqual(['a', []]);
});

test('a password is used, and a wrong one is reported without its value', async () => {
  const { port } = await startRedis(undefined, ['--requirepass', 'right@one']);
  expect(await createState(`redis://:right%40one@127.0.0.1:${port}`).state.agreeOnSecret('a')).toBe('a');
  const { state, observed } = createState(`redis://:hunter2@127.0.0.1:${port}`);
  await expect(state.agreeOnSecret('a')).rejects.toThrow('is unavailable');
  expect(observed.lines).toEqual([expect.stringMatching(/^(?!.*hunter2).*WRONGPASS/)]);
});
