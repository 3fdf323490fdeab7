import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import { bracketPaste, getLastMessages, openChat } from '../../test/open-chat.ts';
import { BASIC_SERVER, HAS_TERMINAL, startInTerminal } from '../../test/run-cli.ts';

const TOUCH = { tool: 'touch', arguments: { path: 'made' } };

describe.runIf(HAS_TERMINAL)('in a terminal', () => {
  test('a paste is one editable question, and the token usage follows the answer', async () => {
    const { env, chats } = await startMockOllama({ reply: 'Fine' });
    const chat = openChat({ env });
    await chat.type(`${bracketPaste('exit\r\tif (a)\r\nb\r')}\x01Explain: \r`);
    const { stdout } = await chat.leave();
    expect(getLastMessages(chats)).toEqual(['Explain: exit\n\tif (a)\nb']);
    expect(stdout).toMatch(/120 tokens in, 7 out · \d+\.\d s/);
    expect(stdout.lastIndexOf('\x1b[?2004l')).toBeGreaterThan(stdout.lastIndexOf('\x1b[?2004h'));
  });

  test('Alt-Enter inserts a line break', async () => {
    const { env, chats } = await startMockOllama({ reply: 'Fine' });
    const chat = openChat({ env });
    await chat.type('one\x1b\rtwo\r');
    await chat.leave();
    expect(getLastMessages(chats)).toEqual(['one\ntwo']);
  });

  test('Tab completes a command and a tool', async () => {
    const chat = openChat(await startMockOllama());
    await chat.type('/ca\tad\ta=1200 b=34\r');
    expect((await chat.leave()).stdout).toContain('1234');
  });

  test('a spinner shows for the model and for a tool, and Ctrl-C stops only the turn', async () => {
    const { env } = await startMockOllama({ unfinished: 'Once upon' }, { tool: 'hang', arguments: {} });
    const cwd = createTemporaryDirectory();
    const chat = openChat({ env, cwd }, '--yes');
    await chat.type('Tell a story\r');
    await expect.poll(() => chat.output.stdout).toMatch(/Once upon.*Thinking/s);
    chat.child.stdin.write('\x03');
    await chat.answer('Interrupted', 'Wait\r');
    await expect.poll(() => existsSync(join(cwd, 'started'))).toBe(true);
    await chat.answer('Waiting for the server', '\x03');
    await expect.poll(() => existsSync(join(cwd, 'cancelled'))).toBe(true);
    expect((await chat.leave()).code).toBe(0);
  });

  test('type-ahead becomes the next question, and is not consent', async () => {
    const { env, chats } = await startMockOllama(TOUCH, { reply: 'Not made' }, { reply: 'Yes what?' });
    const cwd = createTemporaryDirectory();
    const chat = openChat({ env, cwd });
    await chat.type('Make it\ryes\r');
    await chat.answer('Run it?', 'n\r');
    await chat.answer('Yes what?', '\x04');
    await chat.finished;
    expect(readdirSync(cwd)).toEqual([]);
    expect(getLastMessages(chats).at(-1)).toBe('yes');
  });

  test('type-ahead is not consent for ask', async () => {
    const { env } = await startMockOllama(TOUCH, { reply: 'Not made' });
    const cwd = createTemporaryDirectory();
    const cli = startInTerminal(['ask', 'Make it', '-s', BASIC_SERVER], { env, cwd });
    cli.child.stdin.write('yes\r');
    await cli.answer('Run it?', 'n\r');
    expect((await cli.finished).stdout).toContain('Not made');
    expect(readdirSync(cwd)).toEqual([]);
  });

  test('Markdown is rendered, with control characters escaped', async () => {
    const chat = openChat(await startMockOllama({ reply: '- **one** \x1b]0;title\x07' }));
    await chat.type('List\r');
    const { stdout } = await chat.leave();
    expect(stdout).toContain('• one \\u001b]0;title\\u0007');
    expect(stdout).not.toContain('\x1b]');
  });
});
