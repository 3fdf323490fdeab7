import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { trustConfig } from '@mcpkit/client';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createTemporaryDirectory } from '../../../test/files.ts';
import { CLI_PATH, runCli } from '../test/run-cli.ts';
import { History } from './chat/history.ts';

describe.skipIf(process.platform === 'win32')('when the disk fills', () => {
  const PNG = Buffer.concat([Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), Buffer.alloc(39_000)]);

  function runWithFileLimit(args, input = '') {
    const cwd = createTemporaryDirectory({ 'big.txt': 'x'.repeat(39_000), 'big.png': PNG });
    const script = ['-c', 'ulimit -f 16; exec "$@" > stdout', 'sh', process.execPath, CLI_PATH, ...args];
    return { cwd, ...spawnSync('sh', script, { cwd, input, encoding: 'utf8' }) };
  }

  test('a short write of a result is a failure', () => {
    expect(runWithFileLimit(['call', 'fs_read', 'path=big.txt', '-s', 'stock'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Cannot write the output'),
    });
  });

  test("a short write of a server's response is a failure", () => {
    const params = { name: 'fs_read', arguments: { path: 'big.txt' } };
    const request = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params });
    expect(runWithFileLimit(['serve-stock'], `${request}\n`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('EFBIG'),
    });
  });

  test('--save leaves no partial file', () => {
    const args = ['call', 'fs_read', 'path=big.png', '-s', 'stock', '--save', 'copy.png'];
    const { status, stderr, cwd } = runWithFileLimit(args);
    expect([status, stderr]).toEqual([1, expect.stringContaining('Cannot save to copy.png')]);
    expect(readdirSync(cwd)).not.toContain('copy.png');
  });
});

test('concurrent writers lose no entry of trusted.json or history.json', async () => {
  const configHome = createTemporaryDirectory();
  vi.stubEnv('XDG_CONFIG_HOME', configHome);
  onTestFinished(() => void vi.unstubAllEnvs());
  const names = [...'abcdefgh'];
  await Promise.all(
    names.flatMap((name) => [
      trustConfig({ path: name, text: '{}' }),
      new History({ isSavingEnabled: true }).add(name),
    ]),
  );
  const { configs } = JSON.parse(readFileSync(join(configHome, 'mcpkit/trusted.json'), 'utf8'));
  expect(Object.keys(configs).sort()).toEqual(names);
  const { entries } = JSON.parse(readFileSync(join(configHome, 'mcpkit/history.json'), 'utf8'));
  expect(entries.sort()).toEqual(names);
});

test('a failed command keeps the last line of a long output', async () => {
  const cwd = createTemporaryDirectory({
    'fail.js': 'console.log("line\\n".repeat(7000) + "SUMMARY"); process.exitCode = 1',
  });
  const server = `${process.execPath} ${CLI_PATH} serve-stock --allow-exec node`;
  const { code, stderr } = await runCli(['call', 'sh_exec', 'command=node fail.js', '-s', server], { cwd });
  expect([code, stderr.trim().slice(-7)]).toEqual([1, 'SUMMARY']);
});

test('--encoding decodes files with no BOM', async () => {
  const cwd = createTemporaryDirectory({ 'gbk.txt': Buffer.from('c4e3bac3', 'hex') });
  const server = `${process.execPath} ${CLI_PATH} serve-stock --encoding gbk`;
  expect((await runCli(['call', 'fs_read', 'path=gbk.txt', '-s', server], { cwd })).stdout).toBe('你好');
});
