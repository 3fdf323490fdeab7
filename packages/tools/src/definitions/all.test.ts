import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { createSeeds } from '../../../../test/seeded-random.ts';
import { all, fsAppend, fsMove, fsRead, fsReplace, names } from '../index.ts';

test('all creates the tools in the order of names', () => {
  expect(all({ root: createTemporaryDirectory() }).map(({ name }) => name)).toEqual(names());
});

test('tools that were created separately, on nested roots, mutate a file in call order', async () => {
  const root = createTemporaryDirectory({ 'd/': '' });
  const [append, replace, move] = [
    fsAppend({ root }),
    fsReplace({ root: join(root, 'd') }),
    fsMove({ root }),
  ];
  await Promise.all([
    ...createSeeds(10).flatMap((index) => [
      append.run({ path: 'd/f', content: '?' }),
      replace.run({ path: 'f', text: '?', replacement: `${index},` }),
    ]),
    move.run({ source: 'd', destination: 'e' }),
  ]);
  expect(readFileSync(join(root, 'e/f'), 'utf8')).toBe(`${createSeeds(10).join()},`);
});

test('a reused options object is read again for each tool', () => {
  const options = { root: createTemporaryDirectory({ a: 'text' }) };
  const unrestricted = fsRead(options);
  options.deny = ['a'];
  expect(() => fsRead(options).run({ path: 'a' })).toThrow('denied by the rule "a"');
  expect(unrestricted.run({ path: 'a' })).toBe('text');
});
