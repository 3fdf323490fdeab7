import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { loadConfig } from '@mcpkit/client';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { install } from './install.ts';

const launch = { command: '/opt/my tools/node', args: ['C:\\é "ü" $& 日本.ts'] };
const options = { name: 'new', ...launch };
const EXISTING_CONFIG =
  '{\n  // mañana\n  "mcpServers": {\n    "old": { "command": "n", "args": ["p//q"] } /* end */\n  }\n}\n';
let home;
let path;

beforeEach(() => {
  home = createTemporaryDirectory();
  path = join(home, '.cursor/mcp.json');
  for (const name of ['HOME', 'USERPROFILE', 'LOCALAPPDATA']) vi.stubEnv(name, home);
  for (const name of ['XDG_CONFIG_HOME', 'APPDATA']) vi.stubEnv(name, undefined);
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function writeConfig(content) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, content);
  return Buffer.from(content);
}

/** Whether `after` is `before` with one contiguous range of bytes inserted. */
function isInsertion(before, after) {
  let commonLength = 0;
  while (commonLength < before.length && before[commonLength] === after[commonLength]) commonLength++;
  return after.subarray(after.length - (before.length - commonLength)).equals(before.subarray(commonLength));
}

test.runIf(process.platform === 'linux').each([
  ['claude-desktop', '.config/Claude/claude_desktop_config.json', 'mcpServers', {}],
  ['claude-code', '.claude.json', 'mcpServers', { type: 'stdio' }],
  ['cursor', '.cursor/mcp.json', 'mcpServers', {}],
  ['vscode', '.config/Code/User/mcp.json', 'servers', { type: 'stdio' }],
  ['gemini', '.gemini/settings.json', 'mcpServers', {}],
  ['windsurf', '.codeium/windsurf/mcp_config.json', 'mcpServers', {}],
  ['zed', '.config/zed/settings.json', 'context_servers', {}],
])('writes the config file and key of %s', async (host, file, key, extra) => {
  expect(await install(host, options)).toMatchObject({ path: join(home, file), changed: true });
  expect(JSON.parse(fs.readFileSync(join(home, file), 'utf8'))).toEqual({
    [key]: { new: { ...extra, ...launch } },
  });
  expect((await loadConfig(join(home, file))).servers.new).toMatchObject(launch);
});

test.runIf(process.platform === 'linux')('uses XDG_CONFIG_HOME only if it is absolute', async () => {
  const getPath = async () => (await install('zed', { ...options, dryRun: true })).path;
  vi.stubEnv('XDG_CONFIG_HOME', join(home, 'xdg'));
  expect(await getPath()).toBe(join(home, 'xdg/zed/settings.json'));
  vi.stubEnv('XDG_CONFIG_HOME', 'xdg');
  expect(await getPath()).toBe(join(home, '.config/zed/settings.json'));
});

test('writes the project config, if the host has one', async () => {
  vi.spyOn(process, 'cwd').mockReturnValue(join(home, 'app'));
  await install('vscode', { ...options, project: true });
  expect((await loadConfig(join(home, 'app/.vscode/mcp.json'))).servers.new).toMatchObject(launch);
  await expect(install('windsurf', { ...options, project: true })).rejects.toThrow('no per-project config');
});

test.each([
  ['comments', EXISTING_CONFIG],
  ['a BOM', `\ufeff${EXISTING_CONFIG}`],
  ['CRLF', EXISTING_CONFIG.replaceAll('\n', '\r\n')],
  ['CR', EXISTING_CONFIG.replaceAll('\n', '\r')],
  ['tabs', EXISTING_CONFIG.replaceAll('  ', '\t')],
  ['UTF-16LE', Buffer.from(`\ufeff${EXISTING_CONFIG}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${EXISTING_CONFIG}`, 'utf16le').swap16()],
  ['trailing commas', '{/*x*/"mcpServers":{"old":{"command":"n","args":["p//q",]},},}'],
  ['a comment after the brace', '{"mcpServers": { // mine\n"old": {"command": "n"}}}'],
  ['no servers', '{"mcpServers": {/* none */}}'],
  ['other settings', '{\n    "big": 12345678901234567890, "face": "😀"\n}'],
  ['a duplicate key', '{"mcpServers": {}, "mcpServers": {"old": {"command": "n"}}}'],
  ['an empty object', '{}'],
  ['no content', ''],
  ['only a BOM', '\ufeff'],
  ['only a comment', '// mine'],
])('preserves every byte of a file with %s', async (_, content) => {
  const before = writeConfig(content);
  const { servers } = await loadConfig(path);
  await install('cursor', options);
  expect(isInsertion(before, fs.readFileSync(path))).toBe(true);
  expect({ ...(await loadConfig(path)).servers }).toEqual({ ...servers, new: { ...launch, env: {} } });
  expect((await install('cursor', options)).changed).toBe(false);
  expect(fs.readdirSync(dirname(path))).toEqual(['mcp.json']);
});

