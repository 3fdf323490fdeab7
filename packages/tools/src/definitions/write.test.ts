import { execFileSync, spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createSeededRandom, createSeeds } from '../../../../test/seeded-random.ts';
import { createPack } from '../../test/pack.ts';
import { takeSnapshot } from '../../test/snapshot.ts';

const toBytes = (text) => Buffer.from(text, 'latin1');

function createFileFixture(content, options = {}) {
  const pack = createPack({ f: content }, options);
  const path = join(pack.root, 'f');
  const edit = (args, context = undefined) => pack.call('fs_replace', { path: 'f', ...args }, context);
  return { ...pack, path, edit, read: () => fs.readFileSync(path, 'latin1') };
}

describe('fs_replace', () => {
  test.each([
    ['n=1\n# ma\xF1ana\n', 'n=1', 'n=2', 'n=2\n# ma\xF1ana\n'],
    ['\xEF\xBB\xBFa=1\n', '1', '2', '\xEF\xBB\xBFa=2\n'],
    ['a\r\nb\r\nc\nd\r\n', 'a\nb', 'x\ny', 'x\r\ny\r\nc\nd\r\n'],
    ['k=OLD;', 'OLD', "$&-$$-$'", "k=$&-$$-$';"],
    ['\x81\x8d\x8f\x90\x9d a', 'a', '€', '\x81\x8d\x8f\x90\x9d \x80'],
  ])('in %j, replaces %j with %j', async (before, text, replacement, after) => {
    const { edit, read } = createFileFixture(toBytes(before), { encoding: 'windows-1252' });
    await edit({ text, replacement });
    expect(read()).toBe(after);
  });

  test.each([
    ['\tgo()\n\tgo()\n', '  go()', 'x', /no match.*Line 1 is similar/],
    ['\tgo()\n\tgo()\n', 'go()', 'x', /2 matches.*lines 1, 2/],
    ['\tgo()\n\tgo()\n', '', 'x', /search text is empty/],
    ['}\n}\n}\n', '}\n}', 'x', /2 matches/],
    ['ma\xF1ana', 'ma', '日', /windows-1252, which cannot represent/],
    ['\xEF\xBB\xBFa\xFF', 'a', 'b', /not valid utf-8/],
    ['\xFF\xFEa\0\0\xD8', 'a', 'b', /not valid utf-16le/],
    ['a', 'a', '\ud800', /lone surrogate/],
    ['a\0b', 'a', 'c', /f is binary/],
  ])('in %j, rejects replacing %j with %j', async (before, text, replacement, reason) => {
    const { edit, read } = createFileFixture(toBytes(before), { encoding: 'windows-1252' });
    await expect(edit({ text, replacement })).rejects.toThrow(reason);
    expect(read()).toBe(before);
  });

  test('expands groups, and shows a diff without writing on a dry run', async () => {
    const { edit, read } = createFileFixture('a=1\r\nb=2\r\n');
    const args = { pattern: '^(\\w)=(\\d)$', replacement: '$2=$1', all: true };
    expect(await edit({ ...args, dry_run: true })).toContain('-a=1\n-b=2\n+1=a\n+2=b');
    expect(read()).toBe('a=1\r\nb=2\r\n');
    await edit(args);
    expect(read()).toBe('1=a\r\n2=b\r\n');
  });

  test('edits a file up to maxEditBytes, and rejects a larger one', async () => {
    const { edit, read } = createFileFixture('12345678', { maxEditBytes: 8 });
    await edit({ text: '8', replacement: '89' });
    await expect(edit({ text: '1', replacement: '' })).rejects.toThrow(/9 bytes, over the limit of 8/);
    expect(read()).toBe('123456789');
  });

  const BACKTRACKING_TEXT = `${'a'.repeat(60)}!`;
  const CATASTROPHIC_EDIT = { pattern: '(a+)+$', replacement: '' };

  test('stops a catastrophically backtracking pattern at the deadline', async () => {
    const { edit, read } = createFileFixture(BACKTRACKING_TEXT, { deadlineMs: 200 });
    await expect(edit(CATASTROPHIC_EDIT)).rejects.toThrow(/deadline/);
    expect(read()).toBe(BACKTRACKING_TEXT);
  });

  test('serves other calls during backtracking, and releases the file on cancellation', async () => {
    const { edit, call, read } = createFileFixture(BACKTRACKING_TEXT);
    const controller = new AbortController();
    const blocked = expect(edit(CATASTROPHIC_EDIT, { signal: controller.signal })).rejects.toThrow(
      'cancelled by the test',
    );
    const queued = edit({ text: '!', replacement: '?' });
    expect(await call('fs_grep_count', { pattern: '!' })).toBe('1');
    controller.abort(new Error('cancelled by the test'));
    await Promise.all([blocked, queued]);
    expect(read()).toBe(BACKTRACKING_TEXT.replace('!', '?'));
  });
});

