import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import {
  connectForTest,
  createEventLog,
  createMockTarget,
  getFixturePath,
  isRunning,
} from '../../test/helpers.ts';
import { callText } from '../index.ts';

test('close ends stdin first, and is idempotent', async () => {
  const { flag, readEvents } = createEventLog();
  const connection = await connectForTest(createMockTarget(flag));
  const pid = await callText(connection, 'pid');
  await Promise.all([connection.close(), connection.close()]);
  expect(readEvents()).toEqual(['start', 'end of input']);
  expect(isRunning(pid)).toBe(false);
});

test('close terminates a wrapped server that ignores end of input and SIGTERM', async () => {
  const { flag, readEvents } = createEventLog();
  const { command, args } = createMockTarget('ignoreSigterm', flag);
  const connection = await connectForTest({
    command: 'sh',
    args: ['-c', '"$@"; true', 'sh', command, ...args],
  });
  const pid = await callText(connection, 'pid');
  await connection.close();
  await expect.poll(() => isRunning(pid)).toBe(false);
  expect(readEvents()).toEqual(['start', 'end of input', 'SIGTERM']);
});

test('close terminates the descendants of a server that exits by itself', async () => {
  const connection = await connectForTest(createMockTarget());
  const childPid = await callText(connection, 'spawnChild');
  expect(isRunning(childPid)).toBe(true);
  await connection.close();
  expect(isRunning(childPid)).toBe(false);
});

test('an exit is detected while a descendant keeps the pipes open, and the descendant is terminated', async () => {
  const connection = await connectForTest(createMockTarget());
  const childPid = await callText(connection, 'spawnChild');
  await expect(connection.callTool('crash')).rejects.toMatchObject({ exitCode: 7 });
  await expect.poll(() => isRunning(childPid)).toBe(false);
});

function startClient(exitMode) {
  const client = spawn(process.execPath, [
    getFixturePath('unclosed-client.mjs'),
    exitMode,
    ...createMockTarget('ignoreSigterm').args,
  ]);
  onTestFinished(() => void client.kill());
  const lines = createInterface({ input: client.stdout })[Symbol.asyncIterator]();
  return { client, exited: once(client, 'exit'), readLine: async () => (await lines.next()).value };
}

test.each([
  ['exit', [0, null]],
  ['throw', [1, null]],
  ['SIGINT', [null, 'SIGINT']],
  ['SIGTERM', [null, 'SIGTERM']],
])('a server does not outlive a program that ends by %s', async (exitMode, status) => {
  const { client, exited, readLine } = startClient(exitMode);
  const pid = await readLine();
  expect(pid).toMatch(/^\d+$/);
  if (exitMode.startsWith('SIG')) client.kill(exitMode);
  expect(await exited).toEqual(status);
  await expect.poll(() => isRunning(pid)).toBe(false);
});

test('a program that handles SIGINT keeps its server', async () => {
  const { client, readLine } = startClient('handle-sigint');
  const pid = await readLine();
  expect(isRunning(pid)).toBe(true);
  client.kill('SIGINT');
  expect(await readLine()).toBe(pid);
  await expect.poll(() => isRunning(pid)).toBe(false);
});
