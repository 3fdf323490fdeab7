import { join } from 'node:path';
import { callText, connect, toolNames } from '@mcpkit/client';
import { expect, it, onTestFinished } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { CLI_PATH, formatConfig, HAS_TERMINAL, startInTerminal } from '../../test/run-cli.ts';

// Its timer would keep it alive if nothing ended it.
const SERVER = `import { serve, tool } from '@mcpkit/server';
setInterval(() => {}, 1000);
await serve('one', [tool('pid', 'Its process', {}, () => process.pid), tool('other', 'Other', {}, () => 1)]);`;
const createCliEntry = (...args) => ({ command: process.execPath, args: [CLI_PATH, ...args] });

async function connectProxy(servers, ...flags) {
  const cwd = createTemporaryDirectory({ 'one.ts': SERVER, 'all.json': formatConfig(servers) });
  const client = await connect({ ...createCliEntry('proxy', '-c', join(cwd, 'all.json'), ...flags), cwd });
  onTestFinished(() => client.close());
  return client;
}

it("serves all of a config's servers, and stops them when its client disconnects", async () => {
  const client = await connectProxy(
    { a: createCliEntry('run', 'one.ts'), b: createCliEntry('run', 'one.ts') },
    '--only',
    'a__pid,b__pid',
  );
  expect(await toolNames(client)).toEqual(['a__pid', 'b__pid']);
  const pids = [await callText(client, 'a__pid'), await callText(client, 'b__pid')];
  await client.close();
  const isAlive = (pid) => {
    try {
      return process.kill(Number(pid), 0);
    } catch {
      return false;
    }
  };
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
});

it('omits itself when its config lists it', async () => {
  const client = await connectProxy({
    a: createCliEntry('run', 'one.ts'),
    self: createCliEntry('proxy', '-c', 'all.json'),
  });
  expect(await toolNames(client)).toEqual(['a__other', 'a__pid']);
});

it.runIf(HAS_TERMINAL)('does not ask on stdin whether to trust a config', async () => {
  const cwd = createTemporaryDirectory({
    'server_config.json': formatConfig({ a: createCliEntry('serve-stock') }),
  });
  const { code, stdout } = await startInTerminal(['proxy'], { cwd }).finished;
  expect(code).toBe(2);
  expect(stdout).toContain('is not confirmed');
});