describe('mutations of one file are serialized', () => {
  test('two edits, one through a symlink', async () => {
    const { call } = createPack({ f: 'red\nblue\n', link: { link: 'f' } });
    await Promise.all([
      call('fs_replace', { path: 'f', text: 'red', replacement: 'RED' }),
      call('fs_replace', { path: 'link', text: 'blue', replacement: 'BLUE' }),
    ]);
    expect(await call('fs_read', { path: 'f' })).toBe('RED\nBLUE\n');
    expect(await call('fs_readlink', { path: 'link' })).toBe('f');
  });

  test('appends, edits and a move of the directory run in call order', async () => {
    const { call } = createPack();
    await Promise.all([
      ...createSeeds(20).flatMap((index) => [
        call('fs_append', { path: 'd/f', content: '?' }),
        call('fs_replace', { path: 'd/f', text: '?', replacement: `${index},` }),
      ]),
      call('fs_move', { source: 'd', destination: 'e' }),
    ]);
    expect(await call('fs_read', { path: 'e/f' })).toBe(`${createSeeds(20).join()},`);
  });

  test("a symlink that is replaced during an edit does not substitute another file's text", async () => {
    const { call } = createPack({ a: 'x of a', b: 'x of b', link: { link: 'a' }, next: { link: 'b' } });
    await Promise.all([
      call('fs_replace', { path: 'link', text: 'x', replacement: 'y' }),
      call('fs_move', { source: 'next', destination: 'link', overwrite: true }),
    ]);
    expect(await call('fs_read', { path: 'a' })).toBe('y of a');
  });
});

