import { expect, test } from 'vitest';
import { startChildServer } from '../test/child-server.ts';
import { ERAS, getText } from '../test/raw-client.ts';

const FAILURES = {
  throws_error: /^ERROR: boom$/,
  throws_null: /null/,
  throws_undefined: /undefined/,
  throws_symbol: /odd/,
  throws_proxy: /cannot be converted to a string/,
  throws_getter: /cannot be converted to a string/,
  throws_cycle: /cannot be converted to a string/,
  throws_stack: /boom$/,
  throws_rpc_stack: /boom$/,
  overflows: /call stack/,
  imports_missing: /missing\.mjs/,
  requires_missing: /missing-package/,
  rejects: /boom/,
  rejects_proxy: /cannot be converted to a string/,
  returns_cycle: /circular|cyclic/,
  returns_bigint: /BigInt/,
  returns_map: /"found" is a Map/,
  returns_structured_map: /"found" is a Map/,
  returns_function: /function/,
  returns_proxy: /revoked/,
  returns_bad_block: /"text" as a string/,
  exits: /process\.exit\(3\)/,
  exits_later: /process\.exit\(3\)/,
  awaits_timer: /boom/,
  awaits_rejection: /boom/,
  awaits_missing_file: /ENOENT/,
  hangs: /timed out after 50 ms/,
  spins: /timed out after 50 ms/,
};
const expectServerAlive = async (client) =>
  expect(getText(await client.callTool('add', { a: 2, b: 40 }))).toBe('42');

test.each(ERAS)(
  'on %s every failure is reported without a stack or path, and the next call succeeds',
  async (era) => {
    const client = startChildServer({}, era);
    for (const [name, message] of Object.entries(FAILURES)) {
      const response = await client.callTool(name);
      expect(response, name).toMatchObject({ result: { isError: true } });
      expect(getText(response), name).toMatch(message);
      expect(getText(response), name).not.toMatch(/\n\s+at |file:|[/\\]test[/\\]|node:internal/);
      await expectServerAlive(client);
    }
    expect(client.getStderr()).toMatch(/throws_error failed: (?:Error|.*\^\nerror): boom\n\s+at /s);
  },
);

test.each(['uncaught_timer', 'uncaught_rejection', 'uncaught_proxy'])(
  '%s is reported and survived',
  async (name) => {
    const client = startChildServer();
    expect((await client.callTool(name)).result).toEqual({ content: [] });
    await expect.poll(client.getStderr).toContain('failed:');
    await expectServerAlive(client);
  },
);

test('an abort listener that throws is survived', async () => {
  const client = startChildServer();
  client.request('tools/call', { name: 'bad_listener' }, 'cancelled');
  client.cancel('cancelled');
  await expect.poll(client.getStderr).toContain('boom');
  await expectServerAlive(client);
});

test('what a tool prints goes to stderr', async () => {
  const client = startChildServer();
  await client.callTool('prints');
  await expect.poll(client.getStderr).toBe('logged\nwritten');
  await expectServerAlive(client);
  expect(client.received).toHaveLength(2);
});
