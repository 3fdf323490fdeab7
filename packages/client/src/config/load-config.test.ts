// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is the variable syntax of config files
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { loadConfig } from '../index.ts';

/** Writes `files`, with each object as JSON. Returns the `cwd` and `home` options for them. */
function createDirectories(files) {
  const tree = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 1),
  ]);
  const root = createTemporaryDirectory(Object.fromEntries(tree));
  return { cwd: join(root, 'project'), home: join(root, 'home') };
}

const loadContent = (content, env = {}, path = 'c.json', otherFiles = {}) =>
  loadConfig({ ...createDirectories({ [`project/${path}`]: content, ...otherFiles }), path, env });
const createConfig = (command) => ({ mcpServers: { s: { command } } });

it('searches the current directory, then the home directory', async () => {
  const files = [
    ['project/server_config.json', createConfig('first')],
    ['project/mcp-config.json', createConfig('second')],
    ['home/.config/mcp-cli/config.json', createConfig('third')],
  ];
  const configs = await Promise.all(
    [0, 1, 2, 3].map((startIndex) =>
      loadConfig(createDirectories(Object.fromEntries(files.slice(startIndex)))),
    ),
  );
  expect(
    configs.map((config) => config && [config.servers.s.command, config.source, config.confirmTools]),
  ).toEqual([['first', 'folder', true], ['second', 'folder', true], ['third', 'home', true], undefined]);
});

describe('file encodings and syntax', () => {
  const text =
    '{/*x*/"mcpServers":{"a":{"command":"n","args":["p//q","é",]},}, // note\r\n"confirmTools":false}';

  it.each([
    ['UTF-8', text],
    ['a BOM', `\ufeff${text}`],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('loads from %s', async (_, content) => {
    expect(await loadContent(content)).toMatchObject({
      confirmTools: false,
      servers: { a: { command: 'n', args: ['p//q', 'é'] } },
    });
  });

  it.each([
    ['{\n "a": 1\n "b": 2 }', /c\.json:3:2: .*comma expected/],
    ['{"a": "C:\\Users"}', /c\.json:1:7: .*write each \\ in a path/],
    ['{\n"confirmTools": "no"}', /c\.json:2: "confirmTools" must be true or false/],
    [Buffer.from(`\n${text}`, 'latin1'), /line 2 is not valid UTF-8. Save the file again as UTF-8/],
    ['{"mcpServers": []}', /must be an object/],
    ['['.repeat(100_000), /nests deeper/],
  ])('reports the position of an error: %#', (content, message) =>
    expect(loadContent(content)).rejects.toThrow(message),
  );

  it('names a file that is missing', () =>
    expect(loadConfig({ ...createDirectories({}), path: 'x.json' })).rejects.toThrow(
      /x\.json: there is no such file/,
    ));
});

it("reads other hosts' keys and fields", async () => {
  const { servers } = await loadContent(
    {
      mcpServers: {
        line: { command: 'npx -y "a b" ${A}' },
        off: { command: 'x', disabled: true },
        wind: { serverUrl: 'http://h/w' },
      },
      servers: { code: { type: 'sse', url: 'http://h/sse', oauth: { clientId: 'id', scopes: ['a', 'b'] } } },
      context_servers: { zed: { command: { path: 'z', args: [8080], env: { DEBUG: true } } } },
    },
    { A: 'x y' },
  );
  expect({ ...servers }).toEqual({
    line: { command: 'npx', args: ['-y', 'a b', 'x y'], env: {} },
    wind: { url: 'http://h/w', headers: {} },
    code: { url: 'http://h/sse', headers: {}, transport: 'sse', oauth: { clientId: 'id', scope: 'a b' } },
    zed: { command: 'z', args: ['8080'], env: { DEBUG: 'true' } },
  });
});

it("reads Codex's TOML", async () => {
  const toml =
    'model = "m"\n[mcp_servers.a]\nurl = "http://h/"\nbearer_token_env_var = "T"\n[mcp_servers.b]\nargs = []\n';
  const { servers, entries } = await loadContent(toml, { T: 'secret' }, 'config.toml');
  expect(servers.a.headers).toEqual({ Authorization: 'Bearer secret' });
  expect(entries[1].error.message).toMatch(/config\.toml:5: server "b": it needs a "command"/);
});

it('expands variables, and fails only the entry with an unset one', async () => {
  const headers = { a: '${A}', b: '${env:A}', c: '${B:-z}', d: 'pa$A', e: '${input:api-key}' };
  const mcpServers = {
    one: { url: 'http://h/', headers },
    two: { command: 'x', env: { K: '${A}${C}' } },
    three: { transport: 'sse' },
  };
  const { servers, entries } = await loadContent({ mcpServers }, { A: 'secret${A}', INPUT_API_KEY: 'typed' });
  expect(Object.keys(servers)).toEqual(['one']);
  expect(servers.one.headers).toEqual({ a: 'secret${A}', b: 'secret${A}', c: 'z', d: 'pa$A', e: 'typed' });
  expect(entries[1].error.message).toMatch(/c\.json:15: server "two": C is not set/);
  expect(entries[2].error.message).toMatch(/"sse" needs a "url"/);
  expect(JSON.stringify(entries.map((entry) => [entry, entry.error?.message]))).not.toContain('secret');
});

it.each([
  ['${B:-${A}}', 'a'],
  ['${B:-${C:-x}}/y', 'x/y'],
  ['${A:-${B}}', 'a'],
  ['${B:-{"k":1}}', '{"k":1}'],
  ['${A:-{"k":1}}', 'a'],
])('expands the nested default in %s', async (value, expected) => {
  const { servers } = await loadContent(
    { mcpServers: { s: { command: 'x', env: { K: value } } } },
    { A: 'a' },
  );
  expect(servers.s.env.K).toBe(expected);
});

it('resolves paths from the project that the file belongs to', async () => {
  const entry = {
    command: '~/bin/s',
    args: ['${workspaceFolder}${/}x'],
    cwd: 'sub',
    envFile: '.env',
    env: { B: '3' },
  };
  const { servers } = await loadContent({ servers: { s: entry } }, {}, '.vscode/mcp.json', {
    'project/.env': 'A=1\nB=2',
  });
  expect(servers.s).toEqual({
    command: expect.stringMatching(/home\/bin\/s$/),
    args: [expect.stringMatching(/project\/x$/)],
    cwd: expect.stringMatching(/project\/sub$/),
    env: { A: '1', B: '3' },
  });
});
