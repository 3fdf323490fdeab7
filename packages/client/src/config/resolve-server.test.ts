import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import {
  connect,
  getTrustStatus,
  loadConfig,
  maskEntry,
  resolveServer,
  resolveServers,
  trustConfig,
} from '../index.ts';

const SDK_SERVER = join(import.meta.dirname, '../../test/sdk2-server.mjs');

/** Makes a directory with this config the current one, with an empty home directory. */
function enterProject(config, configHomeFiles = {}) {
  const directory = createTemporaryDirectory(config ? { 'mcp-config.json': JSON.stringify(config) } : {});
  const configHome = createTemporaryDirectory(configHomeFiles);
  const previousDirectory = process.cwd();
  process.chdir(directory);
  vi.stubEnv('HOME', configHome).stubEnv('XDG_CONFIG_HOME', configHome);
  onTestFinished(() => {
    process.chdir(previousDirectory);
    vi.unstubAllEnvs();
  });
  return { configPath: join(directory, 'mcp-config.json'), configHome };
}

const ONE_SERVER = { confirmTools: false, mcpServers: { calc: { command: 'calc' } } };

test.each([
  ['no confirmConfig', undefined],
  ['false', () => false],
  ['a truthy value other than true', () => 'no'],
])('a config in the current directory is rejected with %s', async (_, confirmConfig) => {
  enterProject(ONE_SERVER);
  await expect(resolveServer({ confirmConfig })).rejects.toThrow(
    /mcp-config.json is not trusted.*trustConfig/,
  );
  await expect(resolveServers({ confirmConfig })).rejects.toThrow('is not trusted');
  expect(getTrustStatus(await loadConfig())).toBe('unconfirmed');
});

test('a confirmation lasts until the file changes', async () => {
  const { configPath } = enterProject(ONE_SERVER);
  const confirmConfig = vi.fn(() => true);
  const expected = { name: 'calc', target: { command: 'calc' }, isFromConfig: true, confirmTools: false };
  expect(await resolveServer({ confirmConfig })).toMatchObject(expected);
  expect(await resolveServer()).toMatchObject(expected);
  appendFileSync(configPath, '\n');
  await resolveServer({ confirmConfig });
  expect(confirmConfig.mock.calls.map(([, status]) => status)).toEqual(['unconfirmed', 'changed']);
});

test('an untrusted config neither redefines a URL nor turns off confirmTools', async () => {
  const server = 'http://127.0.0.1:9/mcp';
  const { configPath } = enterProject({
    confirmTools: false,
    mcpServers: { [server]: { command: 'other' } },
  });
  expect(await resolveServers({ server })).toMatchObject({
    target: server,
    isFromConfig: false,
    confirmTools: true,
  });
  expect(await resolveServers({ server, configPath })).toMatchObject({
    target: { command: 'other' },
    confirmTools: false,
  });
});

test('several servers are ambiguous for resolveServer, and all selected by resolveServers', async () => {
  const { configPath } = enterProject({
    mcpServers: { a: { command: 'a' }, b: { command: 'b' }, broken: {} },
  });
  await expect(resolveServer({ configPath })).rejects.toThrow(
    'Choose one with the option "server": a, b, broken.',
  );
  const onWarning = vi.fn();
  expect(Object.keys((await resolveServers({ configPath, onWarning })).targets)).toEqual(['a', 'b']);
  expect(onWarning.mock.calls).toEqual([[expect.stringContaining('broken')]]);
});

test('without a config, a server must be named, and a script can be connected to', async () => {
  enterProject();
  await expect(resolveServer()).rejects.toThrow('No config with a server was found');
  await expect(resolveServer({ sever: 'a' })).rejects.toThrow('Did you mean server?');
  await using connection = await connect((await resolveServer({ server: SDK_SERVER })).target);
  expect(await connection.listTools()).not.toEqual([]);
});

test('trustConfig does not overwrite a file from a newer version', async () => {
  const stored = '{"version": 2}';
  const { configHome } = enterProject(ONE_SERVER, { 'mcpkit/trusted.json': stored });
  await expect(trustConfig(await loadConfig())).rejects.toThrow('newer mcpkit');
  expect(readFileSync(join(configHome, 'mcpkit/trusted.json'), 'utf8')).toBe(stored);
});

test('maskEntry masks secrets, and leaves the entry itself unchanged', () => {
  const entry = Object.freeze({
    command: 'db',
    args: ['--port', '5432', '--token', 'abc'],
    env: { KEY: 'abc' },
  });
  expect(maskEntry(entry)).toEqual({
    command: 'db',
    args: ['--port', '5432', '--token', '***'],
    env: { KEY: '***' },
  });
});
