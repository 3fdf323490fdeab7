import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import { BASIC_SERVER, runCli, startCli } from '../../test/run-cli.ts';

const CHAT = ['chat', '-s', BASIC_SERVER];
const createTouchCall = (path) => ({ tool: 'touch', arguments: { path } });

test('without Ollama, the chat prints the fix and slash commands work', async () => {
  const { env, stop } = await startMockOllama();
  stop();
  const input = 'Hello\n/tools add\n/call fail\n/cal\n/call say "text\n/help\n/call say text="two words"\n';
  const { code, stdout, stderr } = await runCli(CHAT, { env, input });
  expect(code).toBe(0);
  expect(stdout).toMatch(/^add\(a: number.*\ntwo words\n$/s);
  for (const text of ['ollama pull', 'fail failed', 'Did you mean /call?', 'Quote arguments', '/clear']) {
    expect(stderr).toContain(text);
  }
});

test.for(['exit', 'QUIT', ' Exit '])('%j ends the chat', async (line) => {
  const { env, chats } = await startMockOllama();
  const { child, finished } = startCli(['interactive', '-s', BASIC_SERVER], { env });
  child.stdin.write(`\n${line}\nHello\n`);
  expect(await finished).toMatchObject({ code: 0, stdout: '' });
  expect(chats).toEqual([]);
});

test("the conversation is kept until /clear, and the model's escape codes are escaped", async () => {
  const { env, chats } = await startMockOllama({ reply: 'One' }, { reply: 'Two\x1b[2J' }, { reply: 'Three' });
  const { stdout } = await runCli(CHAT, { env, input: 'apple\n/etc/hosts?\n/clear\ncherry' });
  expect(stdout).toBe('One\nTwo\\u001b[2J\nThree\n');
  expect(chats.map(({ messages }) => JSON.stringify(messages).includes('apple'))).toEqual([
    true,
    true,
    false,
  ]);
});

test('"always" covers that tool and no other', async () => {
  const otherCall = { tool: 'say', arguments: { text: 'hi' } };
  const { env } = await startMockOllama(createTouchCall('a'), createTouchCall('b'), otherCall, {
    reply: 'Over.',
  });
  const cwd = createTemporaryDirectory();
  const { stderr } = await runCli(CHAT, { cwd, env, input: 'Go\nalways\nn\n' });
  expect(readdirSync(cwd).sort()).toEqual(['a', 'b']);
  expect(stderr.match(/(?<=wants to call )\S+/g)).toEqual(['"touch"', '"say"']);
});

test('an answer streams, and Ctrl-C stops the turn but not the chat', async () => {
  const { env } = await startMockOllama({ unfinished: 'Once upon' }, createTouchCall('made'), {
    reply: 'Still here.',
  });
  const cwd = createTemporaryDirectory();
  const { child, output, finished } = startCli(CHAT, { cwd, env });
  child.stdin.write('Tell a story\n');
  await expect.poll(() => output.stdout).toBe('Once upon');
  child.kill('SIGINT');
  child.stdin.write('Make a file\n');
  await expect.poll(() => output.stderr).toContain('Run it?');
  child.kill('SIGINT');
  await expect.poll(() => output.stderr.match(/Interrupted/g)).toHaveLength(2);
  child.stdin.end('yes\n');
  expect(await finished).toMatchObject({ code: 0, stdout: 'Once upon\nStill here.\n' });
  expect(readdirSync(cwd)).toEqual([]);
});

test('reasoning goes to stderr, and the reason of a "no" goes to the model', async () => {
  const { env, chats } = await startMockOllama(createTouchCall('a'), {
    thinking: 'Hm\x1b[2J',
    reply: 'Fine.',
  });
  const cwd = createTemporaryDirectory();
  const { stdout, stderr } = await runCli(CHAT, { cwd, env, input: 'Go\nno, name it b\n' });
  expect(stdout).toBe('Fine.\n');
  expect(stderr).toContain('Reasoning: Hm\\u001b[2J\n');
  expect(chats[1].messages.at(-1).content).toContain('name it b');
  expect(readdirSync(cwd)).toEqual([]);
});
