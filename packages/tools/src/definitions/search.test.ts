import { describe, expect, it } from 'vitest';
import { createPack } from '../../test/pack.ts';

describe('fs_glob', () => {
  const tree = {
    'a.md': '',
    's/b.md': '',
    's/c.txt': '',
    's/t/d.md': '',
    's.md': '',
    '.hidden.md': '',
    '[id]/e.js': '',
  };

  it.each([
    [{ pattern: '**/*.{md,txt}' }, '.hidden.md a.md s.md s/b.md s/c.txt s/t/d.md'],
    [{ pattern: '*.md' }, '.hidden.md a.md s.md'],
    [{ pattern: './s/*' }, 's/b.md s/c.txt s/t/'],
    [{ pattern: '*/*.md' }, 's/b.md'],
    [{ pattern: '*.md', path: 's' }, 's/b.md'],
    [{ pattern: '*/' }, '[id]/ s/'],
    [{ pattern: 's/c.txt' }, 's/c.txt'],
    [{ pattern: '{a.md,s/t/*}' }, 'a.md s/t/d.md'],
    [{ pattern: '\\[id\\]/*' }, '[id]/e.js'],
    [{ pattern: '*', path: '[id]' }, '[id]/e.js'],
    [{ pattern: 'missing/*' }, ''],
  ])('%j', async (args, paths) => {
    expect(await createPack(tree).call('fs_glob', args)).toBe(paths.replaceAll(' ', '\n'));
  });

  it('stays inside the root', async () => {
    const { call, root } = createPack({
      ...tree,
      '../out/x.md': '',
      out: { link: '../out' },
      loop: { link: '.' },
    });
    expect(await call('fs_glob', { pattern: `${root}/s/*.txt` })).toBe('s/c.txt');
    expect(await call('fs_glob', { pattern: '**/{x,a}.md' })).toBe('a.md');
    for (const pattern of ['../*', 'out/*', `${root}/../out/*.md`]) {
      await expect(call('fs_glob', { pattern })).rejects.toThrow('path escapes root');
    }
  });
});

describe('fs_find', () => {
  it('matches names at any depth, or up to max_depth', async () => {
    const { call } = createPack({ 'a.md': '', 's/b.md': '', 's/t/c.md': '', 's/d.txt': '', 'e.md/': '' });
    expect(await call('fs_find', { pattern: '*.md' })).toBe('a.md\ns/b.md\ns/t/c.md');
    expect(await call('fs_find', { path: 's', max_depth: 1 })).toBe('s/b.md\ns/d.txt');
  });

  it('follows nested ignore files as git does', async () => {
    const { call } = createPack({
      '.gitignore': '\ufeff*.log\r\n/build\r\nout/\r\n',
      'p/.gitignore': '!keep.log\n!out/\n',
      ...Object.fromEntries(
        ['a.log', 'p/keep.log', 'p/b.log', 'build/x', 'p/build/x', 'out/x', 'p/out/x', '.git/x'].map(
          (path) => [path, ''],
        ),
      ),
    });
    expect(await call('fs_find', { pattern: '{x,*.log}' })).toMatch(
      /^p\/build\/x\np\/keep.log\np\/out\/x\n\[skipped: 5 ignored/,
    );
    expect(await call('fs_find', { path: 'p', pattern: '*.log' })).toMatch(/^p\/keep.log\n\[/);
    expect(await call('fs_find', { path: 'build' })).toBe('build/x');
  });

  it('reports truncation', async () => {
    const tree = Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`f${1000 + index}`, '']));
    const result = await createPack(tree, { maxOutput: 200 }).call('fs_find');
    expect(result).toMatch(/^f1000\nf1001\n.*\[truncated after \d+ lines; narrow/s);
    expect(result.length).toBeLessThanOrEqual(200);
  });
});

