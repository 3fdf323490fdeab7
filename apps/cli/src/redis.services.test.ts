import { expect, it } from 'vitest';
import { createTemporaryDirectory } from '../../../test/files.ts';
import { startRedis } from '../../../test/services.ts';
import { runCli, startCli } from '../test/run-cli.ts';

const INITIALIZE_PARAMS = {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: 'test', version: '1' },
};

// Each of these commands has its own copy of the server library.
it.each(['run a.ts', 'serve-stock .', 'proxy -s a.ts'])('%s shares sessions on Redis', async (command) => {
  const cwd = createTemporaryDirectory();
  await runCli(['new', 'a'], { cwd });
  const env = { MCPKIT_REDIS_URL: (await startRedis()).url };
  const startReplica = async () => {
    const { output } = startCli([...command.split(' '), '--http', '0', '--no-auth'], { cwd, env });
    await expect.poll(() => output.stderr).toContain('is listening on');
    return (message, headers = {}) =>
      fetch(/listening on (\S+)/.exec(output.stderr)?.[1] ?? '', {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          accept: 'application/json, text/event-stream',
          ...headers,
        },
        body: JSON.stringify({ jsonrpc: '2.0', id: 1, ...message }),
      });
  };
  const [first, second] = await Promise.all([startReplica(), startReplica()]);
  const { headers } = await first({ method: 'initialize', params: INITIALIZE_PARAMS });
  const response = await second(
    { method: 'tools/list' },
    { 'mcp-session-id': headers.get('mcp-session-id') },
  );
  expect(await response.text()).toContain('"inputSchema"');
});
