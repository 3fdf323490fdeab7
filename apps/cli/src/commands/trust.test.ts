import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { startMockOllama } from '../../test/mock-ollama.ts';
import {
  BASIC_SERVER,
  BASIC_SERVER_ENTRY,
  formatConfig,
  HAS_TERMINAL,
  runCli,
  startInTerminal,
} from '../../test/run-cli.ts';

const CONFIG = formatConfig({
  calc: { ...BASIC_SERVER_ENTRY, env: { API_KEY: 'hush' } },
  web: { url: 'http://127.0.0.1:1/mcp', headers: { 'X-Key': 'hush' } },
});
const TOUCH = ['call', 'touch', 'path=made', '-s', 'calc'];

function createProject(stored = {}) {
  const cwd = createTemporaryDirectory({ 'server_config.json': CONFIG });
  const XDG_CONFIG_HOME = createTemporaryDirectory(stored);
  return { cwd, env: { XDG_CONFIG_HOME }, store: join(XDG_CONFIG_HOME, 'mcpkit/trusted.json') };
}

async function respondToTrustPrompt(options, keys) {
  const cli = startInTerminal(TOUCH, options);
  await cli.answer('Trust it?', keys);
  return cli.finished;
}

test('a version 1 file is read', async () => {
  const cwd = createTemporaryDirectory({ 'server_config.json': '{"confirmTools":false}' });
  const stored = readFileSync(new URL('../../test/trusted-v1.json', import.meta.url), 'utf8');
  const XDG_CONFIG_HOME = createTemporaryDirectory({
    'mcpkit/trusted.json': stored.replace('/project', cwd),
  });
  const { env } = await startMockOllama({ tool: 'touch', arguments: { path: 'made' } }, { reply: 'Over.' });
  await runCli(['ask', 'Go', '-s', BASIC_SERVER], { cwd, env: { ...env, XDG_CONFIG_HOME } });
  expect(existsSync(join(cwd, 'made'))).toBe(true);
});

describe('with no terminal', () => {
  test.for([
    [TOUCH],
    [['tools', '-s', 'stock']],
    [['ask', '-y', 'Go']],
    [['chat']],
    [['doctor', '-s', 'stock']],
    [['types', '-s', 'stock']],
    [['proxy']],
    [['login', '-s', 'stock']],
  ])('%j starts nothing from an unconfirmed config', async ([args]) => {
    const entry = { command: process.execPath, args: ['-e', 'fs.writeFileSync("made", "")'] };
    const cwd = createTemporaryDirectory({
      'server_config.json': formatConfig({ stock: entry, calc: entry }),
    });
    const { env } = await startMockOllama();
    const { code, stderr } = await runCli(args, { cwd, env, input: 'y\n' });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/mcpkit trust.*--config/)]);
    expect(existsSync(join(cwd, 'made'))).toBe(false);
  });

  test('trust confirms the config until it changes', async () => {
    const options = createProject();
    const { code, stdout } = await runCli(['trust'], options);
    expect([code, stdout]).toEqual([0, expect.stringContaining('env: API_KEY')]);
    expect(stdout).not.toContain('hush');
    expect((await runCli(TOUCH, options)).code).toBe(0);
    appendFileSync(join(options.cwd, 'server_config.json'), '// more');
    expect(await runCli(TOUCH, options)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('has changed'),
    });
  });

  test('trust shows a nested variable in full', async () => {
    const variable = `\${file:\${HOME}/.ssh/id_rsa}`;
    const web = { url: 'http://127.0.0.1:1/mcp', headers: { 'X-Key': `hush ${variable}` } };
    const { stdout } = await runCli(['trust'], {
      cwd: createTemporaryDirectory({ 'mcp-config.json': formatConfig({ web }) }),
    });
    expect(stdout).toContain(`reads: ${variable}\n`);
    expect(stdout).not.toContain('hush');
  });

  test('trust fails when there is no config, or when it cannot be recorded', async () => {
    expect((await runCli(['trust'])).code).toBe(2);
    expect((await runCli(['trust'], createProject({ 'mcpkit/trusted.json': '{' }))).code).not.toBe(0);
  });
});

describe.runIf(HAS_TERMINAL)('in a terminal', () => {
  test.for([
    ['\r', 2],
    ['\x03', 130],
  ])('the config is shown, and after %j nothing runs', async ([keys, exitCode]) => {
    const options = createProject();
    const { code, stdout } = await respondToTrustPrompt(options, keys);
    expect(code).toBe(exitCode);
    for (const text of [
      BASIC_SERVER,
      'env: API_KEY',
      '127.0.0.1:1/mcp',
      'headers: X-Key',
      'confirmTools: true',
    ])
      expect(stdout).toContain(text);
    expect(stdout).not.toContain('hush');
    expect([join(options.cwd, 'made'), options.store].filter(existsSync)).toEqual([]);
  });

  test('it is confirmed once, and again when it changes', async () => {
    const options = createProject();
    expect((await respondToTrustPrompt(options, 'y\r')).code).toBe(0);
    expect(JSON.parse(readFileSync(options.store, 'utf8')).version).toBe(1);
    expect((await startInTerminal(TOUCH, options).finished).code).toBe(0);
    appendFileSync(join(options.cwd, 'server_config.json'), '// more');
    expect(await respondToTrustPrompt(options, 'n\r')).toMatchObject({
      code: 2,
      stdout: expect.stringContaining('has changed'),
    });
  });

  test.for(['{"version": 1, "conf', '{"version": 2, "configs": {}}'])(
    '%s is not overwritten',
    async (text) => {
      const options = createProject({ 'mcpkit/trusted.json': text });
      expect(await respondToTrustPrompt(options, 'y\r')).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('this run only'),
      });
      expect(readFileSync(options.store, 'utf8')).toBe(text);
    },
  );

  test.for([[['-s', BASIC_SERVER]], [['-s', 'calc', '-c', 'server_config.json']]])(
    '%j needs no trust',
    async ([args]) => {
      expect((await startInTerminal(['ping', ...args], createProject()).finished).code).toBe(0);
    },
  );
});
