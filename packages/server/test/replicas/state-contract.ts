import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';

const LONG_IDLE_MS = 60_000;

/** Tests the `SharedState` contract. `openPair` returns two replicas' views of one new store. */
export function testSharedState(openPair) {
  test('a session is created, updated and deleted for all replicas', async () => {
    const [first, second] = await openPair();
    const fields = { owner: '', 'uri:é\r\n😀': '{"a":1}', removed: 'x' };
    expect(await second.readSession('s', LONG_IDLE_MS)).toBeUndefined();
    expect(await first.createSession('s', fields, LONG_IDLE_MS, 5)).toBe(true);
    expect(await second.readSession('s', LONG_IDLE_MS)).toEqual(fields);
    await Promise.all([
      first.updateSession('s', { removed: null, a: '1' }),
      second.updateSession('s', { b: '' }),
    ]);
    expect(await first.readSession('s', LONG_IDLE_MS)).toEqual({
      ...fields,
      removed: undefined,
      a: '1',
      b: '',
    });
    await second.deleteSession('s');
    expect(await first.readSession('s', LONG_IDLE_MS)).toBeUndefined();
  });

  test('a session with no fields still exists', async () => {
    const [first, second] = await openPair();
    await first.createSession('s', { a: '1' }, LONG_IDLE_MS, 5);
    await first.updateSession('s', { a: null });
    expect(await second.readSession('s', LONG_IDLE_MS)).toEqual({});
  });

  test('maxSessions limits concurrent creation, and a deleted session no longer counts', async () => {
    const pair = await openPair();
    const creations = Array.from({ length: 40 }, (_, index) =>
      pair[index % 2].createSession(`s${index}`, {}, LONG_IDLE_MS, 7),
    );
    const results = await Promise.all(creations);
    expect(results.filter(Boolean)).toHaveLength(7);
    expect(await pair[0].readSession(`s${results.indexOf(false)}`, LONG_IDLE_MS)).toBeUndefined();
    await pair[0].deleteSession(`s${results.indexOf(true)}`);
    expect(await pair[1].createSession('next', {}, LONG_IDLE_MS, 7)).toBe(true);
    expect(await pair[1].createSession('last', {}, LONG_IDLE_MS, 7)).toBe(false);
  });

  test('an idle session expires and no longer counts, unless it is read', async () => {
    const [first, second] = await openPair();
    await Promise.all([first.createSession('read', {}, 300, 2), first.readSession('read', LONG_IDLE_MS)]);
    await first.createSession('idle', {}, 300, 2);
    await sleep(400);
    expect(await second.readSession('idle', LONG_IDLE_MS)).toBeUndefined();
    await expect.poll(() => second.createSession('next', {}, LONG_IDLE_MS, 2)).toBe(true);
    expect(await second.createSession('last', {}, LONG_IDLE_MS, 2)).toBe(false);
    expect(await second.readSession('read', LONG_IDLE_MS)).toEqual({});
  });

  test('an update does not recreate a deleted or expired session', async () => {
    const [first, second] = await openPair();
    await first.createSession('deleted', {}, LONG_IDLE_MS, 5);
    await first.createSession('expired', {}, 10, 5);
    await first.deleteSession('deleted');
    await sleep(50);
    for (const id of ['deleted', 'expired', 'unknown']) {
      await second.updateSession(id, { a: '1' });
      expect(await first.readSession(id, LONG_IDLE_MS)).toBeUndefined();
    }
  });

  test('all replicas agree on one secret', async () => {
    const [first, second] = await openPair();
    const [secret, secondSecret] = await Promise.all([first.agreeOnSecret('a'), second.agreeOnSecret('b')]);
    expect(['a', 'b']).toContain(secret);
    expect([secondSecret, await first.agreeOnSecret('c')]).toEqual([secret, secret]);
  });

  test('messages arrive in order, on their channel, until unsubscribed', async () => {
    const [first, second] = await openPair();
    const messages = [];
    const unsubscribe = second.subscribe('news', (text) => messages.push(text));
    expect(await second.publish('else', 'lost')).toBe(false);
    const texts = Array.from({ length: 200 }, (_, index) => `é\n${index}`);
    expect(await Promise.all(texts.map((text) => first.publish('news', text)))).not.toContain(false);
    await expect.poll(() => messages).toEqual(texts);
    unsubscribe();
    await expect.poll(() => first.publish('news', 'late')).toBe(false);
    expect(messages).toEqual(texts);
  });
}
