// Tests what users install: the tarballs and the git URL, installed by npm outside the repository.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempDisposableSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { callText, connect } from '@mcpkit/client';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createTemporaryDirectory } from '../test/files.ts';
import {
  getPackageDirectory,
  getSizeInMegabytes,
  listWorkspaceClosure,
  npmInstall,
  PROGRAMS,
  REPOSITORY_ROOT,
  readJson,
  runCommand,
  userEnv,
} from './installs.ts';

vi.setConfig({ testTimeout: 300_000, hookTimeout: 300_000 });

const LIBRARIES = Object.keys(PROGRAMS);
const LICENSE = readFileSync(join(REPOSITORY_ROOT, 'LICENSE'), 'utf8');
const { path: baseDirectory, remove: removeBaseDirectory } = mkdtempDisposableSync(
  join(realpathSync(tmpdir()), 'mcpkit-installs-'),
);
const notesDirectory = join(baseDirectory, 'my notes');

const readVersion = (directory) => readJson(directory, 'package.json').version;
const getTarballPath = (name) =>
  join(REPOSITORY_ROOT, 'tarballs', `mcpkit-${name}-${readVersion(getPackageDirectory(name))}.tgz`);
const getInstalledPath = (name) => join(baseDirectory, name, 'node_modules/@mcpkit', name);
const getBinPath = (name) => join(REPOSITORY_ROOT, 'checks/node_modules/.bin', name);

async function connectToCommand(command, ...args) {
  const client = await connect({ command, args, cwd: notesDirectory, env: userEnv });
  onTestFinished(() => client.close());
  return client;
}

async function expectStockServerWorks(command, ...args) {
  const stock = await connectToCommand(command, ...args);
  expect(await callText(stock, 'fs_grep', { pattern: 'mil+k' })).toBe('list.txt:1:buy milk');
}

async function expectCliWorks(command) {
  expect(await runCommand(notesDirectory, command, 'call', 'fs_read', 'path=list.txt', '-s', 'stock')).toBe(
    'buy milk\n',
  );
  const directory = createTemporaryDirectory();
  await runCommand(directory, command, 'new', 'hello');
  expect(await runCommand(directory, command, 'call', 'greet', 'name=Ada', '-s', 'hello.ts')).toBe(
    'Hello, Ada!',
  );
}

async function installGlobally(...args) {
  const prefix = createTemporaryDirectory();
  await npmInstall(baseDirectory, '--global', '--prefix', prefix, ...args);
  return { prefix, getCommandPath: (name) => join(prefix, 'bin', name) };
}

