import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as mcpServer, tool } from '@mcpkit/server';
import { nodeHandler } from '@mcpkit/server/http';
import { expect, onTestFinished, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import {
  BASIC_SERVER,
  BASIC_SERVER_ENTRY,
  FEATURE_SERVER,
  formatConfig,
  runCli,
  runCliTrusted,
} from '../../test/run-cli.ts';

const createFeatureEntry = (env) => ({ command: process.execPath, args: [FEATURE_SERVER], env });
const createProject = (text) => ({ cwd: createTemporaryDirectory({ 'server_config.json': text }) });
const MIXED = formatConfig({
  calc: BASIC_SERVER_ENTRY,
  broken: { transport: 'sse' },
  off: { ...BASIC_SERVER_ENTRY, disabled: true },
});

test.for([
  [['server_config.json', 'mcp-config.json'], 'server_config.json'],
  [['mcp-config.json'], 'mcp-config.json'],
  [[], 'config.json'],
])('with %j in the directory, the only server of %s is used', async ([names, expectedName]) => {
  const formatNamedConfig = (name) => formatConfig({ only: createFeatureEntry({ FROM: name }) });
  const cwd = createTemporaryDirectory(
    Object.fromEntries(names.map((name) => [name, formatNamedConfig(name)])),
  );
  const HOME = createTemporaryDirectory({ '.config/mcp-cli/config.json': formatNamedConfig('config.json') });
  const { stdout, stderr } = await runCliTrusted(['call', 'env', 'name=FROM'], { cwd, env: { HOME } });
  expect(stdout).toBe(expectedName);
  expect(stderr).toMatch(new RegExp(`^Using .*${expectedName}\n$`));
});

test.for([
  ['-s calc', 0, 'Using'],
  ['', 2, 'Choose one with --server: calc, broken.'],
  ['-s clac', 2, 'Did you mean calc?'],
  ['-s broken', 2, 'needs a "url"'],
  ['-s off', 2, 'is disabled'],
  ['-c missing.json', 2, 'missing.json'],
  ['-s calc -H A:b', 2, 'is for a server with a URL'],
  ['-H secret', 2, '-H takes "Name: value"'],
  ['-H A:b\r\nB:c', 2, '-H takes "Name: value"'],
])('ping %j ends with %i', async ([line, code, message]) => {
  const result = await runCliTrusted(['ping', ...line.split(' ').filter(Boolean)], createProject(MIXED));
  expect(result).toMatchObject({ code, stderr: expect.stringContaining(message) });
});

test('an unreadable config is an error only when it is needed', async () => {
  const options = createProject('{\n  oops');
  expect(await runCli(['ping'], options)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('.json:2'),
  });
  expect(await runCli(['ping', '-s', BASIC_SERVER], options)).toMatchObject({ code: 0, stderr: '' });
  expect((await runCli(['ping', '-s', 'stock'], options)).code).toBe(0);
});

test('a URL is sent the headers of its entry, overridden by -H', async () => {
  const handle = nodeHandler(mcpServer({ name: 'web', tools: [tool('hi', 'Greet', {}, () => 'hello')] }));
  const receivedHeaders = [];
  const server = createServer((request, response) => {
    receivedHeaders.push(request.headers);
    handle(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/mcp`;
  const options = createProject(formatConfig({ web: { url, headers: { 'X-A': 'file', 'X-B': 'file' } } }));
  expect((await runCliTrusted(['call', 'hi', '-H', 'X-B: a:b', '-H', 'X-C: c'], options)).stdout).toBe(
    'hello',
  );
  expect(receivedHeaders.at(-1)).toMatchObject({ 'x-a': 'file', 'x-b': 'a:b', 'x-c': 'c' });
  expect(await runCli(['call', 'hi', '-s', url], options)).toEqual({ code: 0, stdout: 'hello', stderr: '' });
  expect(receivedHeaders.at(-1)).not.toHaveProperty('x-a');
});

test('chat uses every working server, and "always" applies to one server', async () => {
  const createTouchCall = (server, path) => ({ tool: `${server}__touch`, arguments: { path } });
  const { env } = await startMockOllama(
    createTouchCall('a', '1'),
    createTouchCall('a', '2'),
    createTouchCall('b', '3'),
    { reply: 'Over.' },
  );
  const { cwd } = createProject(
    formatConfig({ a: BASIC_SERVER_ENTRY, b: BASIC_SERVER_ENTRY, down: { command: './absent' }, broken: {} }),
  );
  const { stdout, stderr } = await runCliTrusted(['chat'], { cwd, env, input: 'Go\nalways\nn\n' });
  expect(stdout).toBe('Over.\n');
  expect(readdirSync(cwd).sort()).toEqual(['1', '2', 'server_config.json']);
  expect(stderr.match(/(?<=wants to call ).*/g)).toEqual([
    '"touch" on the server "a":',
    '"touch" on the server "b":',
  ]);
  expect(stderr.match(/Left out.*(down|broken)/g)).toHaveLength(2);
});

test.for([
  [['-c', 'server_config.json'], true],
  [['-s', BASIC_SERVER], false],
  [['-s', BASIC_SERVER, '-c', 'server_config.json'], true],
])('with %j, confirmTools: false applies: %s', async ([args, applies]) => {
  const { env } = await startMockOllama({ tool: 'touch', arguments: { path: 'made' } }, { reply: 'Over.' });
  const { cwd } = createProject(formatConfig({ calc: BASIC_SERVER_ENTRY }, { confirmTools: false }));
  expect((await runCli(['ask', 'Go', ...args], { cwd, env })).code).toBe(applies ? 0 : 2);
  expect(readdirSync(cwd).includes('made')).toBe(applies);
});
