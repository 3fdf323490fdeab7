import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ConfigError, loadConfig } from '@mcpkit/client';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../test/files.ts';
import { INTERNAL_ERROR_PATTERN } from './test/fuzz-server.ts';
import { createMutator } from './test/mutator.ts';

const formatVariable = (body: string) => `\${${body}}`;
const env = { KEY: 'hunter2', NESTED: formatVariable('KEY') };
const ENTRIES = [
  {
    command: 'node',
    args: [formatVariable('KEY'), formatVariable('UNSET:-a')],
    env: { A: formatVariable('env:KEY') },
    cwd: '~',
  },
  { command: `node "a b" ${formatVariable('workspaceFolder')}`, disabled: false },
  {
    type: 'http',
    url: `http://127.0.0.1/${formatVariable('KEY')}`,
    headers: { A: formatVariable('input:a') },
  },
  {
    url: 'http://127.0.0.1/',
    headers: { A: formatVariable('KEY') },
    oauth: { clientId: 'a', scopes: ['b'] },
  },
];

function loadContent(directory, content, name = 'config.json') {
  writeFileSync(join(directory, name), content);
  return loadConfig({ path: name, cwd: directory, home: directory, env });
}

test('a mutated file yields valid entries, or a ConfigError that contains no secret', async () => {
  const { nextInt, mutateJson, pickItem, mutateText } = createMutator();
  const directory = createTemporaryDirectory();
  let validServerCount = 0;
  for (let round = 0; round < 2000; round++) {
    const isToml = nextInt(5) === 0;
    const content = isToml
      ? mutateText(
          `[mcp_servers.a]\ncommand = "node"\nargs = ["${formatVariable('KEY')}"]\nenv = { A = "b" }\n`,
        )
      : mutateJson({ mcpServers: { a: pickItem(ENTRIES) } });
    const config = await loadContent(directory, content, isToml ? 'config.toml' : undefined).catch(
      (error) => ({
        entries: [{ error }],
        servers: {},
      }),
    );
    for (const error of config.entries.flatMap((entry) => entry.error ?? [])) {
      expect(error, String(content)).toBeInstanceOf(ConfigError);
      expect(error.message.replace(directory, ''), String(content)).not.toMatch(INTERNAL_ERROR_PATTERN);
      expect(error.message).not.toContain(env.KEY);
    }
    for (const { command, url, args = [], env = {}, headers = {} } of Object.values(config.servers)) {
      const values = [command ?? url, ...args, ...Object.values(env), ...Object.values(headers)];
      expect(values, String(content)).toEqual(values.map(String));
      validServerCount++;
    }
  }
  expect(validServerCount).toBeGreaterThan(200);
  expect({}.polluted).toBeUndefined();
});

test("a variable's value is not expanded again", async () => {
  const { servers } = await loadContent(
    createTemporaryDirectory(),
    JSON.stringify({ mcpServers: { a: { command: 'a', args: [formatVariable('NESTED')] } } }),
  );
  expect(servers.a.args).toEqual([env.NESTED]);
});

test.each([
  ['UTF-8', Buffer.from('\xef\xbb\xbf{"mcpServers":{"a":{"command":"caf\xe9"}}}', 'latin1')],
  ['UTF-16LE', Buffer.from('\ufeff{"mcpServers":{"a":{"command":"\ud800"}}}', 'utf16le')],
])('bytes that are invalid in the %s that the BOM declares are rejected', async (encoding, bytes) => {
  await expect(loadContent(createTemporaryDirectory(), bytes)).rejects.toThrow(
    `config.json: line 1 is not valid ${encoding}`,
  );
});
