import { createHash, randomBytes } from 'node:crypto';
import { chmodSync, linkSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createPack } from '../../test/pack.ts';

const TREE = {
  'd/a.txt': 'abc',
  'd/deep/b.txt': '12345',
  'd/.gitignore': 'deep\n',
  'd/again': { link: '.' },
  link: { link: 'd/a.txt' },
  dangling: { link: 'missing' },
};

test('fs_stat describes the target of a path', async () => {
  const { call, root } = createPack(TREE);
  const modified = '2020-02-03T04:05:06.000Z';
  chmodSync(join(root, 'd/a.txt'), 0o640);
  utimesSync(join(root, 'd/a.txt'), new Date(modified), new Date(modified));
  const expected = { path: 'd/a.txt', type: 'file', size: 3, mode: '640', modified, links: 1 };
  expect(JSON.parse(await call('fs_stat', { path: 'link' }))).toEqual(expected);
  expect(JSON.parse(await call('fs_stat', { path: '.' }))).toMatchObject({ path: '.', type: 'directory' });
});

test('fs_readlink, fs_realpath and fs_exists', async () => {
  const { call, root } = createPack(TREE);
  expect(await call('fs_readlink', { path: 'dangling' })).toBe('missing');
  await expect(call('fs_readlink', { path: 'd' })).rejects.toThrow('not a symbolic link');
  expect(await call('fs_realpath', { path: 'd/again/deep/../a.txt' })).toBe(join(root, 'd/a.txt'));
  const paths = ['link', 'd', 'dangling', 'missing', 'd/a.txt/below'];
  const results = await Promise.all(paths.map((path) => call('fs_exists', { path })));
  expect(results).toEqual([true, true, false, false, false]);
});

test.each(['fs_stat', 'fs_readlink', 'fs_realpath', 'fs_du', 'fs_lines', 'fs_hash'])(
  '%s reports a missing path',
  async (name) => {
    await expect(createPack().call(name, { path: 'missing' })).rejects.toThrow('missing: not found');
  },
);

test('fs_du sums file sizes, including ignored files, and follows no symlink', async () => {
  const { call } = createPack(TREE);
  expect(await call('fs_du', { path: '.' })).toBe('13');
  expect(await call('fs_du', { path: 'link' })).toBe('3');
});

test('fs_du excludes a hard link to a denied file', async () => {
  const { call, root } = createPack({ '.env': 'KEY=secret', 'd/a': 'abc' });
  linkSync(join(root, '.env'), join(root, 'd/alias'));
  expect(await call('fs_du', { path: 'd' })).toMatch(/^3\b.*denied/s);
  await expect(call('fs_du', { path: 'd/alias' })).rejects.toThrow('hard link');
});

test('fs_hash returns the digest of small and large files', async () => {
  const big = randomBytes(3_000_001);
  const { call } = createPack({ small: 'abc', empty: '', big });
  expect(await call('fs_hash', { path: 'small', algorithm: 'MD5' })).toBe('900150983cd24fb0d6963f7d28e17f72');
  expect(await call('fs_hash', { path: 'empty', algorithm: 'SHA-1' })).toMatch(/^da39a3ee/);
  expect(await call('fs_hash', { path: 'big' })).toBe(createHash('sha256').update(big).digest('hex'));
  await expect(call('fs_hash', { path: 'small', algorithm: 'crc' })).rejects.toThrow('use sha256');
});

test('a count or digest that exceeds the deadline is an error', async () => {
  const { call, root } = createPack({ big: 'text\n'.repeat(4000) }, { deadlineMs: 20 });
  truncateSync(join(root, 'big'), 2 ** 31);
  for (const name of ['fs_lines', 'fs_hash'])
    await expect(call(name, { path: 'big' })).rejects.toThrow('deadline');
});

test('a deadline above the timer limit does not expire immediately', async () => {
  const { call } = createPack(TREE, { deadlineMs: Number.MAX_SAFE_INTEGER });
  expect(await call('fs_du', { path: '.' })).toBe('13');
});
