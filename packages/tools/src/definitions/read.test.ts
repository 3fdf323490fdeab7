import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createPack } from '../../test/pack.ts';
import { createFastRandom, ENCODINGS, generateText } from '../../test/texts.ts';

const TRUNCATION_NOTE = /\n\[truncated at byte \d+ of \d+; next: fs_read offset=(\d+)\]$/;
const INVALID_NOTE = /\n\[invalid utf-8 bytes.*\]$/;
const splitLines = (text) => text.replace(/\r?\n$/, '').split(/\r\n?|\n/);
const createNumberedLines = (count) =>
  Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join('');

function expectWithinLimit(result, maxOutput) {
  expect(result.length).toBeLessThanOrEqual(maxOutput);
  expect(result.isWellFormed()).toBe(true);
  return result;
}

async function readAllPages(call, path, maxOutput) {
  let text = '';
  for (let offset = 0; ;) {
    const page = expectWithinLimit(await call('fs_read', { path, offset }), maxOutput).replace(
      INVALID_NOTE,
      '',
    );
    const truncation = TRUNCATION_NOTE.exec(page);
    if (!truncation) return text + page;
    expect(Number(truncation[1])).toBeGreaterThan(offset);
    text += page.slice(0, truncation.index);
    offset = Number(truncation[1]);
  }
}

describe.each(Object.entries(ENCODINGS))('%s', (_name, { specialCharacters, encode, encoding }) => {
  const createEncodedPack = (tree, options = {}) => createPack(tree, { ...options, encoding });

  test('paging by the returned offsets reproduces the text', async () => {
    for (let seed = 1; seed <= 60; seed++) {
      const random = createFastRandom(seed * 7919);
      const maxOutput = 200 + random(100);
      const text = generateText(random, specialCharacters, random(seed % 6 === 0 ? 20_000 : 2000));
      const { call } = createEncodedPack({ f: encode(text) }, { maxOutput });
      expect(await readAllPages(call, 'f', maxOutput), `seed ${seed}`).toBe(text);
    }
  });

  test('a special character is intact at any page boundary', async () => {
    const { call, root } = createEncodedPack({}, { maxOutput: 200 });
    for (let prefixLength = 130; prefixLength < 160; prefixLength++) {
      for (const char of specialCharacters) {
        const text = 'a'.repeat(prefixLength + 8400) + char + 'b'.repeat(700);
        writeFileSync(join(root, 'f'), encode(text));
        const offset = encode('a'.repeat(prefixLength + 8400)).length;
        expect(await call('fs_read', { path: 'f', offset })).toMatch(new RegExp(`^${char}b`));
        writeFileSync(join(root, 'f'), encode(text.slice(8400)));
        expect(await readAllPages(call, 'f', 200)).toBe(text.slice(8400));
      }
    }
  });

  test('an offset inside a character returns the complete character', async () => {
    const text = specialCharacters.join('').repeat(3);
    const { call } = createEncodedPack({ f: encode(`a${text}`) });
    for (let offset = 0; offset <= encode(`a${text}`).length; offset++) {
      const rest = expectWithinLimit(await call('fs_read', { path: 'f', offset }), 40_000);
      expect(`a${text}`.endsWith(rest), `offset ${offset}`).toBe(true);
    }
  });

  test('head, tail, slice and lines agree with splitting the text', async () => {
    for (let seed = 1; seed <= 40; seed++) {
      const random = createFastRandom(seed * 104_729);
      const text = generateText(random, specialCharacters, seed % 20 === 0 ? 1_200_000 : random(20_000));
      const { call } = createEncodedPack({ f: encode(text) }, { maxOutput: 2_000_000 });
      const lines = splitLines(text);
      const [count, start] = [1 + random(30), 1 + random(lines.length)];
      const results = [
        await call('fs_lines', { path: 'f' }),
        await call('fs_head', { path: 'f', lines: count }),
        await call('fs_tail', { path: 'f', lines: count }),
        await call('fs_slice', { path: 'f', start, end: start + count - 1 }),
      ];
      const parts = [lines.slice(0, count), lines.slice(-count), lines.slice(start - 1, start - 1 + count)];
      expect(results, `seed ${seed}`).toEqual([lines.length, ...parts.map((part) => part.join('\n'))]);
    }
  });

  test('truncated lines and the complete note fit in maxOutput', async () => {
    for (let seed = 1; seed <= 40; seed++) {
      const random = createFastRandom(seed * 1_299_709);
      const maxOutput = 200 + random(50);
      const text = generateText(random, specialCharacters, 3000);
      const { call } = createEncodedPack({ f: encode(text) }, { maxOutput });
      for (const [name, method] of [
        ['fs_head', 'startsWith'],
        ['fs_tail', 'endsWith'],
      ]) {
        const result = expectWithinLimit(await call(name, { path: 'f', lines: 5000 }), maxOutput);
        expect(result).toMatch(/\[.*truncated.*\]$/);
        expect(
          splitLines(text)
            .join('\n')
            [method](result.replace(/\n?\[.*\]$/, '')),
          `seed ${seed}`,
        ).toBe(true);
      }
    }
  });

  test('an empty file has no text and no lines', async () => {
    const { call } = createEncodedPack({ f: encode('') });
    for (const name of ['fs_read', 'fs_head', 'fs_tail']) expect(await call(name, { path: 'f' })).toBe('');
    expect(await call('fs_lines', { path: 'f' })).toBe(0);
  });
});

