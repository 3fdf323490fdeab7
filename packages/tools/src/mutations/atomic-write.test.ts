import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { createSeeds } from '../../../../test/seeded-random.ts';
import { createPack } from '../../test/pack.ts';
import { takeSnapshot } from '../../test/snapshot.ts';
import { createAtomically } from './atomic-write.ts';

const WRITER = fileURLToPath(new URL('../../test/writer.mjs', import.meta.url));
const TEMPORARY_FILE = /(?<!\.lock)\.mcpkit-tmp$/;
const SIZE = 2_000_000;
const [OLD, NEW] = ['o'.repeat(SIZE), 'n'.repeat(SIZE)];

test.each(
  [
    ['fs_write', { path: 'f', content: 'n', times: SIZE }, NEW],
    ['fs_replace', { path: 'f', pattern: '^o', replacement: 'n' }, `n${OLD.slice(1)}`],
    ['fs_copy', { source: 'source', destination: 'f', overwrite: true }, NEW],
  ].map(([name, args, changed]) => ({ name, args, changed })),
)(
  'a kill during $name leaves the old or the new content',
  async ({ name, args, changed }) => {
    let interruptedCount = 0;
    const killWriter = async (delayMs) => {
      const { root } = createPack({ f: OLD, source: NEW });
      const { promise: writeStarted, resolve } = Promise.withResolvers();
      const watcher = watch(root, (_, fileName) => TEMPORARY_FILE.test(fileName) && resolve());
      onTestFinished(() => watcher.close());
      const child = spawn(process.execPath, [WRITER, root, JSON.stringify([[name, args]])], {
        stdio: 'ignore',
      });
      const exited = once(child, 'exit');
      await Promise.race([writeStarted, exited]);
      if (delayMs > 0) await setTimeout(delayMs);
      child.kill('SIGKILL');
      await exited;
      const content = readFileSync(join(root, 'f'), 'utf8');
      // The temporary file remains only if the kill came between its creation and its rename.
      const wasInterrupted = readdirSync(root).some((fileName) => TEMPORARY_FILE.test(fileName));
      expect(content === (wasInterrupted ? OLD : changed), `after ${delayMs} ms`).toBe(true);
      if (wasInterrupted) interruptedCount++;
    };
    for (const delayMs of [0, 1, 2, 4, 7, 12, 20, 40]) await killWriter(delayMs);
    // On a loaded machine, this process may be scheduled too late for all of those.
    for (let attempt = 0; attempt < 20 && interruptedCount === 0; attempt++) await killWriter(0);
    expect(interruptedCount).toBeGreaterThan(0);
  },
  120_000,
);

test('a write that exceeds the file size limit changes nothing', () => {
  const { root } = createPack({ f: 'old', 'tree/big': OLD });
  const calls = [
    ['fs_write', { path: 'f', content: 'n', times: SIZE }],
    ['fs_write', { path: 'x/y/new', content: 'n', times: SIZE }],
    ['fs_append', { path: 'f', content: 'n', times: 4000 }],
    ['fs_append', { path: 'x/new', content: 'n', times: 4000 }],
    ['fs_append', { path: 'f', content: 'n', times: SIZE }],
    ['fs_replace', { path: 'f', text: 'old', replacement: 'n'.repeat(4000) }],
    ['fs_copy', { source: 'tree/big', destination: 'f', overwrite: true }],
    ['fs_copy', { source: 'tree', destination: 'copy' }],
  ];
  const before = Object.keys(takeSnapshot(root));
  const shellArgs = [
    '-c',
    'ulimit -f 2; exec "$@"',
    'sh',
    process.execPath,
    WRITER,
    root,
    JSON.stringify(calls),
  ];
  const messages = execFileSync('sh', shellArgs, { encoding: 'utf8' }).trim().split('\n');
  expect(messages).toEqual(calls.map(() => expect.stringMatching(/file size limit/)));
  expect(Object.keys(takeSnapshot(root))).toEqual(before);
  expect(readFileSync(join(root, 'f'), 'utf8')).toBe('old');
});

test('a concurrent write by another program is not overwritten', async () => {
  const { root } = createPack();
  const writing = createAtomically(join(root, 'f'), 'f', undefined, async (temporaryPath) => {
    writeFileSync(temporaryPath, 'local');
    writeFileSync(join(root, 'f'), 'external');
  });
  await expect(writing).rejects.toThrow(/changed by another program/);
  expect(readFileSync(join(root, 'f'), 'utf8')).toBe('external');
  expect(readdirSync(root)).toEqual(['f']);
});

test('a symlink cannot be moved onto a temporary file that is being written', async () => {
  const { root, call } = createPack({ link: { link: '../out' }, '../out/': '' });
  await createAtomically(join(root, 'f'), 'f', undefined, async (temporaryPath) => {
    writeFileSync(temporaryPath, '');
    const swap = call('fs_move', { source: 'link', destination: temporaryPath, overwrite: true });
    await expect(swap).rejects.toThrow(/still writing/);
  });
});

test('a cancelled copy leaves no files', async () => {
  const { root, call } = createPack(Object.fromEntries(createSeeds(300).map((n) => [`tree/${n}`, 'x'])));
  const controller = new AbortController();
  const watcher = watch(root, () => controller.abort(new Error('cancelled by the test')));
  onTestFinished(() => watcher.close());
  const copying = call('fs_copy', { source: 'tree', destination: 'copy' }, { signal: controller.signal });
  await expect(copying).rejects.toThrow('cancelled by the test');
  expect(readdirSync(root)).toEqual(['tree']);
});

test('a large append preserves the inode that another process has open', async () => {
  const { root, call } = createPack({ log: 'first\n' });
  await using handle = await open(join(root, 'log'), 'a');
  await call('fs_append', { path: 'log', content: NEW });
  await handle.write('last\n');
  expect(readFileSync(join(root, 'log'), 'utf8') === `first\n${NEW}last\n`).toBe(true);
});

test('every edit and append by several processes to one file succeeds, and none is lost', async () => {
  const { root } = createPack({ f: 'HEAD\n' });
  const ids = ['a', 'b', 'c'].map((writer) => createSeeds(60).map((number) => `${writer}${number}`));
  const outputs = await Promise.all(
    ids.map((writerIds, index) => {
      const calls = writerIds.map((id) =>
        index === 0
          ? ['fs_append', { path: 'f', content: `${id}\n` }]
          : ['fs_replace', { path: 'f', text: 'HEAD', replacement: `HEAD\n${id}` }],
      );
      return promisify(execFile)(process.execPath, [WRITER, root, JSON.stringify(calls)]);
    }),
  );
  expect(outputs.map(({ stdout }) => stdout)).toEqual(ids.map(() => 'done\n'.repeat(60)));
  expect(readFileSync(join(root, 'f'), 'utf8').trim().split('\n').sort()).toEqual(
    ['HEAD', ...ids.flat()].sort(),
  );
  expect(readdirSync(root)).toEqual(['f']);
});

test('fs_write reports whether it created or replaced the file', async () => {
  const { call } = createPack();
  expect(await call('fs_write', { path: 'f', content: 'abc' })).toBe('Created f with 3 bytes');
  expect(await call('fs_write', { path: 'f', content: 'a' })).toBe(
    'Replaced f, which had 3 bytes, with 1 byte',
  );
});
