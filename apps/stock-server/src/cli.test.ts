import { existsSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../test/files.ts';
import { runStock, startStock } from '../test/stock.ts';

const getNames = (tools) => tools.map(({ name }) => name);
const posixTest = test.skipIf(process.platform === 'win32');

test("tools/list for 32 tools is smaller than the official filesystem server's for 14", async () => {
  const tools = await (await startStock([])).listTools();
  expect(new Set(getNames(tools)).size).toBe(32);
  expect(Buffer.byteLength(JSON.stringify({ tools }))).toBeLessThan(12_983);
});

test('annotations mark the read-only, destructive and open-world tools', async () => {
  const tools = await (await startStock([])).listTools();
  const filterByHint = (hint, value) =>
    getNames(tools.filter(({ annotations }) => annotations[hint] === value));
  expect(filterByHint('readOnlyHint', true)).toHaveLength(21);
  expect(filterByHint('destructiveHint', false).sort()).toEqual(['fs_append', 'fs_mkdir', 'fs_touch']);
  expect(filterByHint('destructiveHint', true)).toHaveLength(8);
  expect(filterByHint('openWorldHint', true)).toEqual(['sh_exec']);
});

test('--readonly serves 21 tools, and the others cannot be called', async () => {
  const root = createTemporaryDirectory({ '.env': 'WORD=1' });
  const { call, listTools } = await startStock([root, '--readonly']);
  expect((await listTools()).map(({ annotations }) => annotations.readOnlyHint)).toEqual(
    Array(21).fill(true),
  );
  await expect(call('fs_write', { path: 'a', content: '' })).rejects.toThrow(/unknown tool/i);
  expect(existsSync(join(root, 'a'))).toBe(false);
  expect(await call('fs_grep', { pattern: 'WORD' })).not.toContain('WORD');
});

test('--only lists and serves only the named tools', async () => {
  const { call, listTools } = await startStock(['--only', 'fs_read, fs_grep', '--only', 'fs_stat']);
  expect(getNames(await listTools())).toEqual(['fs_read', 'fs_grep', 'fs_stat']);
  await expect(call('fs_list')).rejects.toThrow(/unknown tool/i);
});

test('--deny adds to the rule for secrets, which only --allow-secrets disables', async () => {
  const root = createTemporaryDirectory({
    '.env': 'KEY=1',
    'a.log': '',
    'b.tmp': '',
    'c.txt': '',
    'private/d': '',
  });
  const denying = await startStock([root, '--deny', '*.{log,tmp}', '--deny', 'private']);
  expect(await denying.call('fs_list')).toBe('c.txt');
  await expect(denying.call('fs_read', { path: '.env' })).rejects.toThrow('--allow-secrets');
  const allowing = await startStock([root, '--allow-secrets', '--deny', '*.log']);
  expect(await allowing.call('fs_read', { path: '.env' })).toBe('KEY=1');
  await expect(allowing.call('fs_read', { path: 'a.log' })).rejects.toThrow('--deny');
});

posixTest('--allow-exec takes programs, or * for a shell', async () => {
  const runCommand = async (args, command) =>
    (await (await startStock(args)).call('sh_exec', { command })).trim();
  await expect(runCommand([], '/bin/echo hi')).rejects.toThrow('--allow-exec');
  expect(await runCommand(['--allow-exec', 'git,/bin/echo'], '/bin/echo hi')).toBe('hi');
  await expect(runCommand(['--allow-exec', 'git'], '/bin/echo hi')).rejects.toThrow('git');
  expect(await runCommand(['--allow-exec', '*'], 'echo $((6 * 7)) && true')).toBe('42');
});

test('--allow-env exposes only the named variables', async () => {
  const { call } = await startStock(['--allow-env', 'A,B'], { env: { B: 'shown', C: 'hidden' } });
  expect(await call('env_get', { name: 'B' })).toBe('shown');
  await expect(call('env_get', { name: 'C' })).rejects.toThrow('--allow-env');
});

test('--max-output truncates results', async () => {
  const { call } = await startStock([
    createTemporaryDirectory({ a: 'x'.repeat(999) }),
    '--max-output',
    '300',
  ]);
  const text = await call('fs_read', { path: 'a' });
  expect(text.length).toBeLessThanOrEqual(300);
  expect(text).toMatch(/^x{200}.*offset=\d+\]$/s);
});

