import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import { BASIC_SERVER, BASIC_SERVER_ENTRY, formatConfig, runCli, runCliTrusted } from '../../test/run-cli.ts';

test.for([
  ['a tool that fails', [{ tool: 'fail', arguments: {} }, { reply: 'Sorry.' }], '← failed: broken'],
  ['a decision that is no object', [[1, 2]], '[1,2]'],
  ['a tool that does not exist', [{ tool: 'invented', arguments: {} }, { reply: 'Sorry.' }], 'invented'],
])('%s is reported, and the chat continues', async ([, decisions, report]) => {
  const { env } = await startMockOllama(...decisions, { reply: 'Still here.' });
  const { code, stdout, stderr } = await runCli(['chat', '-y', '-s', BASIC_SERVER], {
    env,
    input: 'One\nTwo\n',
  });
  expect(code).toBe(0);
  expect(stderr + stdout).toContain(report);
  expect(stdout).toMatch(/Still here.\n$/);
});

test('a killed server is reported, and the chat continues', async () => {
  const { env } = await startMockOllama({ tool: 'die', arguments: {} }, { reply: 'Sorry.' });
  const { code, stderr } = await runCli(['chat', '-y', '-s', BASIC_SERVER], { env, input: 'One\n/help\n' });
  expect(code).toBe(0);
  expect(stderr).toMatch(/← failed: .*\/clear/s);
});

test('a tool that exceeds --timeout fails, with confirmTools off', async () => {
  const { env } = await startMockOllama({ tool: 'hang', arguments: {} }, { reply: 'Too slow.' });
  const cwd = createTemporaryDirectory({
    'server_config.json': formatConfig({ one: BASIC_SERVER_ENTRY }, { confirmTools: false }),
  });
  const { stdout, stderr } = await runCliTrusted(['chat', '-t', '3'], { cwd, env, input: 'Wait\n' });
  expect(readdirSync(cwd)).toContain('started');
  expect(stderr).toContain('← failed: ');
  expect(stdout).toBe('Too slow.\n');
});
