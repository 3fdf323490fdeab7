import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createSeededRandom, createSeeds } from '../../../../test/seeded-random.ts';
import { createPack } from '../../test/pack.ts';

const toBytes = (text) => Buffer.from(text, 'latin1');

function createFile(content, options = {}) {
  const { call, root } = createPack({ f: content }, options);
  return {
    call: (name, args) => call(name, { path: 'f', ...args }),
    read: () => readFileSync(join(root, 'f'), 'latin1'),
  };
}

describe('a UTF-8 file with one invalid byte', () => {
  const half = Buffer.from('José\n'.repeat(50_000));
  const content = Buffer.concat([half, toBytes('\xff\n'), half]);

  test('is searched as UTF-8 throughout, with a note', async () => {
    const result = await createFile(content).call('fs_grep_count', { pattern: 'José' });
    expect(result).toMatch(/^100000\n\[invalid bytes in f .*pass encoding/);
  });

  test.each([
    ['fs_append', { content: 'ü' }],
    ['fs_write', { content: 'ü' }],
    ['fs_replace', { text: 'José', replacement: 'ü', all: true }],
  ])('is not changed by %s without encoding', async (name, args) => {
    const { call, read } = createFile(content);
    await expect(call(name, args)).rejects.toThrow(/not valid utf-8, so nothing was changed; pass encoding/);
    expect(read() === content.toString('latin1')).toBe(true);
  });

  test('preserves that byte when it is edited with encoding', async () => {
    const { call, read } = createFile(content);
    await call('fs_append', { content: 'ü', encoding: 'utf-8' });
    await call('fs_replace', { text: 'é', replacement: 'e', all: true, encoding: 'utf-8' });
    const expectedHalf = 'Jose\n'.repeat(50_000);
    expect(read() === `${expectedHalf}\xff\n${expectedHalf}\xc3\xbc`).toBe(true);
  });
});

describe.each([
  ['gbk', '\xc4\xe3\xba\xc3', '你好'],
  ['shift_jis', '\x93\xfa\x95\x5c', '日表'],
  ['euc-kr', '\x81\x41\xb0\xa1', '갂가'],
  ['big5', '\xa4\xa4\xa4\xe5', '中文'],
  ['koi8-r', '\xc4\xc1', 'да'],
  ['iso-2022-jp', '\x1b$BF|K\\\x1b(B', '日本'],
])('%s', (encoding, bytes, text) => {
  test.each([
    ['argument', { encoding }, {}],
    ['option', {}, { encoding }],
  ])('is read, searched and written with the %s', async (_, args, options) => {
    const { call, read } = createFile(toBytes(`${bytes}\nx\n`), options);
    expect(await call('fs_read', args)).toBe(`${text}\nx\n`);
    expect(await call('fs_grep', { pattern: text, ...args })).toBe(`1:${text}`);
    await call('fs_replace', { text: 'x', replacement: text, ...args });
    await call('fs_append', { content: text, ...args });
    expect(read()).toBe(`${bytes}\n${bytes}\n${bytes}`);
    expect(await call('fs_tail', { lines: 1, ...args })).toBe(text);
    await expect(call('fs_write', { content: '😀', ...args })).rejects.toThrow('cannot represent');
  });
});

test.each([
  ['fs_read', {}],
  ['fs_head', {}],
  ['fs_tail', {}],
  ['fs_slice', { start: 1, end: 1 }],
])('%s reads a GBK file as U+FFFD, with a note that names encoding', async (name, args) => {
  const result = await createFile(toBytes('\xc4\xe3\xba\xc3')).call(name, args);
  expect(result).toMatch(/^\ufffd+\n\[invalid utf-8 bytes read as U\+FFFD; pass encoding/);
});

test('a U+FFFD in the file is not an invalid byte', async () => {
  const { call } = createFile('a\ufffd');
  await call('fs_replace', { text: 'a', replacement: 'b' });
  expect([await call('fs_read'), await call('fs_head')]).toEqual(['b\ufffd', 'b\ufffd']);
});

test('a BOM overrides encoding, and UTF-16 without one needs it', async () => {
  expect(await createFile('\ufeffé').call('fs_read', { encoding: 'gbk' })).toBe('é');
  const { call } = createFile(Buffer.from('é\nb', 'utf16le'));
  expect(await call('fs_read')).toContain('binary');
  expect(await call('fs_grep', { pattern: 'b', encoding: 'utf-16le' })).toBe('2:b');
});

test.each(['utf-7', 'iso-2022-kr'])('the label %s is rejected', async (encoding) => {
  await expect(createFile('a').call('fs_read', { encoding })).rejects.toThrow('WHATWG label');
  expect(() => createFile('a', { encoding })).toThrow('WHATWG label');
});

test.each([
  ['utf-8', ['a', '\xc3\xa9', '\xff', '\xe2\x82', '\xef\xbf\xbd', '\xf0\x9f\x98\x80', '\n']],
  // The second and third are one character, which an encoder writes in only one way.
  ['shift_jis', ['a', '\x87\x90', '\x81\xe0', '\xa0', '\x95\x5c', '\r\n']],
])('an edit in %s changes no byte outside it', async (encoding, sequences) => {
  for (const seed of createSeeds(40)) {
    const { pick, some } = createSeededRandom(seed);
    const parts = some(2, 5, () => some(0, pick([8, 3000]), () => pick(sequences)).join(''));
    const { call, read } = createFile(toBytes(parts.join('<OLD>')));
    await call('fs_replace', { text: '<OLD>', replacement: '[]', all: true, encoding });
    expect(read() === parts.join('[]'), `seed ${seed}`).toBe(true);
  }
});

test('a lone CR ends a line', async () => {
  const { call, read } = createFile('one\rtwo\rthree\r');
  expect(await call('fs_lines')).toBe(3);
  expect(await call('fs_grep', { pattern: '^two$' })).toBe('2:two');
  expect(await call('fs_replace', { text: 'two\nthree', replacement: '2\n3' })).toContain(
    '-two\n-three\n+2\n+3',
  );
  expect(read()).toBe('one\r2\r3\r');
});

test.each([
  ['a\r\nb', 'c\nd\n', 'a\r\nbc\r\nd\r\n'],
  ['a\r', 'b\n', 'a\rb\r'],
  ['a\n50%\r', 'b\n', 'a\n50%\rb\n'],
  ['a\r\n', 'b\rc\n', 'a\r\nb\rc\n'],
])('fs_append to %j of %j gives %j', async (before, content, expected) => {
  const { call, read } = createFile(before);
  await call('fs_append', { content });
  expect(read()).toBe(expected);
});

test.each([-2000, -500, 0])(
  'a literal at %i bytes from a fragment boundary is found once',
  async (offset) => {
    const pattern = `<${'needle'.repeat(170)}>`;
    const { call } = createFile(
      `${'a'.repeat(2 ** 23 + offset)}${pattern}${'b'.repeat(2 ** 23)}\n${pattern}`,
    );
    expect(await call('fs_grep_count', { pattern })).toBe('2');
    expect(await call('fs_grep', { pattern })).toMatch(
      /^1:…a*<needle.*\[line of over \d+ characters\]\n2:<needle/,
    );
  },
);

test('a regular expression on a line over the limit is an error, not a miss', async () => {
  const { call } = createFile(Buffer.alloc(2 ** 27 + 2, 'a'));
  await expect(call('fs_grep', { pattern: 'a$' })).rejects.toThrow('over the limit of 128 MiB');
});

test('a long line is matched as one string', async () => {
  const { call } = createFile(`a${'needle-'.repeat(3_000_000)}z`);
  expect(await call('fs_grep_count', { pattern: '^a[a-z-]{3}.*z$' })).toBe('1');
  expect(await call('fs_grep_count', { pattern: '^[^a]|[^z]$' })).toBe('0');
});

test.runIf(process.platform === 'linux')(
  'a name that is not UTF-8 is searched, copied, moved and removed',
  async () => {
    const { root, call } = createPack({ 'old/': '' });
    const directory = toBytes(`${root}/old/r\xe9sum\xe9`);
    mkdirSync(directory);
    writeFileSync(Buffer.concat([directory, toBytes('/caf\xe9.txt')]), 'hello');
    expect(await call('fs_grep', { pattern: 'hello' })).toBe(
      '"old/r\\udce9sum\\udce9/caf\\udce9.txt":1:hello',
    );
    expect(await call('fs_du', { path: '.' })).toBe('5');
    await expect(call('fs_list', { path: 'old/résumé' })).rejects.toThrow('not valid UTF-8');
    await call('fs_copy', { source: 'old', destination: 'copy' });
    await call('fs_move', { source: 'copy', destination: 'new' });
    await call('fs_rmdir', { path: 'old', recursive: true });
    expect(readdirSync(root)).toEqual(['new']);
    expect(readFileSync(toBytes(`${root}/new/r\xe9sum\xe9/caf\xe9.txt`), 'utf8')).toBe('hello');
  },
);
