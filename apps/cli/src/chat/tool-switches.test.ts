import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import { BASIC_SERVER, BASIC_SERVER_ENTRY, formatConfig, runCli } from '../../test/run-cli.ts';

const createTouchCall = (path, tool = 'touch') => ({ tool, arguments: { path } });

test('a tool outside --only is neither offered nor called, and --system reaches the model', async () => {
  const { env, chats } = await startMockOllama(createTouchCall('made'), { reply: 'No.' });
  const cwd = createTemporaryDirectory();
  const args = [
    'ask',
    'Go',
    '-y',
    '-s',
    BASIC_SERVER,
    '--only',
    'a?d',
    '--only',
    's*',
    '--system',
    'Be terse.',
  ];
  await runCli(args, { env, cwd });
  expect(readdirSync(cwd)).toEqual([]);
  expect(JSON.stringify(chats[0])).toMatch(/Add two numbers/);
  expect(JSON.stringify(chats[0])).not.toMatch(/touch/);
  expect(chats[0].messages[0].content).toContain('Be terse.');
});

test('/disable blocks the model and /call until /enable', async () => {
  const { env, chats } = await startMockOllama({ reply: 'No tools.' }, createTouchCall('c'), {
    reply: 'Made.',
  });
  const cwd = createTemporaryDirectory();
  const input = '/disable *\n/call touch path=a\nGo\n/enable touch\n/call touch path=b\nGo\n';
  const { stdout, stderr } = await runCli(['chat', '-y', '-s', BASIC_SERVER], { env, cwd, input });
  expect(stdout).toBe('No tools.\nMade.\n');
  expect(stderr).toContain('The tool touch is disabled. "/enable touch" enables it.');
  expect(JSON.stringify(chats[0])).not.toMatch(/touch/);
  expect(readdirSync(cwd).sort()).toEqual(['b', 'c']);
});

function createTwoServerDirectory() {
  return createTemporaryDirectory({
    'two.json': formatConfig({ a: BASIC_SERVER_ENTRY, a__b: BASIC_SERVER_ENTRY }),
  });
}

test.for([
  ['a__*', ['first'], 2],
  ['a__b__t*', ['second'], 2],
  ['*__touch', ['first', 'second'], 0],
])('--allow %s creates %j without a prompt', async ([glob, expectedFiles, expectedCode]) => {
  const calls = [createTouchCall('first', 'a__touch'), createTouchCall('second', 'a__b__touch')];
  const { env } = await startMockOllama(...calls, { reply: 'Over.' });
  const cwd = createTwoServerDirectory();
  const { code } = await runCli(['ask', 'Go', '-c', 'two.json', '--allow', glob], { env, cwd });
  expect(readdirSync(cwd).sort()).toEqual([...expectedFiles, 'two.json']);
  expect(code).toBe(expectedCode);
});

test.for([
  ['--allow', 'a*', '--allow "a*" names no server'],
  ['--only', 'a__tuch', '--only "a__tuch" matches no tool. Did you mean a__touch?'],
])('%s %s is a usage error', async ([flag, glob, expectedMessage]) => {
  const { env } = await startMockOllama();
  const result = await runCli(['ask', 'Go', '-c', 'two.json', flag, glob], {
    env,
    cwd: createTwoServerDirectory(),
  });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(expectedMessage) });
});