test('invalid bytes do not make paging skip text', async () => {
  const bytes = Buffer.from(`\xef\xbb\xbf${'ab\xffcd '.repeat(300)}`, 'latin1');
  const { call } = createPack({ f: bytes }, { maxOutput: 200 });
  expect(await readAllPages(call, 'f', 200)).toBe('ab\ufffdcd '.repeat(300));
});

test('fs_slice returns a range, and reports the line count for a start past the end', async () => {
  const { call } = createPack({ f: createNumberedLines(900) });
  expect(await call('fs_slice', { path: 'f', start: 400, end: 402 })).toBe('line 400\nline 401\nline 402');
  expect(await call('fs_slice', { path: 'f', start: 900, end: 2000 })).toBe('line 900');
  expect(await call('fs_head', { path: 'f' })).toBe(createNumberedLines(10).trim());
  for (const name of ['fs_head', 'fs_tail']) expect(await call(name, { path: 'f', lines: 0 })).toBe('');
  await expect(call('fs_slice', { path: 'f', start: 2000, end: 2000 })).rejects.toThrow('only 900 lines');
  await expect(call('fs_slice', { path: 'f', start: 5, end: 4 })).rejects.toThrow('before start');
  await expect(call('fs_read', { path: 'f', offset: 99_999 })).rejects.toThrow('past the end');
});

test('a truncated slice reports the next line number', async () => {
  const { call } = createPack({ f: createNumberedLines(900) }, { maxOutput: 200 });
  const result = await call('fs_slice', { path: 'f', start: 400, end: 900 });
  const [, last, next] = /line (\d+)\n\[.*start=(\d+)\]$/.exec(result);
  expect(Number(next)).toBe(Number(last) + 1);
});

