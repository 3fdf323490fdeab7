import { existsSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import { openChat } from '../../test/open-chat.ts';
import { BASIC_SERVER, HAS_TERMINAL, runCli, startCli } from '../../test/run-cli.ts';

const FIXTURE = readFileSync(new URL('../../test/conversation-v1.json', import.meta.url), 'utf8');
const ID = '0123abcd';
const createReplies = (count) => Array.from({ length: count }, (_, index) => ({ reply: `Reply ${index}` }));

async function setUpStore(contentById, decisions = createReplies(5)) {
  const mock = await startMockOllama(...decisions);
  const files = Object.entries(contentById).map(([id, content]) => [
    `mcpkit/conversations/${id}.json`,
    content,
  ]);
  const home = createTemporaryDirectory(Object.fromEntries(files));
  const directory = join(home, 'mcpkit/conversations');
  const options = { env: { ...mock.env, XDG_CONFIG_HOME: home }, cwd: createTemporaryDirectory() };
  const readFile = (id) => readFileSync(join(directory, `${id}.json`), 'utf8');
  const listIds = () => readdirSync(directory).map((name) => name.replace('.json', ''));
  const listQuestions = (id) =>
    JSON.parse(readFile(id)).messages.flatMap(({ role, text }) => (role === 'user' ? text : []));
  const runCommand = (args, overrides) => runCli([...args, '-s', BASIC_SERVER], { ...options, ...overrides });
  return { chats: mock.chats, home, directory, options, readFile, listIds, listQuestions, runCommand };
}

test('a version-1 file is listed, resumed and extended without loss', async () => {
  const { chats, options, readFile, runCommand } = await setUpStore({ [ID]: FIXTURE });
  expect(JSON.parse((await runCli(['conversations', '--json'], options)).stdout)).toEqual([
    {
      id: ID,
      updatedAt: '2027-01-08T12:00:00.000Z',
      directory: '/home/user/project',
      provider: 'ollama',
      model: 'qwen2.5:1.5b',
      title: 'Whose order is this?',
    },
  ]);
  expect(await runCommand(['ask', 'Sure?', '--resume', ID])).toMatchObject({ code: 0, stdout: 'Reply 0\n' });
  expect(JSON.stringify(chats[0].messages)).toMatch(/Be terse.*Whose order.*9007199254740993.*Ada's.*Sure\?/);
  expect(readFile(ID)).toContain('9007199254740993');
  expect(JSON.parse(readFile(ID)).messages).toEqual([
    ...JSON.parse(FIXTURE).messages,
    { role: 'user', text: 'Sure?' },
    { role: 'assistant', text: 'Reply 0', calls: [] },
  ]);
});

test("a script saves nothing until it passes --continue, which takes this directory's latest", async () => {
  const { home, directory, listIds, listQuestions, runCommand } = await setUpStore({});
  await runCommand(['ask', 'Private'], { input: 'data' });
  await runCommand(['chat'], { input: 'Private\n' });
  expect(readdirSync(home)).toEqual([]);
  await runCommand(['ask', 'One', '--continue']);
  await runCommand(['ask', 'Elsewhere', '--continue'], { cwd: createTemporaryDirectory() });
  await runCommand(['ask', 'Two', '--continue']);
  expect(listIds().map(listQuestions).sort()).toEqual([['Elsewhere'], ['One', 'Two']]);
  if (process.platform !== 'win32')
    expect(statSync(join(directory, `${listIds()[0]}.json`)).mode & 0o777).toBe(0o600);
});

test('a turn that no longer fits the context window remains saved', async () => {
  const { chats, listIds, listQuestions, runCommand } = await setUpStore({});
  const questions = ['apple', 'banana', 'cherry'].map((word) => `${word} `.repeat(3000).trim());
  await runCommand(['chat', '--continue'], { input: `${questions.join('\n')}\n` });
  expect(JSON.stringify(chats.at(-1).messages)).not.toContain('apple');
  expect(listIds().map(listQuestions)).toEqual([questions]);
});

test('two chats that resume one conversation both keep their turns', async () => {
  const { options, listIds, listQuestions, runCommand } = await setUpStore({ [ID]: FIXTURE });
  const slowChat = startCli(['chat', '--resume', ID, '-s', BASIC_SERVER], options);
  await expect.poll(() => slowChat.output.stderr).toContain('Continuing conversation');
  await runCommand(['ask', 'Fast', '--resume', ID]);
  slowChat.child.stdin.end('Slow\nSlower\n');
  expect((await slowChat.finished).stderr).toContain(`Another process changed conversation ${ID}`);
  expect(
    listIds()
      .map((id) => listQuestions(id).slice(1))
      .sort(),
  ).toEqual([['Fast'], ['Slow', 'Slower']]);
});

test.for([
  ['newer', '{"version": 2}', 'newer mcpkit'],
  ['truncated', '{"version": 1, "mess', 'Repair or delete'],
  ['inconsistent', FIXTURE.replace('"callId": "call_1"', '"callId": "other"'), 'messages[2].callId'],
])('a file that is %s is reported and left unchanged', async ([, content, expectedMessage]) => {
  const { readFile, runCommand } = await setUpStore({ [ID]: content });
  expect(await runCommand(['ask', 'Hi', '--resume', ID])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(expectedMessage),
  });
  expect((await runCommand(['ask', 'Hi', '--continue'])).code).toBe(0);
  expect(readFile(ID)).toBe(content);
});

test('an ID is not a path', async () => {
  const { runCommand } = await setUpStore({ [ID]: FIXTURE });
  expect(await runCommand(['ask', 'Hi', '--resume', `../conversations/${ID}`])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('There is no saved conversation'),
  });
});

