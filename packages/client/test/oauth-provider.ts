import { createHash, randomUUID } from 'node:crypto';
import { createServer, type RequestListener } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { createServer as createMcpServer, tool } from '@mcpkit/server';
import { nodeHandler } from '@mcpkit/server/http';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { onTestFinished, vi } from 'vitest';
import { createTemporaryDirectory } from '../../../test/files.ts';
import { listenOnLoopback } from './http-mock.ts';

/** Sets a temporary home directory for the test, and returns the path of the token file in it. */
export function stubHomeDirectory() {
  const home = createTemporaryDirectory();
  vi.stubEnv('HOME', home);
  vi.stubEnv('XDG_CONFIG_HOME', join(home, 'config'));
  onTestFinished(() => void vi.unstubAllEnvs());
  return join(home, 'config/mcpkit/tokens.json');
}

/** Simulates a user who approves the authorization request. */
export const followAuthorizationUrl = async (url: string) => (await fetch(url)).text();

const startServer = async (listener: RequestListener) =>
  `http://${await listenOnLoopback(createServer(listener))}`;

/** An OAuth provider that signs JWTs, checks PKCE, and accepts each code and refresh token once. */
export async function startAuthorizationServer({ lifetimeSeconds = 3600, metadata = {} } = {}) {
  const { privateKey, publicKey } = await generateKeyPair('ES256');
  const clients = new Map([['known', 'known-secret']]);
  const grants = new Map<string, URLSearchParams>();
  const provider = {
    issuer: '',
    jwks: { keys: [await exportJWK(publicKey)] },
    /** The grant type of each token request. */
    requests: [] as string[],
    /** Every token issued. */
    tokens: [] as string[],
    down: false,
    revokeAll: () => grants.clear(),
  };

  async function issueToken(form: URLSearchParams, authorization = ''): Promise<[number, object]> {
    const type = form.get('grant_type') ?? '';
    provider.requests.push(type);
    const [id = '', secret] = authorization
      ? atob(authorization.slice(6)).split(':')
      : [form.get('client_id') ?? '', ''];
    if (clients.get(id) !== secret)
      return [401, { error: 'invalid_client', error_description: `Not ${secret}` }];
    const key = form.get('code') ?? form.get('refresh_token') ?? '';
    const grantParams = type === 'client_credentials' ? form : grants.get(key);
    grants.delete(key);
    const codeChallenge = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    if (!grantParams || (form.has('code') && codeChallenge !== grantParams.get('code_challenge')))
      return [400, { error: 'invalid_grant', error_description: `Unknown: ${key}` }];
    const access_token = await new SignJWT({ scope: grantParams.get('scope') ?? '', jti: randomUUID() })
      .setProtectedHeader({ alg: 'ES256' })
      .setIssuer(provider.issuer)
      .setSubject(id)
      .setAudience(form.get('resource') ?? '')
      .setExpirationTime(`${lifetimeSeconds}s`)
      .sign(privateKey);
    const refresh_token = randomUUID();
    grants.set(refresh_token, grantParams);
    provider.tokens.push(access_token, refresh_token);
    return [
      200,
      {
        token_type: 'Bearer',
        access_token,
        expires_in: lifetimeSeconds,
        ...(grantParams !== form && { refresh_token }),
      },
    ];
  }

  provider.issuer = await startServer(async (request, response) => {
    const { issuer } = provider;
    const { pathname, searchParams } = new URL(request.url ?? '', issuer);
    const body = await text(request);
    const sendJson = (status: number, value: object) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
    if (provider.down) return response.destroy();
    if (pathname === '/token')
      return sendJson(...(await issueToken(new URLSearchParams(body), request.headers.authorization)));
    const id = randomUUID();
    if (pathname === '/register') {
      clients.set(id, '');
      return sendJson(201, { ...JSON.parse(body), client_id: id });
    }
    if (pathname === '/authorize') {
      grants.set(id, searchParams);
      const query = new URLSearchParams({ code: id, state: searchParams.get('state') ?? '', iss: issuer });
      return response.writeHead(302, { location: `${searchParams.get('redirect_uri')}?${query}` }).end();
    }
    return sendJson(200, {
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      registration_endpoint: `${issuer}/register`,
      response_types_supported: ['code'],
      code_challenge_methods_supported: ['S256'],
      authorization_response_iss_parameter_supported: true,
      ...metadata,
    });
  });
  return provider;
}

/** Starts an mcpkit server that requires the provider's JWTs, or no token without a `provider`. Returns its URL. */
export async function startProtectedServer(
  provider?: { issuer: string; jwks: { keys: object[] } },
  scopes?: Record<string, string[]>,
) {
  const tools = ['look', 'change'].map((name) =>
    tool(name, name, {}, (_, { auth }) => `${name} ${auth?.scopes.join('+')}`.trim()),
  );
  const url = `${await startServer((request, response) => handler(request, response))}/mcp`;
  const auth = provider && { issuer: provider.issuer, jwks: provider.jwks, audience: url };
  const handler = nodeHandler(createMcpServer({ name: 'guarded', tools }), { auth, scopes });
  onTestFinished(() => handler.close(0));
  return url;
}
