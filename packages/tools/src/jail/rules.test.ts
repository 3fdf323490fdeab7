import { join, win32 } from 'node:path';
import { expect, test } from 'vitest';
import { createPack } from '../../test/pack.ts';
import { all } from '../index.ts';
import { isForeignNetworkPath } from './paths.ts';

const splitPaths = (...lines) => lines.flatMap((line) => line.split(', '));

const CREDENTIALS = splitPaths(
  '.git/config, .git/modules/lib/config, .git/logs/HEAD, mirror.git/config, .gitconfig, .mcp.json, app/server_config.json',
  '.claude.json, .claude/.credentials.json, .claude/settings.local.json, .cursor/mcp.json, .codex/auth.json',
  '.gemini/oauth_creds.json, .config/gh/hosts.yml, .config/Code/User/settings.json, .cargo/credentials.toml',
  'prod.env, .env-staging, .dev.vars, terraform.tfstate, .m2/settings.xml, .cache/huggingface/token, .ſsh/notes, .\u212aube/config',
);
const BACKUPS = splitPaths(
  '.env~, #.env#, .env.swp, .prod.env.swp, prod.env.bak, .mcp.json.orig, .mcp.old.json, mcp (1).json, mcp - Copy.json',
  'server_config copy 2.json, Copy of .npmrc, .claude.json.backup.1767225600, terraform.tfstate.1767225600.backup',
  'server.key.2027-01-08, .git/config.bak, .aws.bak/credentials, .ssh-old/config, .docker/config.json.save, .netrc_backup',
);
const ORDINARY = splitPaths(
  '.git/HEAD, .git/refs/heads/config, .gitignore, .env.example, example.env, id_rsa.pub, src/config.json, src/env.ts',
  'src/user/settings.json, .vscode/settings.json, .claude/commands/review.md, notes.bak, keys-2.md, mcp-server.json',
);

test.each([...CREDENTIALS, ...BACKUPS])('%s is neither read nor searched', async (path) => {
  const { call } = createPack({ [path]: 'token-value' }, { readonly: true });
  await expect(call('fs_read', { path })).rejects.toThrow('the rule for secrets');
  expect(await call('fs_grep', { pattern: 'token', include_ignored: true })).toBe('[skipped: 1 denied]');
});

test.each(ORDINARY)('%s can be read', async (path) => {
  expect(await createPack({ [path]: 'text' }).call('fs_read', { path })).toBe('text');
});

test.each(['.docker/config.json', '.git/config'])('%s is denied when its directory is the root', (path) => {
  const { root } = createPack({ [path]: 'token-value' });
  const [read] = all({ root: join(root, path, '..'), only: ['fs_read'] });
  expect(() => read.run({ path: join(root, path) })).toThrow('the rule for secrets');
});

test('the target of a protected symlink in a dot-directory is denied', async () => {
  const { call } = createPack({
    'dotfiles/gh/hosts.yml': 'token-value',
    '.config/gh': { link: '../dotfiles/gh' },
  });
  await expect(call('fs_read', { path: 'dotfiles/gh/hosts.yml' })).rejects.toThrow('the rule for secrets');
});

test.each(
  splitPaths(
    '.vscode/settings.json, .vscode/tasks.json, AppData/Roaming/Zed/settings.json, .devin/any.json, .mcp.json',
    '.claude/hooks/start.sh, .husky/pre-commit, app.code-workspace, opencode.json, .vſcode/ſettings.json',
  ),
)('%s cannot be written, even with allowSecrets', async (path) => {
  const { call } = createPack({}, { allowSecrets: true });
  await expect(call('fs_write', { path, content: '' })).rejects.toThrow('can run commands');
});

test.each([
  ['app/(admin)', 'app/(admin)/page.tsx'],
  ['secret', 'ſecret/a'],
])('the deny glob %s covers %s', async (glob, path) => {
  await expect(createPack({ [path]: '' }, { deny: [glob] }).call('fs_read', { path })).rejects.toThrow(
    'is denied',
  );
});

test.each([
  ['app/[locale]/(auth)/**', 'app/[locale]/(auth)/page.ts'],
  ['app/[locale]/(auth)/*.[jt]s', 'app/[locale]/(auth)/page.ts'],
  ['app/*/(auth)/page.{js,ts}', 'app/[locale]/(auth)/page.ts'],
  ['{{name}}/[[...slug]]/*', '{{name}}/[[...slug]]/a'],
  ['ROOT/Work (old)/*', 'Work (old)/b'],
])('the glob %s finds %s', async (pattern, expected) => {
  const { call, root } = createPack({
    'app/[locale]/(auth)/page.ts': '',
    '{{name}}/[[...slug]]/a': '',
    'Work (old)/b': '',
  });
  expect(await call('fs_glob', { pattern: pattern.replace('ROOT', root) })).toContain(expected);
});

test.each([
  ['\\\\host.invalid\\share\\a', true],
  ['//host.invalid/share/a', true],
  ['\\\\?\\UNC\\host.invalid\\share', true],
  ['\\??\\UNC\\host.invalid\\share', true],
  ['\\\\.\\pipe\\a', true],
  ['\\\\nas\\other\\a', true],
  ['\\\\NAS\\team\\docs\\a', false],
  ['C:\\work\\a', false],
  ['\\work\\a', false],
])('on Windows, whether %s is rejected before it is resolved: %s', (path, expected) => {
  expect(isForeignNetworkPath(path, ['C:\\work', '\\\\nas\\team\\docs'], win32)).toBe(expected);
});
