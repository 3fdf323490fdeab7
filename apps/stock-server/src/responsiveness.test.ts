import { appendFileSync, linkSync, mkdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../test/files.ts';
import { customExecutable, startStock } from '../test/stock.ts';

// Far above the usual few milliseconds, for a loaded machine, and far below the duration of the concurrent work.
const MAX_LATENCY_MS = 3000;
// V8 backtracks until the deadline. Bun's engine, in a built executable, stops at its backtrack limit.
const CATASTROPHIC_SEARCH = { pattern: String.raw`^(a+)+\1$` };
const STOP_REASON = customExecutable ? 'backtracking limit' : 'deadline';
const BACKTRACKING_TREE = { 'a.txt': 'aaa\n', 'slow.txt': `aa\n${'a'.repeat(60)}!\n`, small: 'hi' };
const linuxTest = test.skipIf(process.platform !== 'linux');

/** A sparse file of 2 GB, with text at each end and one enormous line between. */
function createRootWithHugeFile() {
  const root = createTemporaryDirectory({ huge: 'first\n'.repeat(50_000), small: 'hi' });
  truncateSync(join(root, 'huge'), 2 ** 31);
  appendFileSync(join(root, 'huge'), '\nlast\n');
  return root;
}

async function expectLowLatency(call) {
  const startTime = performance.now();
  expect(await call('fs_read', { path: 'small' })).toBe('hi');
  expect(await call('fs_grep', { path: 'small', pattern: 'h' })).toBe('1:hi');
  expect(performance.now() - startTime).toBeLessThan(MAX_LATENCY_MS);
}

/** Makes a call, and checks that other calls are served promptly until it completes. */
async function callWhileCheckingLatency(call, name, args) {
  let isDone = false;
  const result = call(name, args).finally(() => (isDone = true));
  result.catch(() => {});
  while (!isDone) await Promise.all([expectLowLatency(call), sleep(50)]);
  return result;
}

async function measureCpuTicks({ pid }) {
  const readTicks = () => {
    const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11);
    return Number(user) + Number(system);
  };
  const before = readTicks();
  await sleep(400);
  return readTicks() - before;
}

test('catastrophic backtracking blocks no other call, and stops at the deadline', {
  timeout: 60_000,
}, async () => {
  const root = createTemporaryDirectory(BACKTRACKING_TREE);
  const { call } = await startStock([root]);
  const [search, count, edit] = await Promise.allSettled([
    callWhileCheckingLatency(call, 'fs_grep', CATASTROPHIC_SEARCH),
    call('fs_grep_count', { ...CATASTROPHIC_SEARCH, path: 'slow.txt' }),
    call('fs_replace', { pattern: String.raw`(a+)+\1b|!`, path: 'slow.txt', replacement: '' }),
  ]);
  expect(search.value ?? search.reason).toMatch(
    new RegExp(String.raw`^a\.txt:1:aaa\nslow\.txt:1:aa\n\[.*${STOP_REASON}.*slow\.txt.*\]$`),
  );
  expect(count.reason.message).toContain(STOP_REASON);
  expect(edit.reason.message).toContain(STOP_REASON);
  expect(readFileSync(join(root, 'slow.txt'), 'utf8')).toBe(BACKTRACKING_TREE['slow.txt']);
  await expectLowLatency(call);
});

/** Starts a call, waits until it keeps a core busy, and checks that cancelling it frees the core. */
async function expectCancellable(root, name, args) {
  const { startCall, call, child } = await startStock([root]);
  // Start the workers first, so that their startup is not mistaken for the call.
  await call('fs_grep', { pattern: 'h+', glob: 'small' });
  await expect.poll(() => measureCpuTicks(child)).toBe(0);
  const pendingCall = startCall(name, args);
  await sleep(500);
  await expect.poll(() => measureCpuTicks(child)).toBeGreaterThan(2);
  pendingCall.cancel();
  await expect.poll(() => measureCpuTicks(child)).toBe(0);
  await expectLowLatency(call);
}

linuxTest('a backtracking pattern that has no group leaves no thread running', async () => {
  const root = createTemporaryDirectory(BACKTRACKING_TREE);
  const args = { pattern: `^${'a*'.repeat(20)}$` };
  if (!customExecutable) return expectCancellable(root, 'fs_grep', args);
  // Bun's engine completes this search, so there is nothing to cancel.
  const { call, child } = await startStock([root]);
  expect(await call('fs_grep', args)).toContain('slow.txt:1:aa');
  await expect.poll(() => measureCpuTicks(child)).toBe(0);
});

linuxTest('cancellation stops the worker', async () => {
  const root = createTemporaryDirectory({ ...BACKTRACKING_TREE, huge: '' });
  truncateSync(join(root, 'huge'), 2 ** 38);
  if (customExecutable) await expectCancellable(root, 'fs_hash', { path: 'huge' });
  else await expectCancellable(root, 'fs_grep', CATASTROPHIC_SEARCH);
});

test('SIGTERM ends the server during catastrophic backtracking', async () => {
  const { startCall, call, child, closed } = await startStock([createTemporaryDirectory(BACKTRACKING_TREE)]);
  startCall('fs_grep', CATASTROPHIC_SEARCH);
  await expectLowLatency(call);
  child.kill('SIGTERM');
  expect(await Promise.race([closed.then(() => 'ended'), sleep(10_000, 'alive', { ref: false })])).toBe(
    'ended',
  );
});

test('a huge tree with symlink cycles blocks no other call', { timeout: 120_000 }, async () => {
  const root = createTemporaryDirectory({
    small: 'hi',
    loop: { link: 'loop' },
    'tree/up': { link: '..' },
    'tree/z.md': 'needle',
  });
  const linkSources = createTemporaryDirectory(
    Object.fromEntries(Array.from({ length: 100 }, (_, index) => [index, 'x'])),
  );
  for (let directory = 0; directory < 100; directory++) {
    mkdirSync(join(root, `tree/${directory}`));
    for (let file = 0; file < 300; file++)
      linkSync(join(linkSources, `${directory}`), join(root, `tree/${directory}/${file}`));
  }
  const { call } = await startStock([root]);
  expect(await callWhileCheckingLatency(call, 'fs_glob', { pattern: '**/*.md' })).toBe('tree/z.md');
  expect(await callWhileCheckingLatency(call, 'fs_grep', { pattern: 'needle' })).toBe('tree/z.md:1:needle');
  expect(await callWhileCheckingLatency(call, 'fs_du', { path: '.' })).toBe('30008');
  await expect(call('fs_read', { path: 'loop' })).rejects.toThrow('cycle');
});

linuxTest(
  'a 2 GB file blocks no other call, and memory use stays constant',
  { timeout: 120_000 },
  async () => {
    const { call, child } = await startStock([createRootWithHugeFile()]);
    const getPeakMb = () =>
      /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1] / 1024;
    await expectLowLatency(call);
    const before = getPeakMb();
    const path = 'huge';
    expect(await callWhileCheckingLatency(call, 'fs_read', { path })).toMatch(/^first\n.*offset=\d+\]$/s);
    expect(await callWhileCheckingLatency(call, 'fs_tail', { path, lines: 1 })).toBe('last');
    expect(await callWhileCheckingLatency(call, 'fs_lines', { path })).toBe('50002');
    expect(await callWhileCheckingLatency(call, 'fs_grep', { path, pattern: 'last' })).toBe('50002:last');
    expect(await callWhileCheckingLatency(call, 'fs_slice', { path, start: 50_002, end: 50_002 })).toBe(
      'last',
    );
    expect(getPeakMb() - before).toBeLessThan(150);
  },
);