/** Compiles a library's program and its public entry points. Ignores errors in third-party declarations. */
async function getTypeErrors(name) {
  const projectDirectory = join(baseDirectory, name);
  const { exports } = readJson(getInstalledPath(name), 'package.json');
  const entries = Object.keys(exports).map(
    (path, index) => `export * as e${index} from '@mcpkit/${name}${path.slice(1)}';`,
  );
  writeFileSync(join(projectDirectory, 'entries.ts'), entries.join('\n'));
  writeFileSync(join(projectDirectory, 'main.ts'), PROGRAMS[name]);
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'es2022',
    lib: ['es2023'],
    types: ['node'],
    typeRoots: [join(REPOSITORY_ROOT, 'node_modules/@types')],
  };
  writeFileSync(join(projectDirectory, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  const output = await runCommand(projectDirectory, join(REPOSITORY_ROOT, 'node_modules/.bin/tsc')).catch(
    (error) => error.stdout || String(error),
  );
  return output
    .split('\n')
    .filter((line) => /^\S/.test(line) && !/^\S*node_modules\/(?!@mcpkit\/)/.test(line));
}

const typeErrorsByLibrary = {};

beforeAll(async () => {
  mkdirSync(notesDirectory);
  writeFileSync(join(notesDirectory, 'list.txt'), 'buy milk\n');
  await runCommand(REPOSITORY_ROOT, 'node', 'scripts/pack-all.mjs');
  await Promise.all(
    [...LIBRARIES, 'cli'].map(async (name) => {
      mkdirSync(join(baseDirectory, name));
      writeFileSync(join(baseDirectory, name, 'package.json'), '{ "type": "module" }');
      // `@mcpkit/wire/command-line` needs this peer. The server's project shows that the other entry points do not.
      const peers = name === 'wire' ? ['shell-quote'] : [];
      await npmInstall(
        join(baseDirectory, name),
        ...listWorkspaceClosure(name).map(getTarballPath),
        ...peers,
      );
      if (name !== 'cli') typeErrorsByLibrary[name] = await getTypeErrors(name);
    }),
  );
});
afterAll(() => removeBaseDirectory());

describe.concurrent.each(LIBRARIES)('@mcpkit/%s', (name) => {
  it('type-checks in a new project', () => expect(typeErrorsByLibrary[name]).toEqual([]));

  it('loads every entry point', () => runCommand(join(baseDirectory, name), 'node', 'entries.js'));

  it('passes attw', () =>
    runCommand(baseDirectory, getBinPath('attw'), '--profile', 'esm-only', getTarballPath(name)));
});

it.concurrent.each([...LIBRARIES, 'cli'])(
  '@mcpkit/%s includes the license and passes publint',
  async (name) => {
    expect(readFileSync(join(getInstalledPath(name), 'LICENSE'), 'utf8')).toBe(LICENSE);
    await runCommand(baseDirectory, getBinPath('publint'), 'run', getTarballPath(name), '--strict');
  },
);

it.each(['wire', 'schema', 'tools', 'client', 'agent', 'dev'])(
  '@mcpkit/%s works without other packages',
  async (name) => {
    expect((await runCommand(join(baseDirectory, name), 'node', 'main.js')).trim()).toBe('42');
  },
);

it('@mcpkit/server works without other packages, in at most 10 packages and 8 MB', async () => {
  const calc = await connectToCommand('node', join(baseDirectory, 'server/main.js'));
  expect(await callText(calc, 'add', { a: 2, b: '40' })).toBe('42');
  expect((await calc.readResource('echo://hi')).contents).toMatchObject([{ text: 'hi' }]);
  const packages = Object.keys(readJson(baseDirectory, 'server/package-lock.json').packages).filter(Boolean);
  expect(packages.length, packages.join()).toBeLessThanOrEqual(10);
  expect(getSizeInMegabytes(join(baseDirectory, 'server/node_modules'))).toBeLessThanOrEqual(8);
});

it('@mcpkit/stock-server works as a library and as a command', async () => {
  await expectStockServerWorks('node', join(baseDirectory, 'stock-server/main.js'));
  await expectStockServerWorks(join(baseDirectory, 'stock-server/node_modules/.bin/mcpkit-stock'));
});

it('@mcpkit/cli works without other packages, in at most 30 MB', async () => {
  await expectCliWorks(join(baseDirectory, 'cli/node_modules/.bin/mcpkit'));
  expect(getSizeInMegabytes(join(baseDirectory, 'cli/node_modules'))).toBeLessThanOrEqual(30);
});

it.each([
  ['server', 'uri-template-matcher'],
  ['tools', 'picomatch'],
  ['cli', 'undici'],
  ['cli', 'picomatch'],
])('@mcpkit/%s includes the license notice of %s, which it bundles', (name, bundled) => {
  const directory = join(getInstalledPath(name), 'dist/licenses');
  const file = readdirSync(directory).find((fileName) => fileName.startsWith(`${bundled}@`));
  expect(readFileSync(join(directory, String(file)), 'utf8')).toContain('Permission is hereby granted');
});

async function expectBothCommandsWork({ prefix, getCommandPath }) {
  await expectCliWorks(getCommandPath('mcpkit'));
  await expectStockServerWorks(getCommandPath('mcpkit-stock'));
  expect(readFileSync(join(prefix, 'lib/node_modules/mcpkit/LICENSE'), 'utf8')).toBe(LICENSE);
  expect(getSizeInMegabytes(prefix)).toBeLessThanOrEqual(30);
}

it('the mcpkit tarball installs both commands offline', async () => {
  const file = join(REPOSITORY_ROOT, 'tarballs', `mcpkit-${readVersion(REPOSITORY_ROOT)}.tgz`);
  await expectBothCommandsWork(await installGlobally('--offline', file));
});

it('a git URL installs both commands', async () => {
  // Copy the working tree into a new repository, so that uncommitted changes are tested.
  const repository = join(baseDirectory, 'repository');
  const fileList = await runCommand(
    REPOSITORY_ROOT,
    'git',
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
  );
  for (const file of fileList.split('\0').filter((path) => path && existsSync(join(REPOSITORY_ROOT, path))))
    cpSync(join(REPOSITORY_ROOT, file), join(repository, file));
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  const runGit = (...args) =>
    runCommand(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...args);
  await runGit('init');
  await runGit('add', '.');
  await runGit('commit', '-m', 'Test');
  await expectBothCommandsWork(await installGlobally('--install-links', `git+${pathToFileURL(repository)}`));
});