describe('searching text', () => {
  it('returns matching lines, a count and the first match', async () => {
    const { call } = createPack({ 'a.txt': 'one\nTwo two\nthree', 's/b.md': 'two\r\n', 'c.bin': 'two\0' });
    expect(await call('fs_grep', { pattern: 'two', path: 'a.txt' })).toBe('2:Two two');
    expect(await call('fs_grep', { pattern: 'two$' })).toBe(
      'a.txt:2:Two two\ns/b.md:1:two\n[skipped: 1 binary file]',
    );
    expect(await call('fs_grep', { pattern: 'TWO', ignore_case: true, glob: '*.md' })).toBe('s/b.md:1:two');
    expect(await call('fs_grep', { pattern: 't.o', literal: true, path: 'a.txt' })).toBe('');
    expect(await call('fs_grep_count', { pattern: 'e', path: 'a.txt' })).toBe('2');
    expect(await call('fs_first_match', { pattern: 't', glob: '*.{txt,md}' })).toBe('a.txt:2:Two two');
    await expect(call('fs_grep', { pattern: '(' })).rejects.toThrow(/Invalid regular expression.*literal/);
  });

  it('skips and reports ignored and denied files', async () => {
    const { call } = createPack({
      'pkg/.gitignore': 'out/',
      'pkg/a.ts': 'word',
      'pkg/out/a.js': 'word',
      '.env': 'word',
    });
    expect(await call('fs_grep', { pattern: 'word' })).toMatch(
      /^pkg\/a.ts:1:word\n\[skipped: 1 ignored .*include_ignored.*, 1 denied\]$/,
    );
    expect(await call('fs_grep', { pattern: 'word', include_ignored: true })).toBe(
      'pkg/a.ts:1:word\npkg/out/a.js:1:word\n[skipped: 1 denied]',
    );
  });

  it('decodes each encoding before matching', async () => {
    const utf16 = Buffer.from('\ufeffmañana\r\n', 'utf16le');
    const { call } = createPack({
      a: '\ufeffmañana',
      b: utf16,
      c: Buffer.from(utf16).swap16(),
      d: Buffer.from('mañana', 'latin1'),
    });
    for (const pattern of ['^mañana$', 'ana']) {
      expect(await call('fs_grep', { pattern, encoding: 'windows-1252' })).toBe(
        'a:1:mañana\nb:1:mañana\nc:1:mañana\nd:1:mañana',
      );
    }
  });

  it('returns the matching part of a huge line', async () => {
    const { call } = createPack({ big: `${'x'.repeat(5e6)}needle${'y'.repeat(2e7)}\nneedle` });
    expect(await call('fs_grep', { pattern: 'needle', path: 'big' })).toMatch(
      /^1:…x{100}needley+… \[line of .*\]\n2:needle$/,
    );
  });

  it('returns partial matches at the deadline, but never a partial count', async () => {
    const { call } = createPack({ 'a.txt': `aaa\n${'a'.repeat(60)}!` }, { deadlineMs: 500 });
    expect(await call('fs_grep', { pattern: '^(a+)+$' })).toMatch(
      /^a.txt:1:aaa\n\[stopped at the deadline of 0.5 s, at a.txt/,
    );
    await expect(call('fs_grep_count', { pattern: '^(a+)+$' })).rejects.toThrow('deadline');
  });

  it('agrees with testing each line, across chunks', async () => {
    let seed = 7;
    const pick = (list) => {
      seed = (seed * 48271) % 2147483647;
      return list[seed % list.length];
    };
    const fragments = [
      '',
      'foo',
      'Foo(',
      'bar',
      'foobar',
      'fo',
      'é',
      '12',
      ' ',
      'a|b',
      'K',
      '\t',
      'x'.repeat(90),
    ];
    const lines = Array.from(
      { length: 12_000 },
      () =>
        (pick([...fragments, ...fragments]) === 'K' ? 'rare' : '') +
        [1, 2, 3].map(() => pick(fragments)).join(''),
    );
    const { call } = createPack(
      { f: lines.map((line) => line + pick(['\n', '\r\n'])).join('') },
      { maxOutput: 1e7 },
    );
    const patterns = [
      'rare',
      'rarefoo?b',
      '^$',
      '^foo',
      'bar$',
      'bar\\s+foo',
      'foo(?!bar)',
      '(?<!foo)bar$',
      'bar[^x]*$',
      'foo\\(|12',
      '(foo)?bar\\d{2}',
      'é\\b',
      '\\x66oobar',
      'a\\|b',
      'o{2}bar',
      '^\\s*$',
      '(rare|12)é',
    ];
    for (const [pattern, context, ignore_case] of patterns.flatMap((pattern) => [
      [pattern, 0, false],
      [pattern, 2, true],
    ])) {
      const matches = lines.map((line) => new RegExp(pattern, ignore_case ? 'iu' : 'u').test(line));
      const expected = lines.flatMap((line, index) =>
        matches.slice(Math.max(0, index - context), index + context + 1).includes(true)
          ? `${index + 1}${matches[index] ? ':' : '-'}${line}`
          : [],
      );
      expect(expected.length, pattern).toBeGreaterThan(0);
      expect(
        (await call('fs_grep', { pattern, context, ignore_case, path: 'f' })) === expected.join('\n'),
        `${pattern} ${context}`,
      ).toBe(true);
    }
  });
});
