import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { formatConfig, runCli } from '../../test/run-cli.ts';

const CONFIG = formatConfig({
  starts: { command: 'touch', args: ['started'] },
  local: {
    command: 'npx',
    args: [
      ...['-y', '@modelcontextprotocol/server-postgres', 'postgres://me:hu@sh@db/app', '--api-key', 'hush'],
      ...['--token=hush', '-e', 'DB_PASSWORD=hush', '--header', 'X-Id: hush', '{"apiKey": "hush"}'],
      ...['ghp_hushhushhush', 'Server=db;Password=hush', '--port', '5432'],
    ],
    env: { PLAIN: 'hush', FILLED: `\${SET}`, FALLBACK: `\${UNSET:-hush}`, NESTED: `\${UNSET:-\${SET}hush}` },
  },
  line: { command: 'server --password hush' },
  web: {
    url: 'https://hush@example.com/s/a1b2c3hush4d5e6f7g8h9i0/mcp?k=hush#hush',
    headers: { Authorization: 'Bearer hush' },
    oauth: { clientId: 'app', clientSecret: 'hush' },
  },
  off: { command: 'x', disabled: true },
  broken: { transport: 'sse' },
});

test.for([[[]], [['--json']]])('servers %j shows no secret and starts nothing', async ([args]) => {
  const cwd = createTemporaryDirectory({ 'mcp-config.json': CONFIG });
  const { code, stdout, stderr } = await runCli(['servers', ...args], { cwd, env: { SET: 'hush' } });
  expect(code).toBe(0);
  expect(stdout + stderr).not.toMatch(/hush|sh@db/);
  for (const text of [
    'mcp-config.json',
    'server-postgres',
    '@db/app',
    '5432',
    `\${SET}`,
    'disabled',
    'needs a',
  ])
    expect(stdout).toContain(text);
  expect(readdirSync(cwd)).toEqual(['mcp-config.json']);
});

test('--json is a list, also with no config', async () => {
  const cwd = createTemporaryDirectory({
    'host.json': '\ufeff{\n// mine\n"servers": {"a": {"command": "x",},}}',
  });
  expect(JSON.parse((await runCli(['servers', '--json'], { cwd })).stdout)).toEqual([]);
  expect(JSON.parse((await runCli(['servers', '--json', '-c', 'host.json'], { cwd })).stdout)).toEqual([
    {
      name: 'a',
      file: expect.stringMatching(/host\.json$/),
      line: 3,
      status: 'enabled',
      entry: { command: 'x', args: [], env: {} },
    },
  ]);
});
