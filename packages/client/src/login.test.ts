import { existsSync, readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { expect, test, vi } from 'vitest';
import { startHttpServer } from '../../../test/http.ts';
import { connectForTest } from '../test/helpers.ts';
import {
  followAuthorizationUrl,
  startAuthorizationServer,
  startProtectedServer,
  stubHomeDirectory,
} from '../test/oauth-provider.ts';
import { callText, connect, login, logout } from './index.ts';

const oauth = { openUrl: followAuthorizationUrl };

function createCallbackUrl(authorizationUrl: string, query: Record<string, string>) {
  const params = new URL(authorizationUrl).searchParams;
  return `${params.get('redirect_uri')}?${new URLSearchParams({ state: params.get('state') ?? '', ...query })}`;
}

test('connect works between login and logout', async () => {
  const path = stubHomeDirectory();
  const provider = await startAuthorizationServer();
  const url = await startProtectedServer(provider);
  const expectedError = { code: 'unauthorized', message: expect.stringContaining('mcpkit login') };
  await expect(connect(url)).rejects.toMatchObject(expectedError);
  expect(await login(url, { oauth })).toBe(true);
  expect(await login({ url, oauth: { scope: 'read' } }, { oauth: { ...oauth, scope: undefined } })).toBe(
    true,
  );
  expect(await callText(await connectForTest(url), 'look')).toBe('look read');
  expect([await logout(url), await logout(url)]).toEqual([true, false]);
  await expect(connect(url)).rejects.toMatchObject(expectedError);
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ version: 1, issuers: {} });
});

test('login returns false for a server without auth, and rejects a command target', async () => {
  const path = stubHomeDirectory();
  expect(await login(await startProtectedServer(), { oauth })).toBe(false);
  expect(existsSync(path)).toBe(false);
  await expect(login('node calc.mjs')).rejects.toMatchObject({ code: 'bad-target' });
});

test('a callback with the wrong state gets 400, and the login continues', async () => {
  stubHomeDirectory();
  const url = await startProtectedServer(await startAuthorizationServer());
  const openUrl = async (authorizationUrl: string) => {
    expect((await fetch(createCallbackUrl(authorizationUrl, { state: 'wrong', code: 'wrong' }))).status).toBe(
      400,
    );
    await followAuthorizationUrl(authorizationUrl);
  };
  expect(await login(url, { oauth: { openUrl } })).toBe(true);
});

test.each<Record<string, string>>([{ code: 'c' }, { code: 'c', iss: 'http://127.0.0.1/other' }])(
  'does not redeem %j',
  async (query) => {
    stubHomeDirectory();
    const provider = await startAuthorizationServer();
    const openUrl = (authorizationUrl: string) =>
      followAuthorizationUrl(createCallbackUrl(authorizationUrl, query));
    await expect(login(await startProtectedServer(provider), { oauth: { openUrl } })).rejects.toThrow(
      /issuer/i,
    );
    expect(provider.requests).toEqual([]);
  },
);

test("a denial keeps the earlier login, and the provider's message is escaped", async () => {
  stubHomeDirectory();
  const provider = await startAuthorizationServer();
  const url = await startProtectedServer(provider);
  await login(url, { oauth });
  const query = { iss: provider.issuer, error: 'access_denied', error_description: '<b>no</b>\x1b[2J' };
  const openUrl = vi.fn((authorizationUrl: string) =>
    followAuthorizationUrl(createCallbackUrl(authorizationUrl, query)),
  );
  const error = await login(url, { oauth: { openUrl } }).catch((error) => error);
  expect(error.message).toContain('access_denied: <b>no</b>');
  expect(error.message).not.toContain('\x1b');
  expect(await openUrl.mock.results[0]?.value).toMatch(/^The login failed[^<]*$/);
  expect(await callText(await connectForTest(url), 'look')).toBe('look');
});

test.each([
  [{ authorization_endpoint: 'file:///tmp/authorizationUrl' }, /Only http and https/],
  [{ code_challenge_methods_supported: undefined }, /PKCE/],
  [{ registration_endpoint: undefined }, /--client-id/],
])('does not call openUrl for the provider metadata %o', async (metadata, message) => {
  stubHomeDirectory();
  const url = await startProtectedServer(await startAuthorizationServer({ metadata }));
  const openUrl = vi.fn();
  await expect(login(url, { oauth: { openUrl } })).rejects.toThrow(message);
  expect(openUrl).not.toHaveBeenCalled();
});

test('an oversized response from the provider is rejected', async () => {
  stubHomeDirectory();
  const url = await startProtectedServer(
    await startAuthorizationServer({ metadata: { padding: 'x'.repeat(2 ** 21) } }),
  );
  await expect(login(url, { oauth })).rejects.toThrow('over 1 MiB');
});

test('the error for a server without OAuth suggests an Authorization header', async () => {
  stubHomeDirectory();
  const url = await startHttpServer((_, response) =>
    response.writeHead(401, { 'www-authenticate': 'Bearer' }).end(),
  );
  await expect(connect(url)).rejects.toThrow('Authorization header');
  await expect(login(url, { oauth })).rejects.toThrow('Authorization header');
});

test('the error for a wrong client secret does not contain it', async () => {
  stubHomeDirectory();
  const url = await startProtectedServer(await startAuthorizationServer());
  const wrong = { grant: 'client_credentials', clientId: 'known', clientSecret: 'hidden' } as const;
  const error = await login(url, { oauth: wrong }).catch((error) => error);
  expect(error.message).toContain('invalid_client');
  expect(inspect(error)).not.toContain('hidden');
});

test.each([login, connect])('aborting %o frees the callback port', async (start) => {
  stubHomeDirectory();
  const url = await startProtectedServer(await startAuthorizationServer());
  const controller = new AbortController();
  let callback = '';
  const openUrl = (authorizationUrl: string) => {
    callback = createCallbackUrl(authorizationUrl, { state: 'wrong' });
    controller.abort(new Error('stopped'));
  };
  await expect(start(url, { oauth: { openUrl }, signal: controller.signal })).rejects.toThrow('stopped');
  await vi.waitFor(() => expect(fetch(callback)).rejects.toThrow('fetch failed'));
});

test.each([200, 400])(
  'the error for an invalid token response with HTTP %i does not quote it',
  async (status) => {
    stubHomeDirectory();
    const body = JSON.stringify({ error: 5, refresh_token: 'hidden' });
    const tokenEndpoint = await startHttpServer((_, response) => response.writeHead(status).end(body));
    const url = await startProtectedServer(
      await startAuthorizationServer({ metadata: { token_endpoint: tokenEndpoint } }),
    );
    const error = await login(url, { oauth }).catch((error) => error);
    expect(error.message).toContain(`HTTP ${status} with an invalid token response`);
    expect(inspect(error)).not.toContain('hidden');
  },
);
