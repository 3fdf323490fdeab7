import { expect, test } from 'vitest';
import { FEATURE_SERVER, runCli } from '../../test/run-cli.ts';

const runCommandLine = (line) => runCli([...line.split(' '), '-s', FEATURE_SERVER]);

test.for([
  ['prompts', 'review(code, tone?)\n  Review code\ntalk()\n  A dialogue\n'],
  ['prompt review code=007', 'Review 007'],
  ['prompt talk', '[user]\nHi\n\n[assistant]\nHello'],
])('%s', async ([line, stdout]) => {
  expect(await runCommandLine(line)).toEqual({ code: 0, stdout, stderr: '' });
});

test.for([
  ['prompt reveiw', 'Did you mean review?'],
  ['prompt review cod=1', 'Did you mean code?'],
  ['prompt review', 'needs code='],
])('"%s" is rejected', async ([line, message]) => {
  expect(await runCommandLine(line)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
