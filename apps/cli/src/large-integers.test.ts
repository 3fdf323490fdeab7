import { fileURLToPath } from 'node:url';
import { connect, LargeInteger, text } from '@mcpkit/client';
import { join } from 'shlex';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startMockOllama } from '../test/mock-ollama.ts';
import { CLI_PATH, runCli } from '../test/run-cli.ts';

const ID = '1234567890123456789';
const SERVER = fileURLToPath(new URL('../test/integer-server.mjs', import.meta.url));

describe.each([
  ['directly', SERVER],
  ['through the proxy', join([process.execPath, CLI_PATH, 'proxy', '-s', SERVER])],
])('%s', (_, server) => {
  test.each([
    [[`id=${ID}`], `{"id":${ID}}`],
    [[`id:=-${ID}`], `{"id":-${ID}}`],
    [['ids=[9007199254740993,1]'], '{"ids":[9007199254740993,1]}'],
    [['--args', `{"id": ${ID}}`], `{"id":${ID}}`],
  ])('call %j sends and prints every digit', async (args, expected) => {
    const { code, stdout, stderr } = await runCli(['call', 'echo', ...args, '--json', '-s', server]);
    expect([code, stderr]).toEqual([0, '']);
    expect(JSON.parse(stdout).content[0].text).toBe(expected);
    expect(stdout.replace(/\s/g, '')).toContain(`"structuredContent":${expected}`);
  });

  test('a listed schema keeps its bounds', async () => {
    expect((await runCli(['tools', '--json', '-s', server])).stdout).toContain('9223372036854775807');
  });
});

test('an argument error quotes the exact digits', async () => {
  const { code, stderr } = await runCli(['call', 'echo', `name:=${ID}`, '-s', SERVER]);
  expect(code).toBe(2);
  expect(stderr).toContain(`got number ${ID} (send it as text: "${ID}")`);
});

test("a model's call is sent with every digit", async () => {
  const { env } = await startMockOllama(
    { tool: 'echo', arguments: { id: JSON.rawJSON(ID) } },
    { reply: 'Done.' },
  );
  const { stderr } = await runCli(['ask', '-y', 'Echo the id', '-s', SERVER], { env });
  expect(stderr).toContain(`← {"id":${ID}}`);
});

test('the client sends a bigint, and returns a value that converts and serializes exactly', async () => {
  const connection = await connect({ command: process.execPath, args: [SERVER] });
  onTestFinished(() => connection.close());
  await connection.listTools();
  const result = await connection.callTool('echo', { id: BigInt(ID), ids: [2 ** 53 - 1] });
  const { id, ids } = result.structuredContent;
  expect([LargeInteger.is(id), String(id), BigInt(id), ids]).toEqual([true, ID, BigInt(ID), [2 ** 53 - 1]]);
  expect(JSON.stringify(result.structuredContent)).toBe(text(result));
});
