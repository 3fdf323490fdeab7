import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { FEATURE_SERVER, runCli, startCli } from '../../test/run-cli.ts';

const LOGO = Buffer.from([0, 0xff, 0x80]);
const runCommandLine = (line, options) => runCli([...line.split(' '), '-s', FEATURE_SERVER], options);

test('resources lists templates too, without escape codes', async () => {
  const { stdout } = await runCommandLine('resources');
  expect(stdout).toContain('pics://logo logo\n  The \\u001b[2Jlogo\n');
  expect(stdout).toContain('notes://{id} note');
  expect(JSON.parse((await runCommandLine('resources --json')).stdout)).toMatchObject({
    resources: [{ uri: 'pics://logo' }, { uri: 'pics://both' }],
    resourceTemplates: [{ uriTemplate: 'notes://{id}' }],
  });
});

test('a pipe receives the exact text or bytes, and two files are never concatenated', async () => {
  expect(await runCommandLine('read notes://7')).toEqual({ code: 0, stdout: 'Note 7\r\n', stderr: '' });
  const { child } = startCli(['read', 'pics://logo', '-s', FEATURE_SERVER]);
  child.stdout.setEncoding('hex');
  expect(String(await buffer(child.stdout))).toBe(LOGO.toString('hex'));
  expect(await runCommandLine('read pics://both')).toMatchObject({ code: 2, stdout: '' });
});

test('--save writes a new file, and rejects an existing one before the request', async () => {
  const cwd = createTemporaryDirectory();
  expect(await runCommandLine('read pics://logo --save a.png', { cwd })).toEqual({
    code: 0,
    stdout: '',
    stderr: 'Saved a.png\n',
  });
  const secondResult = await runCommandLine('read notes://7 --save a.png --verbose', { cwd });
  expect(secondResult).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^mcpkit: Cannot save.*exists/),
  });
  expect(readFileSync(join(cwd, 'a.png'))).toEqual(LOGO);
});

test("--save DIRECTORY ignores the server's file names, and overwrites nothing", async () => {
  const cwd = createTemporaryDirectory({ 'a/b/result.png': 'mine' });
  expect((await runCommandLine('call files --save a/b', { cwd })).code).toBe(0);
  expect(readdirSync(cwd, { recursive: true }).sort()).toEqual(
    ['a', 'a/b', 'a/b/result-2.png', 'a/b/result.bin', 'a/b/result.png'].map((path) => join(path)),
  );
  expect(readFileSync(join(cwd, 'a/b/result.png'), 'utf8')).toBe('mine');
});