test('--log records calls and failures', async () => {
  const log = join(createTemporaryDirectory(), 'logs', 'calls.log');
  const { call } = await startStock(['--log', log]);
  await call('fs_list');
  await expect(call('fs_read', { path: 'missing' })).rejects.toThrow('not found');
  expect(readFileSync(log, 'utf8')).toMatch(/fs_list.*\n.*fs_read/s);
});

test('--help prints the usage', () => {
  expect(runStock(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('--readonly') });
});

test.each([
  [['--only', 'fs_raed'], '"fs_raed", which is not a stock tool'],
  [['--only', 'fs_write', '--readonly'], 'readonly omits'],
  [['--max-output', 'lots'], '--max-output must be an integer, got "lots"'],
  [['--max-output', '5'], 'at least 200'],
  [['--read-only'], '--read-only'],
  [['--log', '.'], 'Cannot log'],
  [['missing'], 'not a directory'],
  [[''], 'root must be a directory'],
])('%j is a usage error', (args, message) => {
  expect(runStock(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('relative paths resolve against the root, and the escape error names it', async () => {
  const base = createTemporaryDirectory({ 'proj/a.txt': 'right', 'other/a.txt': 'wrong' });
  const { call, info } = await startStock(['../proj'], { cwd: join(base, 'other') });
  expect(await call('fs_read', { path: 'a.txt' })).toBe('right');
  await expect(call('fs_read', { path: '../other/a.txt' })).rejects.toThrow(join(base, 'proj'));
  expect(info.instructions).toContain(join(base, 'proj'));
});

test('a missing root causes one warning, and the other roots are served', async () => {
  const cwd = createTemporaryDirectory({ 'ok/a': '1', 'ok2/~top/b': '2', 'home/notes/c': '3' });
  const env = { HOME: join(cwd, 'home'), USERPROFILE: join(cwd, 'home') };
  const { call, getStderr, info } = await startStock(['missing', 'ok', 'ok2/~top', '~/notes'], { cwd, env });
  expect(await call('fs_read', { path: 'a' })).toBe('1');
  expect(await call('fs_read', { path: join(cwd, 'ok2/~top/b') })).toBe('2');
  expect(await call('fs_read', { path: '~/notes/c' })).toBe('3');
  await expect.poll(getStderr).toMatch(/^[^\n]*missing is not a directory[^\n]*\n$/);
  expect(info.instructions).not.toContain('missing');
});

test('the file system root and the home directory are served only when named', async () => {
  const home = createTemporaryDirectory({ a: '' });
  const env = { HOME: home, USERPROFILE: home };
  for (const cwd of [parse(home).root, home]) {
    const { status, stderr } = runStock([], { cwd, env });
    expect([status, stderr]).toEqual([2, expect.stringContaining('name the directory')]);
  }
  expect(await (await startStock(['.'], { cwd: home, env })).call('fs_list')).toBe('a');
});

test("a client's roots do not replace the server's", async () => {
  const base = createTemporaryDirectory({ 'a/f': 'server', 'b/f': 'client' });
  const roots = [{ uri: pathToFileURL(join(base, 'b')).href }];
  const { call, send } = await startStock([join(base, 'a')], { roots });
  send({ method: 'notifications/roots/list_changed' });
  expect(await call('fs_read', { path: 'f' })).toBe('server');
  await expect(call('fs_read', { path: join(base, 'b/f') })).rejects.toThrow('escapes root');
});
