// The authoring workflow, with the CLI as npm installs it, outside the checkout. Later tests use earlier tests' files.
import { execFile } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { callText, connect, toolNames } from '@mcpkit/client';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';

const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));
const DOWNLOAD_TIMEOUT_MS = 300_000;

const baseDirectory = realpathSync(mkdtempSync(join(tmpdir(), 'mcpkit-loop-')));
const [home, workingDirectory, prefix] = [
  join(baseDirectory, 'home'),
  join(baseDirectory, 'my work'),
  join(baseDirectory, 'prefix'),
];
const inheritedVariables = Object.entries(process.env).filter(
  ([name]) => !/^(NODE_PATH|NODE_TEST|MCPKIT_)/.test(name),
);
const env = {
  // Bun's and npm's downloads, and npm's settings, are those of the real home.
  XDG_CACHE_HOME: join(homedir(), '.cache'),
  npm_config_cache: join(homedir(), '.npm'),
  npm_config_userconfig: join(homedir(), '.npmrc'),
  ...Object.fromEntries(inheritedVariables),
  HOME: home,
  XDG_CONFIG_HOME: join(home, '.config'),
  PATH: [join(prefix, 'bin'), process.env.PATH].join(delimiter),
};

const exec = async (command, args, cwd = workingDirectory) =>
  (await promisify(execFile)(command, args, { cwd, env })).stdout;
const runMcpkit = (...args) => exec('mcpkit', args);
const NPM_FLAGS = ['--no-audit', '--no-fund', '--prefer-offline'];

async function connectAsHost(entry, options = {}) {
  const client = await connect({ cwd: workingDirectory, env, ...entry }, options);
  onTestFinished(() => client.close());
  return client;
}
const callGreet = (client, tool = 'greet') => callText(client, tool, { name: 'Ada' });

beforeAll(async () => {
  for (const directory of [home, workingDirectory]) mkdirSync(directory);
  await exec('npm', ['pack', '--ignore-scripts', '--pack-destination', baseDirectory], CHECKOUT);
  const tarball = join(baseDirectory, readdirSync(baseDirectory).find((name) => name.endsWith('.tgz')) ?? '');
  await exec('npm', ['install', '--global', '--prefix', prefix, ...NPM_FLAGS, tarball]);
}, DOWNLOAD_TIMEOUT_MS);
afterAll(() => rmSync(baseDirectory, { recursive: true, force: true }));

it('new writes a server once, and its first suggestion works', async () => {
  expect(await runMcpkit('new', 'weather')).toContain('mcpkit call greet name=Ada -s weather.ts');
  await expect(runMcpkit('new', 'weather')).rejects.toMatchObject({ code: 2 });
  expect(await runMcpkit('call', 'greet', 'name=Ada', '-s', 'weather.ts')).toBe('Hello, Ada!');
  expect(readdirSync(workingDirectory)).toEqual(['weather.ts']);
  expect(readFileSync(join(home, '.cache/mcpkit/weather.log'), 'utf8')).toContain('greeting Ada');
});

it('run serves it, and checks arguments', async () => {
  const client = await connectAsHost({ command: 'mcpkit', args: ['run', 'weather.ts'] });
  expect(await callGreet(client)).toBe('Hello, Ada!');
  await expect(callText(client, 'greet', {})).rejects.toThrow(/name: required/);
});

it('run --watch reloads while a host is connected, and survives a syntax error', async () => {
  const source = readFileSync(join(workingDirectory, 'weather.ts'), 'utf8');
  const save = (text) => writeFileSync(join(workingDirectory, 'live.ts'), text);
  save(source);
  const observed = { log: '', changes: 0 };
  const entry = { command: 'mcpkit', args: ['run', 'live.ts', '--watch'] };
  const client = await connectAsHost(entry, { onStderr: (text) => (observed.log += text) });
  client.on('toolsChanged', () => observed.changes++);
  expect(await toolNames(client)).toEqual(['greet']);

  save(source.replace("'greet'", "'welcome'"));
  await expect.poll(() => observed.changes).toBeGreaterThan(0);
  expect(await toolNames(client)).toEqual(['welcome']);
  save('\nconst = ;');
  await expect.poll(() => observed.log).toMatch(/live\.ts:2:.*still serving/s);
  expect(await callGreet(client, 'welcome')).toBe('Hello, Ada!');
});

