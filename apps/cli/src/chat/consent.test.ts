import { expect, test, vi } from 'vitest';
import { createConsentPrompt } from './consent.ts';

test.for([
  ['git status', 'git log --oneline', true],
  ['git status', 'rm LICENSE', false],
  ['git status', 'git status; rm LICENSE', false],
  ['git status', 'git status && rm LICENSE', false],
  ['git status', 'git log $(rm LICENSE)', false],
  ['git status', 'git status\nrm LICENSE', false],
  ['git status', 'git status > LICENSE', false],
  ['git status', 'PAGER=rm git log', false],
  ['git status', './git status', false],
  ['git log | head', 'git log | head', true],
  ['git log | head', 'git log | sh', false],
  [['git', 'status'], ['git', 'log'], true],
  [['git', 'status'], ['rm', 'LICENSE'], false],
  [undefined, 'rm LICENSE', false],
])('"always" for %j covers %j: %s', async ([first, second, isCovered]) => {
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const answers = ['a', 'n'];
  const confirm = createConsentPrompt(
    { locate: (name) => ({ name, server: 's' }) },
    { read: () => answers.shift() },
  );
  const results = [];
  for (const command of [first, second])
    results.push(await confirm({ name: 'run', arguments: { command } }, {}));
  stderr.mockRestore();
  expect(results).toEqual([true, isCovered]);
});
