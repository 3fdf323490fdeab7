import { expect, it } from 'vitest';
import { matchesArguments } from './bfcl.ts';
import { createTaskCases } from './tasks.ts';

const accepted = {
  city: ['San Diego, CA'],
  beds: [3],
  pool: ['', true],
  budget: [{ max: [400] }],
  tags: [['a', 'b'], ''],
};
const correctArguments = { city: 'san diego CA', beds: 3, budget: { max: 400 } };

it.each([
  [{}, true],
  [{ pool: true, tags: ['A', 'b'] }, true],
  [{ pool: false }, false],
  [{ beds: '3' }, false],
  [{ budget: {} }, false],
  [{ tags: ['a'] }, false],
  [{ extra: 1 }, false],
])('scores the arguments %j as %s', (change, expected) => {
  expect(matchesArguments({ ...correctArguments, ...change }, accepted)).toBe(expected);
});

it('scores a task by the resulting files, including unexpected changes', async () => {
  const { server, isCorrect, close } = await createTaskCases('tune')
    .find(({ question }) => question === 'Delete old.tmp.')
    .start();
  expect(isCorrect('Done', [])).toBe(false);
  await server.callTool('fs_delete', { path: 'old.tmp' });
  expect(isCorrect('Done', [])).toBe(true);
  await server.callTool('fs_write', { path: 'notes.txt', content: '' });
  expect(isCorrect('Done', [])).toBe(false);
  await close();
});