it('build makes executables that need nothing on the PATH', { timeout: DOWNLOAD_TIMEOUT_MS }, async () => {
  expect(await runMcpkit('build', 'weather.ts', '-o', 'weather')).toContain('lists its tools: greet');
  const minimalEnv = { PATH: '', HOME: home };
  expect(
    await callGreet(await connectAsHost({ command: join(workingDirectory, 'weather'), env: minimalEnv })),
  ).toBe('Hello, Ada!');

  await runMcpkit('build', 'stock', '-o', 'files');
  const files = await connectAsHost({ command: join(workingDirectory, 'files'), env: minimalEnv });
  expect(await callText(files, 'fs_grep', { pattern: 'await serve', path: 'weather.ts' })).toContain(
    '[greet]',
  );
});

it('doctor passes it, and fails a server that prints on stdout or does not start', async () => {
  expect(JSON.parse(await runMcpkit('doctor', '-s', 'weather.ts', '--json'))).toMatchObject({
    ok: true,
    tools: { count: 1 },
  });
  writeFileSync(join(workingDirectory, 'noisy.mjs'), "console.log('Starting up'); process.exit(7);");
  await expect(runMcpkit('doctor', '-s', 'noisy.mjs')).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Starting up'),
  });
});

it('install writes entries that start from any directory, with no PATH', async () => {
  await runMcpkit('install', 'cursor', 'weather.ts');
  await runMcpkit('install', 'cursor', 'weather', '--name', 'built');
  await runMcpkit('install', 'cursor', 'stock');
  const { mcpServers } = JSON.parse(readFileSync(join(home, '.cursor/mcp.json'), 'utf8'));
  const connectEntry = (name) =>
    connectAsHost({ ...mcpServers[name], cwd: '/', env: { PATH: '', HOME: home } });
  expect(await callGreet(await connectEntry('weather'))).toBe('Hello, Ada!');
  expect(await callGreet(await connectEntry('built'))).toBe('Hello, Ada!');
  expect(await callText(await connectEntry('mcpkit-stock'), 'fs_list')).toContain('weather.ts');
});

it("proxy serves that host's config as one server", async () => {
  const client = await connectAsHost({
    command: 'mcpkit',
    args: ['proxy', '-c', join(home, '.cursor/mcp.json')],
  });
  expect(await callGreet(client, 'weather__greet')).toBe('Hello, Ada!');
  expect(await callGreet(client, 'built__greet')).toBe('Hello, Ada!');
});

it('new --project installs and passes its test, and types compile there', {
  timeout: DOWNLOAD_TIMEOUT_MS,
}, async () => {
  await runMcpkit('new', 'tides', '--project');
  const project = join(workingDirectory, 'tides');
  await exec('npm', ['install', ...NPM_FLAGS], project);
  writeFileSync(join(project, 'tools.ts'), await runMcpkit('types', '-s', 'tides/tides.ts'));
  const writeCaller = (args) =>
    writeFileSync(
      join(project, 'use.ts'),
      `import { connect } from '@mcpkit/client';
      import type { Tools } from './tools.ts';
      await (await connect<Tools>('tides')).callTool('greet', ${args});`,
    );
  writeCaller("{ name: 'Ada' }");
  expect(await exec('npm', ['test'], project)).toMatch(/pass 1/);
  writeCaller('{ name: 5 }');
  await expect(exec('npm', ['test'], project)).rejects.toMatchObject({
    stdout: expect.stringContaining('use.ts(3,'),
  });
});
