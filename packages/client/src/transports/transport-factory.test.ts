import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { connectForTest, createMockTarget, getFixturePath } from '../../test/helpers.ts';
import { callText, connect } from '../index.ts';

afterEach(() => vi.unstubAllEnvs());

test('a command line inherits the environment, except MCPKIT_* variables', async () => {
  vi.stubEnv('SOME_KEY', 'k').stubEnv('MCPKIT_TOKEN', 't');
  const connection = await connectForTest(
    `stdio:OWN=1 "${process.execPath}" "${getFixturePath('mock-server.mjs')}" 'two words'`,
  );
  const env = JSON.parse(await callText(connection, 'env'));
  expect(env).toMatchObject({ SOME_KEY: 'k', OWN: '1' });
  expect(env).not.toHaveProperty('MCPKIT_TOKEN');
  expect(await callText(connection, 'argv')).toBe('["two words"]');
});

test('an entry gets the basic variables, its own env and its cwd', async () => {
  vi.stubEnv('SOME_KEY', 'k')
    .stubEnv('MCPKIT_TOKEN', 't')
    .stubEnv('no_proxy', 'a.test')
    .stubEnv('SSL_CERT_DIR', '/ca');
  const cwd = createTemporaryDirectory();
  const connection = await connectForTest({ ...createMockTarget(), env: { OWN: '1' }, cwd });
  const env = JSON.parse(await callText(connection, 'env'));
  expect(env).toMatchObject({ OWN: '1', PATH: process.env.PATH, no_proxy: 'a.test', SSL_CERT_DIR: '/ca' });
  expect(env).not.toHaveProperty('SOME_KEY');
  expect(env).not.toHaveProperty('MCPKIT_TOKEN');
  expect(await callText(connection, 'cwd')).toBe(cwd);
});

test.each([
  [undefined, 'Expected a command line'],
  [{}, '"command"'],
  [{ command: 'a', args: 'b' }, '"args"'],
  [{ command: 'a', env: { PORT: 1 } }, '"env.PORT"'],
  [{ command: 'a', cwd: 1 }, '"cwd"'],
])('rejects the target %j', async (target, reason) => {
  await expect(connect(target)).rejects.toMatchObject({
    code: 'bad-target',
    message: expect.stringContaining(reason),
  });
});

test('the error states why a program cannot start', async () => {
  const directory = createTemporaryDirectory();
  const file = join(directory, 'server.js');
  writeFileSync(file, '');
  for (const [target, reason] of [
    [{ command: 'absent', env: { PATH: directory } }, `"absent": no such program on PATH (${directory})`],
    [{ ...createMockTarget(), cwd: join(directory, 'gone') }, 'gone does not exist'],
    [{ ...createMockTarget(), cwd: file }, 'server.js does not exist'],
    [{ command: file }, 'not executable'],
  ]) {
    await expect(connect(target)).rejects.toMatchObject({
      code: 'unreachable',
      message: expect.stringContaining(reason),
    });
  }
});

test('rejects an invalid timeoutMs or maxMessageBytes', async () => {
  await expect(connect(createMockTarget(), { timeoutMs: Number.NaN })).rejects.toThrow('timeoutMs');
  await expect(connect(createMockTarget(), { maxMessageBytes: 0 })).rejects.toThrow('maxMessageBytes');
});