test("matches the file's indentation and line endings", async () => {
  writeConfig('{\r\n\t"mcpServers": {}\r\n}');
  await install('cursor', { name: 'a', command: '/a', args: [] });
  expect(fs.readFileSync(path, 'utf8')).toBe(
    '{\r\n\t"mcpServers": {\r\n\t\t"a": {\r\n\t\t\t"command": "/a",\r\n\t\t\t"args": []\r\n\t\t}\r\n\t}\r\n}',
  );
});

test('replaces an entry only with force, and changes nothing else', async () => {
  writeConfig(EXISTING_CONFIG);
  await expect(install('cursor', { ...options, name: 'old' })).rejects.toThrow('--force');
  expect(fs.readFileSync(path, 'utf8')).toBe(EXISTING_CONFIG);
  await install('cursor', { name: 'old', command: '/a', args: [], force: true });
  expect(fs.readFileSync(path, 'utf8')).toBe(
    EXISTING_CONFIG.replace(/\{ "command.*\] \}/, '{\n      "command": "/a",\n      "args": []\n    }'),
  );
});

test('a dry run writes nothing', async () => {
  expect(await install('cursor', { ...options, dryRun: true })).toMatchObject({
    path,
    entry: launch,
    changed: true,
  });
  expect(fs.readdirSync(home)).toEqual([]);
  writeConfig(EXISTING_CONFIG);
  await install('cursor', { ...options, dryRun: true });
  expect(fs.readFileSync(path, 'utf8')).toBe(EXISTING_CONFIG);
});

test.skipIf(process.platform === 'win32')(
  'writes through a symlink, and preserves the file mode',
  async () => {
    const targetPath = join(home, 'dotfile.json');
    fs.mkdirSync(dirname(path));
    fs.symlinkSync('../dotfile.json', path);
    await expect(install('cursor', options)).rejects.toThrow('dangling symlink');
    fs.writeFileSync(targetPath, EXISTING_CONFIG);
    fs.chmodSync(targetPath, 0o664);
    await install('cursor', options);
    expect(fs.readlinkSync(path)).toBe('../dotfile.json');
    expect(fs.statSync(targetPath).mode & 0o777).toBe(0o664);
    expect(Object.keys((await loadConfig(targetPath)).servers)).toEqual(['new', 'old']);
  },
);

test.each([
  ['{\n"mcpServers": {"a": }}', /mcp\.json:2:21/],
  ['[]', /top-level value is not an object/],
  ['{"mcpServers": []}', /"mcpServers" is not an object/],
  [Buffer.from(`\xef\xbb\xbf${EXISTING_CONFIG}// ma\xf1ana`, 'latin1'), /not valid UTF-8/],
  [Buffer.from(EXISTING_CONFIG, 'latin1'), /line 2 is not valid UTF-8/],
])('does not modify an invalid file: %s', async (content, message) => {
  const before = writeConfig(content);
  await expect(install('cursor', { ...options, force: true })).rejects.toThrow(message);
  expect(fs.readFileSync(path)).toEqual(before);
});

test('rejects a read-only file and a directory', async () => {
  writeConfig(EXISTING_CONFIG);
  fs.chmodSync(path, 0o444);
  await expect(install('cursor', options)).rejects.toThrow('read-only');
  fs.mkdirSync(join(home, '.claude.json'));
  await expect(install('claude-code', options)).rejects.toThrow('.claude.json: it is not a file');
});

test('rejects an unknown host, a path that the host would expand, and an empty name', async () => {
  await expect(install('emacs', options)).rejects.toThrow('Choose one of claude-desktop');
  await expect(install('gemini', { ...options, command: '/a/$b' })).rejects.toThrow(
    'would expand a variable',
  );
  await expect(install('cursor', { ...options, name: '' })).rejects.toThrow('name is empty');
  expect(fs.readdirSync(home)).toEqual([]);
});