test('the latest 100 are kept, and so is a newer format', async () => {
  const ids = Array.from({ length: 101 }, (_, index) => String(index).padStart(8, '0'));
  const contents = ids.map((id, index) => [id, index === 0 ? '{"version": 2}' : FIXTURE]);
  const { directory, listIds, runCommand } = await setUpStore(Object.fromEntries(contents));
  for (const [index, id] of ids.entries()) utimesSync(join(directory, `${id}.json`), index + 1, index + 1);
  await runCommand(['ask', 'Hi', '--continue']);
  const remainingIds = listIds();
  expect(ids.filter((id) => !remainingIds.includes(id))).toEqual(['00000001']);
});

test('/export overwrites no file, and --no-save leaves the saved file unchanged', async () => {
  const { readFile, runCommand } = await setUpStore({ [ID]: FIXTURE });
  const cwd = createTemporaryDirectory({ 'out.md': 'existing' });
  await runCommand(['chat', '--resume', ID, '--no-save'], { cwd, input: 'Sure?\n/export out.md\n' });
  expect(readFileSync(join(cwd, 'out.md'), 'utf8')).toBe('existing');
  expect(readFileSync(join(cwd, 'out-2.md'), 'utf8')).toMatch(
    /^## User\n\nWhose order.*9007199254740993.*\n````\n```Ada```\n````\n.*Sure\?\n\n## Assistant\n\nReply 0\n$/s,
  );
  expect(readFile(ID)).toBe(FIXTURE);
});

describe.runIf(HAS_TERMINAL)('in a terminal', () => {
  test('a chat is saved, /clear starts another, and "always" is not restored', async () => {
    const createTouchCall = (path) => ({ tool: 'touch', arguments: { path } });
    const decisions = [
      { reply: 'Hi' },
      createTouchCall('a'),
      { reply: 'Made' },
      createTouchCall('b'),
      { reply: 'No' },
    ];
    const { options, listIds, listQuestions, runCommand } = await setUpStore({}, decisions);
    const chat = openChat(options);
    await chat.type('Hello\r/clear\rMake a\r');
    await chat.answer('Run it?', 'a\r');
    expect((await chat.leave()).stdout).toMatch(/--resume [0-9a-f]{8}/);
    await runCommand(['ask', 'Make b', '--continue']);
    expect(listIds().map(listQuestions).sort()).toEqual([['Hello'], ['Make a', 'Make b']]);
    expect(readdirSync(options.cwd)).toEqual(['a']);
  });

  test.for([
    [['--no-save'], {}],
    [[], { MCPKIT_NO_SAVE: '1' }],
  ])('%j %j writes no file', async ([flags, variables]) => {
    const { home, options } = await setUpStore({});
    const chat = openChat({ env: { ...options.env, ...variables } }, ...flags);
    await chat.type('Hello\r');
    expect((await chat.leave()).stdout).toContain('Reply 0');
    expect(existsSync(join(home, 'mcpkit'))).toBe(false);
  });
});
