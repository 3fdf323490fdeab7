import { getEventListeners } from 'node:events';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { getBackoffMs, raceWithSignal, settlesWithin } from './async.ts';
import { readBoundedBody } from './body.ts';
import { expandHome } from './paths.ts';
import { redactSecrets, redactUrl } from './redact.ts';
import { runWithWatchdog, TIMED_OUT } from './watchdog.ts';

const pendingPromise = new Promise(() => {});

test('the backoff doubles up to its maximum, and never falls below the initial delay', () => {
  expect([0, 1, 2, 5000].map((failureCount) => getBackoffMs(100, failureCount, 300))).toEqual([
    100, 200, 300, 300,
  ]);
  expect(getBackoffMs(60_000, 3)).toBe(60_000);
});

test('settlesWithin counts a rejection as settled', async () => {
  expect(await settlesWithin(Promise.reject(new Error('failed')), 5000)).toBe(true);
  expect(await settlesWithin(pendingPromise, 1)).toBe(false);
});

test('raceWithSignal rejects with the abort reason, and leaves no listener behind', async () => {
  await expect(raceWithSignal(pendingPromise, AbortSignal.abort('early'))).rejects.toBe('early');
  const controller = new AbortController();
  expect(await raceWithSignal(Promise.resolve(1), controller.signal)).toBe(1);
  await expect.poll(() => getEventListeners(controller.signal, 'abort')).toEqual([]);
  const race = raceWithSignal(pendingPromise, controller.signal);
  controller.abort('late');
  await expect(race).rejects.toBe('late');
});

test('readBoundedBody accepts exactly maxBytes, and destroys a longer stream', async () => {
  const createBody = () => Readable.from(['ab', 'cd', 'ef'].map((text) => Buffer.from(text)));
  expect(String(await readBoundedBody(createBody(), 6))).toBe('abcdef');
  const body = createBody();
  expect([await readBoundedBody(body, 3), body.destroyed]).toEqual([undefined, true]);
});

test('expandHome replaces only a leading ~ segment', () => {
  const paths = ['~', '~/a', '~user/a', 'a/~/b'];
  expect(paths.map((path) => expandHome(path, '/home'))).toEqual(['/home', '/home/a', '~user/a', 'a/~/b']);
});

test('secrets are redacted verbatim and percent-encoded', () => {
  expect(redactSecrets('a b/c, a%20b%2Fc, d', ['a b/c', '', undefined])).toBe('***, ***, d');
  expect(redactUrl(`https://user:pass@example.com/${'k'.repeat(20)}/mcp?key=1#2`)).toBe(
    'https://example.com/***/mcp',
  );
});

test('the watchdog stops an endless loop, and passes on results and errors', () => {
  expect(
    runWithWatchdog(20, () => {
      for (;;);
    }),
  ).toBe(TIMED_OUT);
  expect(runWithWatchdog(Infinity, () => runWithWatchdog(5000, () => 1))).toBe(1);
  expect(() => runWithWatchdog(5000, () => JSON.parse('{'))).toThrow(SyntaxError);
});
