import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createTemporaryDirectory, writeTree } from '../../../../test/files.ts';
import { createPack } from '../../test/pack.ts';
import { takeSnapshot } from '../../test/snapshot.ts';
import { fsMove } from '../index.ts';

async function expectRejection({ base, call }, name, args, reason) {
  const before = takeSnapshot(base);
  await expect(call(name, args)).rejects.toThrow(reason);
  expect(takeSnapshot(base)).toEqual(before);
}

describe.each(['fs_move', 'fs_copy'])('%s', (name) => {
  test('replaces a file only with overwrite', async () => {
    const pack = createPack({ a: '1', b: '2' });
    await expectRejection(pack, name, { source: 'a', destination: 'b' }, /overwrite: true/);
    await pack.call(name, { source: 'a', destination: 'b', overwrite: true });
    expect(await pack.call('fs_read', { path: 'b' })).toBe('1');
    expect(await pack.call('fs_exists', { path: 'a' })).toBe(name === 'fs_copy');
  });

  test('transfers a tree without following symlinks', async () => {
    const { call, root } = createPack({ 'a/s/f': '1', 'a/out': { link: '../../out' }, '../out/f': '2' });
    fs.chmodSync(join(root, 'a/s/f'), 0o750);
    await call(name, { source: 'a', destination: 'x/b' });
    expect(fs.statSync(join(root, 'x/b/s/f')).mode & 0o777).toBe(0o750);
    expect(fs.readlinkSync(join(root, 'x/b/out'))).toBe('../../out');
  });

  test.each([
    ['.env', 'plain', /secrets/],
    ['file', '.ENV', /secrets/],
    ['app', 'elsewhere', /secrets/],
    ['data', 'elsewhere', /"data\/private"/],
    ['loose', 'vault', /"vault\/\*\.json"/],
    ['loose', '.git', /read-only/],
    ['loose', 'x/.GIT/hooks', /read-only/],
    ['loose', '.vscode', /read-only/],
    ['file', '.mcp.json', /secrets/],
    ['file', '.mcp.j\u017fon', /secrets/],
    ['repo', 'elsewhere', /read-only/],
    ['to-loose', '.vscode', /read-only/],
    ['loose', 'loose/inner', /inside it/],
    ['file', 'file', /itself/],
    ['file', 'loose', /is a directory/],
    ['file', '../out/file', /escapes root/],
  ])('rejects %s to %s', async (source, destination, reason) => {
    const files = [
      '.env',
      'file',
      'app/deep/.env',
      'data/private/a',
      'loose/settings.json',
      'repo/.git/config',
    ];
    const tree = { ...Object.fromEntries(files.map((path) => [path, path])), 'to-loose': { link: 'loose' } };
    const pack = createPack(tree, { deny: ['data/private', 'vault/*.json'] });
    await expectRejection(pack, name, { source, destination, overwrite: true }, reason);
  });
});

test('a pipe is not copied', async () => {
  const pack = createPack();
  execFileSync('mkfifo', [join(pack.root, 'pipe')]);
  await expectRejection(pack, 'fs_copy', { source: 'pipe', destination: 'copy' }, /pipe/);
});

test('a recursive removal validates the entire tree first', async () => {
  const pack = createPack({
    'a/1': '',
    'a/z/.env': '',
    'b/1': '',
    'b/locked': '',
    'c/1': '',
    'c/.git/HEAD': '',
  });
  fs.chmodSync(join(pack.root, 'b/locked'), 0o444);
  for (const [path, reason] of Object.entries({
    a: /secrets/,
    b: /read-only mode/,
    c: /\.git/,
    '.': /root/,
  })) {
    await expectRejection(pack, 'fs_rmdir', { path, recursive: true }, reason);
  }
  await expectRejection(pack, 'fs_rmdir', { path: 'a' }, /not empty/);
  await expectRejection(pack, 'fs_delete', { path: 'b/locked' }, /read-only mode/);
});

test('removing a symlink never removes its target', async () => {
  const { call, root } = createPack({
    'target/f': '',
    a: { link: 'target' },
    b: { link: 'target' },
    'c/l': { link: '../target' },
  });
  await call('fs_delete', { path: 'a' });
  for (const path of ['b/', 'c']) await call('fs_rmdir', { path, recursive: true });
  expect(fs.readdirSync(root, { recursive: true })).toEqual(['target', 'target/f']);
});

test('a symlink that a deny rule traverses cannot be removed or replaced', async () => {
  const pack = createPack(
    { 'v2/private/a': '', current: { link: 'v2' }, f: '' },
    { deny: ['current/private'] },
  );
  await expectRejection(pack, 'fs_read', { path: 'v2/private/a' }, /denied/);
  await expectRejection(pack, 'fs_delete', { path: 'current' }, /in the path of the deny rule/);
  await expectRejection(
    pack,
    'fs_move',
    { source: 'current', destination: 'old' },
    /in the path of the deny rule/,
  );
  await expectRejection(
    pack,
    'fs_move',
    { source: 'f', destination: 'current', overwrite: true },
    /in the path of the deny rule/,
  );
});

test.each(['.env', '.git/config', '.mcp.json', '../out/f'])(
  'a hard link cannot change %s',
  async (target) => {
    const pack = createPack({ [target]: 'old' });
    fs.linkSync(join(pack.root, target), join(pack.root, 'alias'));
    for (const [name, args] of Object.entries({
      fs_append: { content: '+' },
      fs_chmod: { mode: '777' },
      fs_touch: {},
    })) {
      await expectRejection(pack, name, { path: 'alias', ...args }, /hard link/);
    }
  },
);

const OTHER_DEVICE = '/dev/shm';
const hasOtherDevice =
  fs.existsSync(OTHER_DEVICE) && fs.statSync(OTHER_DEVICE).dev !== fs.statSync(tmpdir()).dev;

test.skipIf(!hasOtherDevice)(
  'a cross-device move preserves owner, mode and mtime, and splits no hard link',
  async () => {
    const { root } = createPack();
    const otherRoot = createTemporaryDirectory({}, OTHER_DEVICE);
    writeTree(root, { 'a/f': '1', 'a/link': { link: 'f' }, 'hard-link': '2' });
    fs.linkSync(join(root, 'hard-link'), join(root, 'hard-link2'));
    if (process.getuid?.() === 0) fs.chownSync(join(root, 'a/f'), 1234, 5678);
    fs.chmodSync(join(root, 'a/f'), 0o640);
    fs.utimesSync(join(root, 'a/f'), 1000, 1000);
    const { uid, gid, mode, mtimeMs } = fs.statSync(join(root, 'a/f'));
    const move = (source) =>
      fsMove({ root: [root, otherRoot] }).run({ source, destination: join(otherRoot, source) });
    await move('a');
    await expect(move('hard-link')).rejects.toThrow(/hard links/);
    expect(fs.statSync(join(otherRoot, 'a/link'))).toMatchObject({ uid, gid, mode, mtimeMs, size: 1 });
    expect([fs.readdirSync(root), fs.readdirSync(otherRoot)]).toEqual([['hard-link', 'hard-link2'], ['a']]);
  },
);