describe.each([
  ['UTF-8', 'é日😀', (text) => Buffer.from(text)],
  ['UTF-8 with a BOM', 'é日😀', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE', 'é\u0a0d😀', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 BE', 'é\u0d0a😀', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['Windows-1252', 'éñ€', (text) => toBytes(text.replaceAll('€', '\x80'))],
])('%s', (name, letters, encode) => {
  const createFile = (content) =>
    createFileFixture(content, name === 'Windows-1252' ? { encoding: name } : {});

  test('is preserved by a write and by small and large appends', async () => {
    const { call, path } = createFile(encode('é old\r\n'));
    const parts = [`é ${letters}\r\n`, `${letters}\r\n`, letters.repeat(3000)];
    await call('fs_write', { path: 'f', content: parts[0] });
    for (const content of parts.slice(1)) await call('fs_append', { path: 'f', content });
    expect(fs.readFileSync(path).equals(encode(parts.join('')))).toBe(true);
    expect(await call('fs_read', { path: 'f' })).toBe(parts.join(''));
  });

  test('bytes outside an edit never change', async () => {
    const { edit, path } = createFile('');
    for (const seed of createSeeds(40)) {
      const { pick, some } = createSeededRandom(seed);
      const generateText = () =>
        some(0, 12, () => pick([...letters, 'a', ' ', '$&', '\n', '\r\n', '\r'])).join('');
      const unchangedParts = [`é ${generateText()}`, ...some(1, 3, generateText)];
      const lineEnding = pick(['\n', '\r\n']);
      fs.writeFileSync(path, encode(unchangedParts.join(`<${lineEnding}>`)));
      const search = pick([{ text: '<\n>' }, { text: `<${lineEnding}>` }, { pattern: '<\\n>' }]);
      await edit({ ...search, replacement: `${letters}\n.`.replace('\n', lineEnding), all: true });
      expect(fs.readFileSync(path), `seed ${seed}`).toEqual(
        encode(unchangedParts.join(`${letters}${lineEnding}.`)),
      );
    }
  });
});

describe.each([
  ['fs_write', { path: 'f', content: 'new' }],
  ['fs_append', { path: 'f', content: 'new' }],
  ['fs_append', { path: 'f', content: 'new'.repeat(2000) }],
  ['fs_replace', { path: 'f', text: 'old', replacement: 'new' }],
  ['fs_copy', { source: 'source', destination: 'f', overwrite: true }],
])('%s (%#)', (name, args) => {
  function createFixture() {
    const file = createFileFixture('old');
    fs.writeFileSync(join(file.root, 'source'), 'new', { mode: 0o444 });
    return file;
  }

  test('preserves the mode and owner, and leaves no temporary file', async () => {
    const { call, path, root, read } = createFixture();
    if (process.getuid?.() === 0) fs.chownSync(path, 1234, 5678);
    fs.chmodSync(path, 0o751);
    const { mode, uid, gid } = fs.statSync(path);
    await call(name, args);
    expect(read()).toContain('new');
    expect(fs.statSync(path)).toMatchObject({ mode, uid, gid });
    expect(fs.readdirSync(root)).toEqual(['f', 'source']);
  });

  test('preserves extended attributes', async ({ skip }) => {
    const { call, path } = createFixture();
    const runPython = (code) =>
      spawnSync('python3', ['-c', `import os,sys; ${code}`, path], { encoding: 'utf8' });
    if (runPython('os.setxattr(sys.argv[1], "user.tag", b"red")').status !== 0) skip();
    await call(name, args);
    expect(runPython('print(os.getxattr(sys.argv[1], "user.tag").decode())').stdout).toBe('red\n');
  });

  test.each([
    ['a read-only file', /read-only/, (path) => fs.chmodSync(path, 0o444)],
    [
      'a file with a hard link outside',
      /hard link/,
      (path) => fs.linkSync(path, join(path, '../../hard-link')),
    ],
    [
      'a pipe',
      /pipe/,
      (path) => {
        fs.rmSync(path);
        execFileSync('mkfifo', [path]);
      },
    ],
  ])('rejects %s', async (_, reason, prepare) => {
    const { call, path, base } = createFixture();
    prepare(path);
    const before = takeSnapshot(base);
    await expect(call(name, args)).rejects.toThrow(reason);
    expect(takeSnapshot(base)).toEqual(before);
  });

  test('rejects a device', async ({ skip }) => {
    const { call, path } = createFixture();
    fs.rmSync(path);
    if (spawnSync('mknod', [path, 'c', '1', '3']).status !== 0) skip();
    await expect(call(name, args)).rejects.toThrow(/device/);
    expect(fs.statSync(path).isCharacterDevice()).toBe(true);
  });
});

test('hard links inside the root are never split', async () => {
  const { call, path, root } = createFileFixture('old');
  fs.linkSync(path, join(root, 'hard-link'));
  await expect(call('fs_write', { path: 'f', content: 'new' })).rejects.toThrow(/2 hard links/);
  await call('fs_append', { path: 'f', content: '+' });
  expect(await call('fs_read', { path: 'hard-link' })).toBe('old+');
});

test('fs_write creates parent directories', async () => {
  const { call, root } = createPack();
  await call('fs_write', { path: 'x/y/z.txt', content: 'z' });
  expect(fs.readFileSync(join(root, 'x/y/z.txt'), 'utf8')).toBe('z');
});

test('an edit suggests a similar name, and never applies it', async () => {
  const name = 're\u0301sume\u0301 9\u202FAM.txt';
  const { call } = createPack({ [name]: 'a' });
  const edit = call('fs_replace', { path: 'résumé 9 AM.txt', text: 'a', replacement: 'b' });
  await expect(edit).rejects.toThrow(name);
  expect(await call('fs_read', { path: name })).toBe('a');
});