test('a line of 20 MB is truncated, counted once, and can be skipped', async () => {
  const { call } = createPack({ f: `first\n${'é😀'.repeat(3_400_000)}\nlast\n` });
  expect(await call('fs_lines', { path: 'f' })).toBe(3);
  expect(await call('fs_slice', { path: 'f', start: 3, end: 3 })).toBe('last');
  const truncation = expectWithinLimit(await call('fs_slice', { path: 'f', start: 2, end: 3 }), 40_000);
  expect(truncation).toMatch(/^[é😀]+\n\[line 2 is truncated.*\]$/u);
  expect(expectWithinLimit(await call('fs_tail', { path: 'f', lines: 2 }), 40_000)).toMatch(
    /^last\n\[truncated/,
  );
  expect(expectWithinLimit(await call('fs_read', { path: 'f' }), 40_000)).toMatch(TRUNCATION_NOTE);
});

test('a line that is read in fragments is returned as one line', async () => {
  const line = 'x'.repeat(18_000_000);
  const { call } = createPack({ f: `${line}\nlast\n` }, { maxOutput: 20_000_000 });
  const lines = (await call('fs_head', { path: 'f' })).split('\n');
  expect(lines.map(({ length }) => length)).toEqual([line.length, 4]);
});

test.each([
  ['image/png', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR'],
  ['image/jpeg', '\xff\xd8\xff\xe0\0\x10JFIF'],
  ['image/gif', 'GIF89a\x01\0\x01\0\x80\0\0'],
  ['image/webp', 'RIFF\x1a\0\0\0WEBPVP8L'],
])('%s is an image block, whatever its name', async (mimeType, start) => {
  const bytes = Buffer.from(start, 'latin1');
  const { call } = createPack({ f: bytes, big: Buffer.concat([bytes], 6_000_000) });
  expect(await call('fs_read', { path: 'f' })).toEqual({
    content: [{ type: 'image', mimeType, data: bytes.toString('base64') }],
  });
  expect(await call('fs_read', { path: 'big' })).toContain('image of 6000000 bytes, over the limit');
});

test('text that starts like an image is text', async () => {
  const { call } = createPack({ f: 'GIF89a is a format\n' });
  expect(await call('fs_read', { path: 'f' })).toBe('GIF89a is a format\n');
});

test.each([
  ['a program', '\x7fELF\x02\0\0'],
  ['a PDF', '%PDF-1.7\n'],
  ['UTF-32', '\xff\xfe\0\0a\0\0\0'],
])('%s is reported as binary, without its content', async (_kind, content) => {
  const { call } = createPack({ f: Buffer.from(content, 'latin1') });
  expect(await call('fs_read', { path: 'f' })).toBe(
    `[f is binary data of ${content.length} bytes, so it is not shown]`,
  );
  for (const name of ['fs_head', 'fs_tail', 'fs_lines'])
    await expect(call(name, { path: 'f' })).rejects.toThrow('binary data');
});

test.skipIf(process.platform === 'win32')('a pipe is rejected without blocking', async () => {
  const { call, root } = createPack();
  execFileSync('mkfifo', [join(root, 'pipe')]);
  for (const name of ['fs_read', 'fs_head', 'fs_tail', 'fs_lines', 'fs_hash'])
    await expect(call(name, { path: 'pipe' })).rejects.toThrow('not a regular file');
  await expect(call('fs_slice', { path: 'pipe', start: 1, end: 1 })).rejects.toThrow('not a regular file');
  await expect(call('fs_list', { path: 'pipe' })).rejects.toThrow('is not a directory');
  expect(JSON.parse(await call('fs_stat', { path: 'pipe' })).type).toBe('special');
});

test('a similar name is suggested in a form that resolves when sent back', async () => {
  const { call } = createPack({ 'cafe\u0301/re\u0301sume\u0301 9\u202fAM.txt': 'found', '.env': 'KEY=1' });
  const error = await call('fs_read', { path: 'café/résumé 9 AM.txt' }).catch((thrown) => thrown);
  const path = JSON.parse(/not found\. Did you mean (".*")/.exec(error.message)[1]);
  expect(await call('fs_read', { path })).toBe('found');
  await expect(call('fs_read', { path: 'other' })).rejects.toThrow(/^other: not found$/);
  await expect(call('fs_read', { path: '.e\u200bnv' })).rejects.not.toThrow('Did you mean');
});

test('a listing is sorted, marks directories, and omits secrets', async () => {
  const { call } = createPack({
    b: '',
    'a/x': '',
    'two\nlines': '',
    '.env': '',
    to: { link: 'a' },
    'empty/': '',
  });
  expect(await call('fs_list')).toBe('"two\\nlines"\na/\nb\nempty/\nto/');
  expect(await call('fs_count')).toBe(5);
  expect(await call('fs_list', { path: 'to' })).toBe('x');
  expect(await call('fs_count', { path: 'empty' })).toBe(0);
  await expect(call('fs_read', { path: 'a' })).rejects.toThrow('fs_list');
});

test('a large directory is truncated in the listing and complete in the count', async () => {
  const tree = Object.fromEntries(Array.from({ length: 5100 }, (_, index) => [`file-${index}`, '']));
  const { call } = createPack(tree, { maxOutput: 300 });
  expect(expectWithinLimit(await call('fs_list'), 300)).toMatch(/^file-0\nfile-1\n.*of 5100 names.*\]$/s);
  expect(await call('fs_count')).toBe(5100);
});
