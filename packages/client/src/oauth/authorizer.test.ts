import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect, promisify } from 'node:util';
import { expect, test, vi } from 'vitest';
import { connectForTest, getFixturePath } from '../../test/helpers.ts';
import {
  followAuthorizationUrl,
  startAuthorizationServer,
  startProtectedServer,
  stubHomeDirectory,
} from '../../test/oauth-provider.ts';
import { callText, connect, login } from '../index.ts';
import { TokenFile } from './token-file.ts';

const oauth = { openUrl: followAuthorizationUrl };
const REGISTERED_CLIENT = { clientId: 'known', clientSecret: 'known-secret' };

/** Replaces the stored access token with an invalid one. A past `renewAt` also marks it as expired. */
function invalidateToken(url: string, renewAt?: number) {
  return new TokenFile(url).update((stored) => stored && { ...stored, accessToken: 'not-a-jwt', renewAt });
}

test('renews 2 s tokens for a pre-registered client, and keeps them out of onWire', async () => {
  stubHomeDirectory();
  const provider = await startAuthorizationServer({
    lifetimeSeconds: 2,
    metadata: { registration_endpoint: undefined },
  });
  const url = await startProtectedServer(provider);
  await login(url, { oauth: { ...oauth, ...REGISTERED_CLIENT } });
  let wire = '';
  const connection = await connectForTest(url, { onWire: (_, text) => (wire += text) });
  await sleep(2000);
  expect(await callText(connection, 'look')).toBe('look');
  expect([...new Set(provider.requests)]).toEqual(['authorization_code', 'refresh_token']);
  expect(wire).toContain('tools/call');
  for (const token of provider.tokens) expect(wire + connection.warnings).not.toContain(token);
});

test('concurrent calls with an expiring token share one renewal', async () => {
  stubHomeDirectory();
  const provider = await startAuthorizationServer();
  const connection = await connectForTest(await startProtectedServer(provider), { oauth });
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_590_000);
  await Promise.all(Array.from({ length: 10 }, () => callText(connection, 'look'))).finally(() =>
    clock.mockRestore(),
  );
  expect(provider.requests).toEqual(['authorization_code', 'refresh_token']);
});

test.each([1, undefined])(
  'concurrent processes use a rotating refresh token once (renewAt %s)',
  { timeout: 30_000 },
  async (renewAt) => {
    stubHomeDirectory();
    const provider = await startAuthorizationServer();
    const url = await startProtectedServer(provider);
    await login(url, { oauth });
    await invalidateToken(url, renewAt);
    const runClient = async () =>
      (await promisify(execFile)(process.execPath, [getFixturePath('oauth-client.mjs'), url])).stdout;
    expect(await Promise.all([runClient(), runClient(), runClient()])).toEqual([
      'look\n',
      'look\n',
      'look\n',
    ]);
    expect(provider.requests).toEqual(['authorization_code', 'refresh_token']);
  },
);

test('the error for a revoked login suggests a new one, and contains no token', async () => {
  stubHomeDirectory();
  const provider = await startAuthorizationServer();
  const url = await startProtectedServer(provider);
  await login(url, { oauth });
  await invalidateToken(url);
  provider.revokeAll();
  const error = await connect(url).catch((error) => error);
  expect(error).toMatchObject({
    code: 'unauthorized',
    message: expect.stringMatching(/invalid_grant.*mcpkit login/),
  });
  for (const token of provider.tokens) expect(inspect(error)).not.toContain(token);
  expect(await callText(await connectForTest(url, { oauth }), 'look')).toBe('look');
});

test('a login survives an outage of its provider', async () => {
  stubHomeDirectory();
  const provider = await startAuthorizationServer();
  const url = await startProtectedServer(provider);
  await login(url, { oauth });
  await invalidateToken(url, 1);
  provider.down = true;
  await expect(connect(url)).rejects.toMatchObject({
    code: 'unreachable',
    message: expect.stringContaining(provider.issuer),
  });
  provider.down = false;
  expect(await callText(await connectForTest(url), 'look')).toBe('look');
});

test('client credentials need no user for the grant or the renewal', async () => {
  stubHomeDirectory();
  const provider = await startAuthorizationServer();
  const url = await startProtectedServer(provider);
  await connectForTest({ url, oauth: { ...REGISTERED_CLIENT, grant: 'client_credentials', scope: 'read' } });
  await invalidateToken(url);
  expect(await callText(await connectForTest(url), 'look')).toBe('look read');
  expect(provider.requests).toEqual(['client_credentials', 'client_credentials']);
});

test("the client's secret is not sent to a server's new provider", async () => {
  stubHomeDirectory();
  const [first, second] = [await startAuthorizationServer(), await startAuthorizationServer()];
  const url = await startProtectedServer(second);
  const client = { id: 'known', secret: 'known-secret', preRegistered: true };
  await new TokenFile(url).update(() => ({
    issuer: first.issuer,
    grant: 'client_credentials',
    client,
    accessToken: 'old',
  }));
  await expect(
    connect({ url, oauth: { ...REGISTERED_CLIENT, grant: 'client_credentials' } }),
  ).rejects.toThrow('now names the provider');
  expect(second.requests).toEqual([]);
});

test('a step-up keeps the previous scopes, and requires openUrl', async () => {
  stubHomeDirectory();
  const url = await startProtectedServer(await startAuthorizationServer(), {
    look: ['read'],
    change: ['write'],
  });
  await login(url, { oauth: { ...oauth, scope: 'read' } });
  const connection = await connectForTest(url);
  await expect(callText(connection, 'change')).rejects.toThrow('mcpkit login --scope "read write"');
  expect(await callText(connection, 'look')).toBe('look read');
  expect(await callText(await connectForTest(url, { oauth }), 'change')).toBe('change read+write');
});

test('a server that rejects every token causes one login only', async () => {
  stubHomeDirectory();
  const url = await startProtectedServer({
    ...(await startAuthorizationServer()),
    jwks: (await startAuthorizationServer()).jwks,
  });
  const openUrl = vi.fn(followAuthorizationUrl);
  await expect(connect(url, { oauth: { openUrl } })).rejects.toThrow('rejects even a new token');
  expect(openUrl).toHaveBeenCalledOnce();
});

test('time in the browser does not count toward the timeout', async () => {
  stubHomeDirectory();
  const url = await startProtectedServer(await startAuthorizationServer());
  const openUrl = (page: string) => sleep(2000).then(() => followAuthorizationUrl(page));
  expect(await callText(await connectForTest(url, { oauth: { openUrl }, timeoutMs: 1500 }), 'look')).toBe(
    'look',
  );
});

test('a damaged token file affects only the servers that need a token', async () => {
  const path = stubHomeDirectory();
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, '{');
  await (await connectForTest(await startProtectedServer())).ping();
  await expect(
    connect(await startProtectedServer(await startAuthorizationServer()), { oauth }),
  ).rejects.toThrow('is damaged');
  expect(readFileSync(path, 'utf8')).toBe('{');
});
