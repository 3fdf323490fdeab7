import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import { BASIC_SERVER, HAS_TERMINAL, runCli, startCli, startInTerminal } from '../../test/run-cli.ts';

const ADD = { tool: 'add', arguments: { a: 2, b: 40 } };

test('a question goes through the model to the stock server and back', async () => {
  const { env, chats } = await startMockOllama(
    { tool: 'fs_read', arguments: { path: 'notes.txt' } },
    { reply: 'Milk.' },
  );
  const cwd = createTemporaryDirectory({ 'notes.txt': 'buy milk' });
  const result = await runCli(['ask', '-y', '-m', 'tiny', 'What is in notes.txt?'], { cwd, env });
  expect(result).toEqual({ code: 0, stdout: 'Milk.\n', stderr: expect.stringContaining('fs_read') });
  expect(chats[1].model).toBe('tiny');
  expect(chats[1].messages.at(-1).content).toContain('buy milk');
});

const TOUCH = { tool: 'touch', arguments: { path: 'made' } };

test.for([
  ['y\n', true],
  ['YES\r\n', true],
  ['n\n', false],
  ['\n', false],
  ['yesterday\nexit\n', false],
  ['', false],
])('after the piped answer %j in a chat, the tool has run: %s', async ([answer, hasRun]) => {
  const { env } = await startMockOllama(TOUCH, { reply: 'Over.' });
  const cwd = createTemporaryDirectory();
  const { code, stderr } = await runCli(['chat', '-s', BASIC_SERVER], {
    cwd,
    env,
    input: `Make it\n${answer}`,
  });
  expect(code).toBe(0);
  expect(stderr).toContain('"touch" on the server "fixture":\n{\n  "path": "made"\n}');
  expect(existsSync(join(cwd, 'made'))).toBe(hasRun);
});

test('piped input is part of the question, and never consent', async () => {
  const { env, chats } = await startMockOllama(TOUCH, { reply: 'Over.' });
  const cwd = createTemporaryDirectory();
  const { code, stderr } = await runCli(['ask', 'Review this', '-s', BASIC_SERVER], {
    cwd,
    env,
    input: 'y\n+é\n',
  });
  expect(chats[0].messages.at(-1).content).toContain('Review this\n\ny\n+é\n');
  expect([code, stderr]).toEqual([2, expect.stringContaining('--yes')]);
  expect(existsSync(join(cwd, 'made'))).toBe(false);
});

test.runIf(HAS_TERMINAL)('a slow pipe is read to its end, and consent comes from the terminal', async () => {
  const { env, chats } = await startMockOllama(TOUCH, { reply: 'Over.' });
  const cwd = createTemporaryDirectory();
  const cli = startInTerminal(['ask', 'Review', '-s', BASIC_SERVER], {
    cwd,
    env,
    pipe: '(sleep 4; echo late)',
  });
  await cli.answer('Run it?', 'y\r');
  expect((await cli.finished).code).toBe(0);
  expect(chats[0].messages.at(-1).content).toContain('Review\n\nlate');
  expect(existsSync(join(cwd, 'made'))).toBe(true);
});

test('ask exits even if its parent leaves stdin open', async () => {
  const { env } = await startMockOllama(ADD, { reply: '42' });
  const { finished } = startCli(['ask', '-y', 'Sum?', '-s', BASIC_SERVER, '--json'], { env });
  expect(JSON.parse((await finished).stdout)).toMatchObject({
    answer: '42',
    reason: 'answered',
    calls: [
      { name: 'add', arguments: ADD.arguments, declined: false, result: { content: [{ text: '42' }] } },
    ],
  });
});

test('reaching --max-steps is a failure', async () => {
  const { env } = await startMockOllama(ADD, ADD, { reply: 'So far 42' });
  const result = await runCli(['ask', '-y', 'Sum?', '-s', BASIC_SERVER, '--max-steps', '2'], { env });
  expect(result).toEqual({
    code: 6,
    stdout: 'So far 42\n',
    stderr: expect.stringContaining('step limit was reached'),
  });
});

test("the tool's result is printed if the model fails after the call", async () => {
  const { env } = await startMockOllama(ADD);
  const result = await runCli(['ask', '-y', 'Sum?', '-s', BASIC_SERVER], { env });
  expect(result).toEqual({ code: 6, stdout: '42\n', stderr: expect.stringContaining('out of memory') });
});

test('without Ollama, the error names the commands to run', async () => {
  const { env, stop } = await startMockOllama();
  stop();
  const result = await runCli(['ask', 'Hello', '-s', BASIC_SERVER], { env });
  expect(result).toEqual({
    code: 6,
    stdout: '',
    stderr: expect.stringContaining('ollama pull qwen2.5:1.5b'),
  });
});

test('a result that exceeds the context window is reported', async () => {
  const { env } = await startMockOllama(
    { tool: 'fs_read', arguments: { path: 'big.txt' } },
    { reply: 'Long.' },
  );
  const cwd = createTemporaryDirectory({ 'big.txt': 'word '.repeat(7000) });
  const { stderr } = await runCli(['ask', '-y', 'What is in big.txt?'], { cwd, env });
  expect(stderr).toMatch(/window is full.* [\d,]+ characters of tool results/);
});
