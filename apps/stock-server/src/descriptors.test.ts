import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect as connectSocket } from 'node:net';
import { fileURLToPath } from 'node:url';
import { callText, connect } from '@mcpkit/client';
import { expect, onTestFinished, test } from 'vitest';
import { createTemporaryDirectory } from '../../../test/files.ts';
import { program, programArgs } from '../test/stock.ts';

const WITH_LOW_LIMIT = ['-c', 'ulimit -n 256 && exec "$@"', 'sh'];
const SEARCH = { pattern: 'hel+o' };

async function openConnection(target, options = undefined) {
  const connection = await connect(target, options);
  onTestFinished(() => connection.close());
  return connection;
}

test.each([218, 300])(
  '%i idle unauthenticated sockets neither crash the server nor block a client',
  async (count) => {
    const cwd = createTemporaryDirectory({ 'a.txt': 'hello' });
    const env = { PATH: process.env.PATH, MCPKIT_TOKEN: 'secret' };
    const child = spawn('sh', [...WITH_LOW_LIMIT, program, ...programArgs, '--http', '0'], { cwd, env });
    onTestFinished(() => void child.kill('SIGKILL'));
    const url = new URL(/http:\S+/.exec(await once(child.stderr, 'data'))[0]);
    const sockets = Array.from({ length: count }, () =>
      connectSocket(url.port, url.hostname).on('error', () => {}),
    );
    onTestFinished(() => {
      for (const socket of sockets) socket.destroy();
    });
    await Promise.all(sockets.map((socket) => once(socket, 'connect')));
    const connection = await openConnection(url.href, { headers: { authorization: 'Bearer secret' } });
    expect(await callText(connection, 'fs_grep', SEARCH)).toBe('a.txt:1:hello');
  },
);

test('with any number of free descriptors, a call succeeds or fails without crashing the server', async () => {
  const script = fileURLToPath(new URL('../test/descriptor-server.mjs', import.meta.url));
  const cwd = createTemporaryDirectory({ 'a.txt': 'hello' });
  const connection = await openConnection({
    command: 'sh',
    args: [...WITH_LOW_LIMIT, process.execPath, script],
    cwd,
  });
  const resultTexts = new Set();
  for (let freeCount = 0; freeCount <= 60; freeCount++) {
    await callText(connection, 'leave_free', { freeCount });
    // A dead server would reject these, and the client would start another.
    for (const result of [await connection.callTool('fs_grep', SEARCH), await connection.callTool('timed')])
      resultTexts.add(
        result.content[0].text.replace(/^ERROR: .*(?:descriptors|EMFILE).*/, 'out of descriptors'),
      );
  }
  expect(resultTexts).toEqual(new Set(['out of descriptors', 'done', 'a.txt:1:hello']));
});
