import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { redisState } from './redis-state.ts';

test.each([
  '',
  '127.0.0.1:1',
  'http://:hunter2@127.0.0.1:1',
  'redis://:hunter2#@127.0.0.1:1',
  'redis://:hunter2%@127.0.0.1:1',
  'redis://:hunter2%ff@127.0.0.1:1',
  'redis://:hunter2@127.0.0.1:1/name',
])('the URL "%s" is rejected, and omitted from the error', (url) => {
  expect(() => redisState(url)).toThrow(/^The Redis URL (?!.*hunter2).*must be redis:/);
});

test('a password that the server echoes is redacted', async () => {
  const server = createServer((socket) => {
    socket.on('error', () => {}).once('data', () => socket.end('-ERR no hunter@2 here\r\n'));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const host = `127.0.0.1:${server.address().port}`;
  const lines = [];
  const state = redisState(`redis://:hunter%402@${host}`, { onStatus: (line) => lines.push(line) });
  onTestFinished(() => state.close());
  await expect(state.publish('news', 'x')).rejects.toThrow(`Redis at ${host} is unavailable`);
  await expect.poll(() => lines).toHaveLength(1);
  expect(lines[0]).not.toContain('hunter');
});
