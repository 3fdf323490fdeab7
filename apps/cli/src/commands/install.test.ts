import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { CLI_PATH, runCli } from '../../test/run-cli.ts';

const install = (cwd, ...args) => runCli(['install', 'claude-code', ...args, '--project'], { cwd });
const readEntries = (cwd) => JSON.parse(readFileSync(join(cwd, '.mcp.json'), 'utf8')).mcpServers;

it('passes stock the current directory or the named roots, as absolute paths', async () => {
  const cwd = createTemporaryDirectory({ 'docs/a': '' });
  await install(cwd, 'stock');
  await install(cwd, 'stock', 'docs', '--name', 'docs');
  expect(readEntries(cwd)).toMatchObject({
    'mcpkit-stock': { command: process.execPath, args: [CLI_PATH, 'serve-stock', cwd] },
    docs: { args: [CLI_PATH, 'serve-stock', join(cwd, 'docs')] },
  });
});

it('does not default to the home directory', async () => {
  const cwd = createTemporaryDirectory();
  const result = await runCli(['install', 'cursor', 'stock'], { cwd, env: { HOME: cwd, USERPROFILE: cwd } });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('name the directory') });
  expect(readdirSync(cwd)).toEqual([]);
});

it.each([[['stock', 'none']], [['none.ts']], [['notes.txt']], [['a.ts', '.']]])(
  'rejects %j',
  async (args) => {
    const cwd = createTemporaryDirectory({ 'a.ts': '', 'notes.txt': '' });
    expect((await install(cwd, ...args)).code).toBe(2);
    expect(readdirSync(cwd)).not.toContain('.mcp.json');
  },
);

it('writes nothing with --dry-run, and replaces an entry only with --force', async () => {
  const cwd = createTemporaryDirectory({ 'a.ts': '', 'b.ts': '' });
  expect((await install(cwd, 'a.ts', '--dry-run')).stdout).toMatch(/Would add "a".*"run"/s);
  expect(readdirSync(cwd)).not.toContain('.mcp.json');
  await install(cwd, 'a.ts');
  expect((await install(cwd, 'b.ts', '--name', 'a')).code).toBe(2);
  expect(readEntries(cwd).a.args.at(-1)).toMatch(/a\.ts$/);
  await install(cwd, 'b.ts', '--name', 'a', '--force');
  expect(readEntries(cwd).a.args.at(-1)).toMatch(/b\.ts$/);
});

it("warns when it runs from npx's cache", async () => {
  const cwd = createTemporaryDirectory({ 'a.ts': '', '_npx/package.json': '{"type": "module"}' });
  cpSync(dirname(CLI_PATH), join(cwd, '_npx/dist'), { recursive: true });
  const args = ['_npx/dist/main.cjs', 'install', 'cursor', 'a.ts', '--project'];
  expect(String(spawnSync(process.execPath, args, { cwd }).stderr)).toContain("npx's cache");
  expect((await install(cwd, 'a.ts')).stderr).toBe('');
});

it('keeps every entry of parallel installs', { timeout: 30_000 }, async () => {
  // A large file widens the interval between one process's read and its write.
  const cwd = createTemporaryDirectory({
    '.mcp.json': JSON.stringify({ other: Array(50_000).fill(0), mcpServers: {} }),
  });
  const names = [...'abcdefgh'];
  const results = await Promise.all(names.map((name) => install(cwd, 'stock', '--name', name)));
  expect(results.map(({ code }) => code)).toEqual(names.map(() => 0));
  expect(Object.keys(readEntries(cwd)).sort()).toEqual(names);
  expect(readdirSync(cwd)).toEqual(['.mcp.json']);
});
