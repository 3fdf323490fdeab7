import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { getFixturePath } from '../../test/helpers.ts';
import { stubHomeDirectory } from '../../test/oauth-provider.ts';
import { TokenFile } from './token-file.ts';
import type { Login } from './types.ts';

const URL = 'https://example.com/mcp';
const LOGIN: Login = {
  issuer: 'https://id.example.com',
  grant: 'authorization_code',
  client: { id: 'c' },
  accessToken: 't',
};

function writeTokenFile(text: string) {
  const path = stubHomeDirectory();
  mkdirSync(dirname(path), { recursive: true, mode: 0o755 });
  writeFileSync(path, text, { mode: 0o644 });
  return path;
}

test.each(['', '\uFEFF'])('opens a version 1 file that starts with %j', async (start) => {
  writeTokenFile(start + readFileSync(getFixturePath('tokens-v1.json'), 'utf8'));
  expect(await new TokenFile(URL).read()).toEqual({
    issuer: 'https://id.example.com',
    resource: URL,
    grant: 'authorization_code',
    client: { id: 'example-client', preRegistered: true, callbackPort: 8123 },
    accessToken: 'example-access-token',
    refreshToken: 'example-refresh-token',
    scope: 'read',
    renewAt: 1798761600000,
  });
});

test.each([`${URL}/other`, `${URL}?tenant=b`, 'http://example.com/mcp', 'https://example.com:444/mcp'])(
  'has no login for %s',
  async (url) => {
    expect(await new TokenFile(url, getFixturePath('tokens-v1.json')).read()).toBeUndefined();
  },
);

test.skipIf(process.platform === 'win32')('only the user can read the file and its directory', async () => {
  const path = writeTokenFile('{"version":1,"issuers":{}}');
  await new TokenFile(URL).update(() => LOGIN);
  expect([path, dirname(path)].map((entry) => statSync(entry).mode & 0o777)).toEqual([0o600, 0o700]);
  expect(readdirSync(dirname(path))).toEqual(['tokens.json']);
});

test('concurrent updates are all stored', async () => {
  stubHomeDirectory();
  const files = Array.from({ length: 12 }, (_, index) => new TokenFile(`${URL}/${index}`));
  await Promise.all(files.map((file, index) => file.update(() => ({ ...LOGIN, accessToken: `${index}` }))));
  for (const [index, file] of files.entries()) expect((await file.read())?.accessToken).toBe(`${index}`);
});

test('a login at a new issuer replaces the old one', async () => {
  const path = stubHomeDirectory();
  await new TokenFile(URL).update(() => LOGIN);
  await new TokenFile(URL).update(() => ({ ...LOGIN, issuer: 'https://new.example.com' }));
  expect(Object.keys(JSON.parse(readFileSync(path, 'utf8')).issuers)).toEqual(['https://new.example.com']);
});

test.each([
  ['{"accessToken": hidden', /is damaged/],
  ['{"version":1,"issuers":{"a":{"b":"hidden"}}}', /is damaged/],
  ['{"version":2}', /version 2, from a newer mcpkit/],
])('rejects %s and leaves the file unchanged', async (text, message) => {
  const path = writeTokenFile(text);
  const error = await new TokenFile(URL).update(() => LOGIN).catch((error) => error);
  expect(error.message).toMatch(message);
  expect(error.message).toContain(path);
  expect(error.message).not.toContain('hidden');
  expect(readFileSync(path, 'utf8')).toBe(text);
});
