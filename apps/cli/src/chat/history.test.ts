import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import { getLastMessages, openChat, UP } from '../../test/open-chat.ts';
import { BASIC_SERVER, HAS_TERMINAL, runCli } from '../../test/run-cli.ts';

async function setUpHistory(content, ...decisions) {
  const { env, chats } = await startMockOllama(...decisions);
  const home = createTemporaryDirectory(content === undefined ? {} : { 'mcpkit/history.json': content });
  const path = join(home, 'mcpkit/history.json');
  const readHistory = () => JSON.parse(readFileSync(path, 'utf8'));
  return { env: { ...env, XDG_CONFIG_HOME: home }, chats, path, readHistory };
}

test('piped input is not saved', async () => {
  const { env, path } = await setUpHistory(undefined, { reply: 'Hi' });
  expect((await runCli(['chat', '-s', BASIC_SERVER], { env, input: 'Hello\n' })).stdout).toBe('Hi\n');
  expect(existsSync(path)).toBe(false);
});

describe.runIf(HAS_TERMINAL)('in a terminal', () => {
  test('Up recalls from a version-1 file', async () => {
    const fixture = readFileSync(new URL('../../test/history-v1.json', import.meta.url));
    const { env, chats } = await setUpHistory(fixture, { reply: 'Hi' });
    const chat = openChat({ env });
    await chat.type(`${UP}\r`);
    await chat.leave();
    expect(getLastMessages(chats)).toEqual(['first line\nsecond line']);
  });

  test('a response to a consent prompt is neither recalled nor saved', async () => {
    const add = { tool: 'add', arguments: { a: 1, b: 2 } };
    const { env, chats, readHistory } = await setUpHistory(undefined, add, { reply: '3' }, { reply: '3' });
    const chat = openChat({ env });
    await chat.type('Sum?\r');
    await chat.answer('Run it?', 'yes\r');
    await chat.type(`${UP}\r`);
    await chat.leave();
    expect(getLastMessages(chats).at(-1)).toBe('Sum?');
    expect(readHistory()).toEqual({ version: 1, entries: ['Sum?'] });
  });

  test('two chats add to one file, which keeps the latest 500', async () => {
    const entries = Array.from({ length: 500 }, (_, index) => `old ${index}`);
    const { env, readHistory } = await setUpHistory(JSON.stringify({ version: 1, entries }));
    const [firstChat, secondChat] = [openChat({ env }), openChat({ env })];
    await secondChat.type('\r');
    await firstChat.type('/help\r');
    await firstChat.leave();
    await secondChat.type('/clear\r');
    await secondChat.leave();
    expect(readHistory().entries).toEqual([...entries.slice(2), '/help', '/clear']);
  });

  test.for([
    ['{"version": 2, "entries": []}', 'newer mcpkit'],
    ['{"version": 1, "entr', 'Repair or delete'],
    ['{"version": 1, "entries": [5]}', 'Repair or delete'],
  ])('%s is not overwritten', async ([content, expectedMessage]) => {
    const { env, path } = await setUpHistory(content);
    const chat = openChat({ env });
    await chat.type('/help\r');
    expect((await chat.leave()).stdout).toContain(expectedMessage);
    expect(readFileSync(path, 'utf8')).toBe(content);
  });
});
