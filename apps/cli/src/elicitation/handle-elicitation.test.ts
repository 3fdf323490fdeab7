import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import { FEATURE_SERVER, HAS_TERMINAL, runCli, startInTerminal } from '../../test/run-cli.ts';

const FORM = ['call', 'form', '-s', FEATURE_SERVER];
const parseLastResult = (screen) =>
  JSON.parse(screen.slice(screen.lastIndexOf('{"action"'), screen.lastIndexOf('}') + 1));

test('without a terminal, an elicitation is declined and piped text is not used as input', async () => {
  const { stdout, stderr } = await runCli(FORM, { input: 'y\nAda\n' });
  expect(JSON.parse(stdout)).toEqual({ action: 'decline' });
  expect(stderr).toMatch(/Who are \\u001b\[2Jyou\?\nDeclined: answering needs a terminal/);
});

describe.runIf(HAS_TERMINAL)('in a terminal', () => {
  test('every type of field is prompted for until its input is valid', async () => {
    const { answer, finished } = startInTerminal(FORM);
    await answer('Answer it?', 'y\r');
    for (const line of ['', 'A', '007']) await answer('Name (text)', `${line}\r`);
    for (const line of ['-1', '36']) await answer('age (integer', `${line}\r`);
    await answer('happy (y/n', 'n\r');
    for (const line of ['3', 'M']) await answer('size (', `${line}\r`);
    await answer('colour (', '2\r');
    await answer('mix (', 'Red, 2\r');
    await answer('default: 1.5', '\r');
    await answer('mail (email', '\r');
    expect(parseLastResult((await finished).stdout)).toEqual({
      action: 'accept',
      content: { name: '007', age: 36, happy: false, size: 'M', colour: 'g', mix: ['r', 'g'], score: 1.5 },
    });
  });

  test.for([
    ['n\r', 0, '"decline"'],
    ['\x04', 0, '"cancel"'],
    ['\x03', 130, 'Interrupted'],
  ])('%j ends with %i and %s', async ([keys, code, text]) => {
    const { answer, finished } = startInTerminal(FORM);
    await answer('Answer it?', keys);
    expect(await finished).toMatchObject({ code, stdout: expect.stringContaining(text) });
  });

  test('a page opens only after a yes', async () => {
    const cwd = createTemporaryDirectory({ 'xdg-open': '#!/bin/sh\necho "$1" > opened\n' });
    chmodSync(join(cwd, 'xdg-open'), 0o755);
    const url = 'http://127.0.0.1:1/pay';
    const env = { PATH: `${cwd}:${process.env.PATH}` };
    const { answer, finished } = startInTerminal(['call', 'visit', `url=${url}`, '-s', FEATURE_SERVER], {
      cwd,
      env,
    });
    await answer('Open this page on 127.0.0.1:1?', '');
    expect(existsSync(join(cwd, 'opened'))).toBe(false);
    await answer('', 'y\r');
    await answer('Press Enter', '\r');
    expect(parseLastResult((await finished).stdout)).toEqual({ action: 'accept' });
    await expect.poll(() => readFileSync(join(cwd, 'opened'), 'utf8')).toBe(`${url}\n`);
  });

  test('the chat handles elicitation too, and continues after Ctrl-C', async () => {
    const form = { tool: 'form', arguments: {} };
    const { env, chats } = await startMockOllama(form, form, { reply: 'Over.' });
    const { answer, finished } = startInTerminal(['chat', '-y', '-s', FEATURE_SERVER], { env });
    await answer('> ', 'Go\r');
    await answer('Answer it?', '\x03');
    await answer('> ', 'Again\r');
    await answer('Answer it?', 'n\r');
    await answer('Over.', 'exit\r');
    expect((await finished).code).toBe(0);
    expect(JSON.stringify(chats.at(-1).messages.at(-1))).toContain('decline');
  });

  test('progress shows, and is erased before the result', async () => {
    const { stdout } = await startInTerminal(['call', 'work', '-s', FEATURE_SERVER]).finished;
    expect(stdout).toContain('50% halfway');
    expect(stdout).toContain('\r\x1b[Kfinished');
  });
});
