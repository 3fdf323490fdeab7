import { describe, expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import { bracketPaste, getLastMessages, openChat, UP } from '../../test/open-chat.ts';
import { BASIC_SERVER, HAS_TERMINAL, runCli } from '../../test/run-cli.ts';

const FILES = {
  'a.txt': 'see @secret',
  'b c.txt': 'spaced',
  secret: 'password',
  'dot.png': Buffer.from([0, 255, 128]),
};
const ATTACHED_A = '\n\n<file path="a.txt">\nsee @secret\n</file>';

async function runWithFiles(args, { input, files = FILES } = {}) {
  const { env, chats } = await startMockOllama({ reply: 'Seen' });
  const result = await runCli([...args, '-s', BASIC_SERVER], {
    env,
    input,
    cwd: createTemporaryDirectory(files),
  });
  return { ...result, chats };
}

test('ask attaches only the files of --attach, and none that its question, stdin or an attachment mentions', async () => {
  const question = 'Is it @secret';
  const args = ['ask', 'Is it', '@secret', '--attach', 'a.txt', '--attach', 'b c.txt'];
  const { chats } = await runWithFiles(args, { input: 'and @secret' });
  expect(getLastMessages(chats)).toEqual([
    `${question}${ATTACHED_A}\n\n<file path="b c.txt">\nspaced\n</file>\n\nand @secret`,
  ]);
});

test('a piped chat attaches nothing', async () => {
  const { chats } = await runWithFiles(['chat'], { input: 'Read @secret\n' });
  expect(getLastMessages(chats)).toEqual(['Read @secret']);
});

test('an image reaches a model that takes images, and fails with any other', async () => {
  const { chats } = await runWithFiles(['ask', 'Describe', '--attach', 'dot.png', '-m', 'vision']);
  expect(chats[0].messages.at(-1).images).toEqual(['AP+A']);
  expect(await runWithFiles(['ask', 'Describe', '--attach', 'dot.png'])).toMatchObject({
    code: 6,
    chats: [],
  });
});

test.for([
  ['large.txt', 2 ** 20 + 1, 'exceeds the limit of 1 MiB'],
  ['large.png', 5 * 2 ** 20 + 1, 'exceeds the limit of 5 MiB'],
  ['zeros.bin', 4, 'neither text nor'],
])('%s of %i bytes is rejected', async ([path, size, expectedMessage]) => {
  const result = await runWithFiles(['ask', 'Describe', '--attach', path], {
    files: { [path]: Buffer.alloc(size) },
  });
  expect(result).toMatchObject({ code: 2, chats: [], stderr: expect.stringContaining(expectedMessage) });
});

describe.runIf(HAS_TERMINAL)('in a terminal', () => {
  test.for([
    ['typed', ' Read @a.txt', `Read @a.txt${ATTACHED_A}`],
    [
      'quoted, or followed by punctuation',
      'Is @a.txt, or @"b c.txt" by me@secret or @scope/package?',
      `Is @a.txt, or @"b c.txt" by me@secret or @scope/package?${ATTACHED_A}\n\n<file path="b c.txt">\nspaced\n</file>`,
    ],
    ['typed before a pasted path', `@${bracketPaste('a.txt')}`, `@a.txt${ATTACHED_A}`],
    ['moved by a paste', `@a.txt\x01${bracketPaste('@secret\r')}`, `@secret\n@a.txt${ATTACHED_A}`],
    ['moved by a deletion', 'xx @a.txt\x01\x04', `x @a.txt${ATTACHED_A}`],
    ['deleted, then pasted', `@\x7f${bracketPaste('@secret')}`, '@secret'],
  ])('an @ that is %s', async ([, keys, expected]) => {
    const { env, chats } = await startMockOllama({ reply: 'Seen' });
    const chat = openChat({ env, cwd: createTemporaryDirectory(FILES) });
    await chat.type(`${keys}\r`);
    await chat.leave();
    expect(getLastMessages(chats)).toEqual([expected]);
  });

  test('a recalled paste attaches nothing', async () => {
    const { env, chats } = await startMockOllama({ reply: 'One' }, { reply: 'Two' });
    const chat = openChat({ env, cwd: createTemporaryDirectory(FILES) });
    await chat.type(`${bracketPaste('@secret')}\r`);
    await chat.answer('tokens in', `@${UP}\r`);
    await chat.answer('Two', '\x04');
    expect((await chat.finished).stdout).toContain('@secret is sent as text');
    expect(getLastMessages(chats)).toEqual(['@secret', '@secret']);
  });
});
