import { homedir } from 'node:os';
import { expect, test, vi } from 'vitest';
import { parseCommandTarget } from './command-line.ts';

test.each([
  [`node "my server.js" 'a b' c\\ d ""`, ['my server.js', 'a b', 'c d', '']],
  [`node "it's" 'a|b' "a;b" \\' '\`'`, ["it's", 'a|b', 'a;b', "'", '`']],
  ['node *.md http://h/p?q=1#top --k=v', ['*.md', 'http://h/p?q=1#top', '--k=v']],
  [`node $DIRECTORY "$DIRECTORY/x" '$DIRECTORY'`, ['a b', 'a b/x', '$DIRECTORY']],
  [`node ~ ~/x '~/x' "a ~" a~`, [homedir(), `${homedir()}/x`, '~/x', 'a ~', 'a~']],
])('splits %s', (line, args) => {
  vi.stubEnv('DIRECTORY', 'a b');
  expect(parseCommandTarget(line)).toEqual({ command: 'node', args, env: {} });
});

test('parses leading assignments as environment variables', () => {
  expect(parseCommandTarget('A=1 B="x=y z" C= node D=2')).toEqual({
    command: 'node',
    args: ['D=2'],
    env: { A: '1', B: 'x=y z', C: '' },
  });
});

test.each([
  ['a | b', '"|" needs a shell'],
  ['a && b', '"&&" needs a shell'],
  ['a;b', '";" needs a shell'],
  ['a 2>log', '">" needs a shell'],
  ['a $(b)', 'needs a shell'],
  ['a `b`', 'needs a shell'],
  ['a "b', 'quote is not closed'],
  ['a $NEVER_SET_HERE', '$NEVER_SET_HERE is not set'],
  ['', 'names no program'],
  ['A=1', 'names no program'],
])('rejects %j', (line, reason) => {
  expect(() => parseCommandTarget(line)).toThrow(
    expect.objectContaining({ code: 'bad-target', message: expect.stringContaining(reason) }),
  );
});
