import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callText, connect, toolNames } from '@mcpkit/client';
import { expect, it, onTestFinished } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
// The built package, since the child process runs `dist/runner.js`.
import { watchServer } from '../../dist/index.js';

const generateServer = (...tools) => `import { serve, tool } from '@mcpkit/server';
import { word } from './word.ts';
await serve('live', [tool('say', 'Say', {}, (): string => word), ${tools.join(', ')}]);`;

async function startWatching(source, options = {}) {
  const directory = createTemporaryDirectory();
  // Replaces the file, as editors do.
  const saveFile = (name, text) => {
    writeFileSync(join(directory, 'draft'), text);
    renameSync(join(directory, 'draft'), join(directory, name));
  };
  saveFile('word.ts', "export const word = 'one';");
  saveFile('live.ts', source);
  const observed = { log: '', notes: '', changeCount: 0 };
  const appendLog = (text) => (observed.log += text);
  const onStatus = (message) => {
    observed.notes += message;
    appendLog(message);
  };
  const watched = await watchServer(join(directory, 'live.ts'), { onStatus, onStderr: appendLog });
  const client = await connect(watched.server, options);
  client.on('toolsChanged', () => observed.changeCount++);
  onTestFinished(() => Promise.all([client.close(), watched.close()]));
  return { client, saveFile, observed, watched };
}

it('reloads when the file or one of its imports is saved, and notifies the client', async () => {
  const { client, saveFile, observed } = await startWatching(generateServer());
  saveFile('word.ts', "export const word = 'two';");
  await expect.poll(() => callText(client, 'say')).toBe('two');
  saveFile('live.ts', generateServer("tool('more', 'More', {}, () => 1)"));
  await expect.poll(() => toolNames(client)).toEqual(['more', 'say']);
  expect(observed.changeCount).toBeGreaterThanOrEqual(2);
});

it('keeps serving the previous version after a syntax error, and reports its location', async () => {
  const { client, saveFile, observed } = await startWatching(generateServer());
  saveFile('word.ts', '\nexport const word = ;');
  await expect.poll(() => observed.log).toMatch(/word\.ts:2:.*last good version is still serving/s);
  expect(await callText(client, 'say')).toBe('one');
});

it('lists no tools until a file that initially fails to start is fixed', async () => {
  const { client, saveFile } = await startWatching('const = 1');
  expect(await toolNames(client)).toEqual([]);
  saveFile('live.ts', generateServer());
  await expect.poll(() => toolNames(client)).toEqual(['say']);
});

it('forwards input requests, and finishes a call in flight on its version', async () => {
  const slow = "tool('slow', 'Slow', {}, () => new Promise((resolve) => setTimeout(resolve, 2500, word)))";
  const ask =
    "tool('ask', 'Ask', {}, async (_, { elicit }) => (await elicit('Name?', { name: 'string' })).content.name)";
  const { client, saveFile } = await startWatching(generateServer(slow, ask), {
    elicit: () => ({ action: 'accept', content: { name: 'Ada' } }),
  });
  expect(await callText(client, 'ask')).toBe('Ada');
  const call = callText(client, 'slow');
  saveFile('word.ts', "export const word = 'two';");
  await expect.poll(() => callText(client, 'say')).toBe('two');
  expect(await call).toBe('one');
});

it('connects over stdio to a file that passes http to serve', async () => {
  const { client } = await startWatching(generateServer().replace(']);', '], { http: 0 });'));
  expect(await callText(client, 'say')).toBe('one');
});

it('forwards an input request after the client abandoned the previous one', async () => {
  const ask = "tool('ask', 'Ask', { id: 'string' }, async ({ id }, { elicit }) => (await elicit(id)).action)";
  const abandoned = new AbortController();
  const elicit = ({ message }) => {
    if (message === 'first') abandoned.abort(new Error('abandoned'));
    return { action: 'accept', content: {} };
  };
  const { client } = await startWatching(generateServer(ask), { elicit });
  await expect(callText(client, 'ask', { id: 'first' }, { signal: abandoned.signal })).rejects.toThrow(
    'abandoned',
  );
  expect(await callText(client, 'ask', { id: 'second' })).toBe('accept');
});

it('passes the stderr of a crashed child to onStderr, and not to onStatus or the client', async () => {
  const crash = "console.error('swordfish'), process.kill(process.pid, 'SIGKILL')";
  const { client, saveFile, observed } = await startWatching(
    generateServer(`tool('crash', 'Crash', {}, () => (${crash}))`),
  );
  saveFile('word.ts', `export const word = (${crash});`);
  await expect.poll(() => observed.log).toMatch(/SIGKILL.*still serving/s);
  expect(observed.log).toContain('swordfish');
  expect(observed.notes).not.toContain('swordfish');
  const response = JSON.stringify(await client.callTool('crash'));
  expect(response).toContain('SIGKILL');
  expect(response).not.toContain('swordfish');
});

it('ends the child process at the end of an await using block', async () => {
  const { client, watched } = await startWatching(
    generateServer("tool('pid', 'PID', {}, () => process.pid)"),
  );
  const pid = Number(await callText(client, 'pid'));
  {
    await using _proxy = watched;
    expect(process.kill(pid, 0)).toBe(true);
  }
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});
