import { once } from 'node:events';
import { createServer as createHttpServer, request } from 'node:http';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { serveHttp } from '../../http.ts';
import { createServer, tool } from '../../index.ts';

const INITIALIZE = { jsonrpc: '2.0', id: 1, method: 'initialize', params: { protocolVersion: '2025-03-26' } };
const createCallRequest = (name) => ({ jsonrpc: '2.0', id: 2, method: 'tools/call', params: { name } });
const createAuthHeader = (token) => ({ authorization: `Bearer ${token}` });

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function startServer(options = {}) {
  const tools = ['whoami', 'erase', 'unlisted'].map((name) =>
    tool(name, name, {}, (_, { auth }) => auth?.subject),
  );
  const httpServer = await serveHttp(createServer({ name: 'guarded', tools }), { port: 0, ...options });
  onTestFinished(() => httpServer.close(0));
  // Not fetch, which does not allow a custom Host.
  async function send(headers = {}, body = INITIALIZE, { path = '/mcp', method = 'POST' } = {}) {
    const outgoing = request({
      host: '127.0.0.1',
      port: httpServer.port,
      path,
      method,
      headers: { 'content-type': 'application/json', ...headers },
    });
    const [response] = await once(
      outgoing.end(method === 'POST' ? JSON.stringify(body) : undefined),
      'response',
    );
    return {
      status: response.statusCode,
      headers: response.headers,
      text: Buffer.concat(await response.toArray()).toString(),
    };
  }
  const openSessionHeaders = async (headers) => ({
    ...headers,
    'mcp-session-id': (await send(headers)).headers['mcp-session-id'],
  });
  return { ...httpServer, send, openSessionHeaders };
}

describe('by default', () => {
  it('binds loopback, and generates and prints a token', async () => {
    vi.stubEnv('MCPKIT_TOKEN', '');
    const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
    const { url, token, send } = await startServer();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
    expect(stderr).toHaveBeenCalledWith(expect.stringContaining(`Bearer ${token}`));
    expect(await send()).toMatchObject({ status: 401, headers: { 'www-authenticate': 'Bearer' } });
    expect((await send(createAuthHeader('x'.repeat(token.length)))).status).toBe(401);
    expect((await send({}, INITIALIZE, { path: `/mcp?access_token=${token}` })).status).toBe(401);
    expect((await send({}, {}, { path: '/sse', method: 'GET' })).status).toBe(401);
    expect((await send({}, {}, { path: '/message?sessionId=x' })).status).toBe(401);
    expect((await send({}, {}, { path: '/health', method: 'GET' })).status).toBe(200);
    expect((await send(createAuthHeader(token))).status).toBe(200);
  });

  it('takes MCPKIT_TOKEN, and never an empty token', async () => {
    vi.stubEnv('MCPKIT_TOKEN', 'from-env');
    expect((await (await startServer()).send(createAuthHeader('from-env'))).status).toBe(200);
    await expect(startServer({ auth: '' })).rejects.toThrow('the token must be');
    await expect(startServer({ auth: true })).rejects.toThrow('auth must be');
  });

  it.each([
    [{ host: 'localhost:1' }, 200],
    [{ host: '[::1]' }, 200],
    [{ origin: 'http://localhost:5173' }, 200],
    [{ host: 'evil.example' }, 403],
    [{ host: 'localhost.evil.example' }, 403],
    [{ host: 'evil.example@localhost' }, 403],
    [{ origin: 'https://evil.example' }, 403],
    [{ origin: 'null' }, 403],
    [{ 'content-type': 'text/plain' }, 415],
  ])('responds to %j with %i and no CORS', async (headers, status) => {
    const response = await (await startServer({ auth: false })).send(headers);
    expect([response.status, response.headers['access-control-allow-origin']]).toEqual([status, undefined]);
  });
});

it('accepts the hosts in allowedHosts and the origins in cors', async () => {
  const origin = 'https://app.example';
  const { send } = await startServer({ auth: 't', allowedHosts: ['mcp.example'], cors: [`${origin}/`] });
  const preflight = await send(
    { origin, 'access-control-request-headers': 'mcp-param-x' },
    {},
    { method: 'OPTIONS' },
  );
  expect(preflight).toMatchObject({
    status: 204,
    headers: { 'access-control-allow-headers': 'mcp-param-x' },
  });
  expect(await send({ origin, host: 'MCP.example:443', ...createAuthHeader('t') })).toMatchObject({
    status: 200,
    headers: { 'access-control-allow-origin': origin },
  });
  expect((await send({ origin: 'https://other.example', ...createAuthHeader('t') })).status).toBe(403);
});

describe('with a function', () => {
  const auth = async (token) => {
    if (token === 'boom') throw new Error('the database is down');
    return { ann: { subject: 'ann', scopes: ['erase'] }, bob: { subject: 'bob' }, one: true, two: true }[
      token
    ];
  };

  it('responds 401 to a rejected token, and 503 when the verifier throws', async () => {
    const { send } = await startServer({ auth });
    expect([
      (await send(createAuthHeader('eve'))).status,
      (await send(createAuthHeader('boom'))).status,
    ]).toEqual([401, 503]);
  });

  it.each([
    ['ann', 'bob'],
    ['one', 'two'],
  ])("hides %s's session from %s", async (owner, other) => {
    const { send, openSessionHeaders } = await startServer({ auth });
    const session = await openSessionHeaders(createAuthHeader(owner));
    for (const method of ['POST', 'GET', 'DELETE']) {
      expect(
        (await send({ ...session, ...createAuthHeader(other) }, createCallRequest('whoami'), { method }))
          .status,
      ).toBe(404);
    }
    expect((await send(session, createCallRequest('whoami'))).status).toBe(200);
  });

  it('hides an HTTP+SSE session from another caller', async () => {
    const { send, url } = await startServer({ auth });
    const stream = (await fetch(new URL('/sse', url), { headers: createAuthHeader('ann') })).body
      .pipeThrough(new TextDecoderStream())
      .getReader();
    let text = '';
    while (!text.includes('sessionId')) text += (await stream.read()).value;
    const path = /data: (.*)/.exec(text)[1];
    expect((await send(createAuthHeader('bob'), INITIALIZE, { path })).status).toBe(404);
    expect((await send(createAuthHeader('ann'), INITIALIZE, { path })).status).toBe(202);
  });

  it('enforces the scopes of each tool, and fails closed', async () => {
    const scopes = { whoami: [], erase: ['erase'] };
    const { send, openSessionHeaders } = await startServer({ auth, scopes });
    const [ann, bob] = [
      await openSessionHeaders(createAuthHeader('ann')),
      await openSessionHeaders(createAuthHeader('bob')),
    ];
    expect((await send(ann, createCallRequest('erase'))).text).toContain('"ann"');
    expect((await send(bob, createCallRequest('whoami'))).status).toBe(200);
    expect(await send(bob, createCallRequest('erase'))).toMatchObject({
      status: 403,
      headers: { 'www-authenticate': 'Bearer error="insufficient_scope", scope="erase"' },
    });
    expect((await send(bob, [createCallRequest('whoami'), createCallRequest('erase')])).status).toBe(403);
    expect((await send(ann, createCallRequest('unlisted'))).status).toBe(403);
    const unauthenticated = await startServer({ auth: false, scopes });
    expect(
      (await unauthenticated.send(await unauthenticated.openSessionHeaders({}), createCallRequest('erase')))
        .status,
    ).toBe(403);
  });
});

describe('with JWTs', async () => {
  const issuer = 'https://issuer.example';
  const audience = 'https://mcp.example/mcp';
  const [keys, foreignKeys] = [await generateKeyPair('ES256'), await generateKeyPair('ES256')];
  const jwks = { keys: [await exportJWK(keys.publicKey)] };
  const validClaims = {
    iss: issuer,
    aud: audience,
    sub: 'ann',
    scope: 'read erase',
    exp: Math.floor(Date.now() / 1000) + 3600,
  };
  const sign = (claims, key = keys.privateKey) =>
    new SignJWT({ ...validClaims, ...claims }).setProtectedHeader({ alg: 'ES256' }).sign(key);

  async function serveJwks(status) {
    const host = createHttpServer((_, response) =>
      response.writeHead(status).end(JSON.stringify(jwks)),
    ).listen(0, '127.0.0.1');
    await once(host, 'listening');
    onTestFinished(() => host.close());
    return `http://127.0.0.1:${host.address().port}/jwks`;
  }

  it("serves the SDK's client", async () => {
    const { url } = await startServer({
      auth: { jwks: await serveJwks(200), issuer, audience },
      scopes: { '*': ['erase'] },
    });
    const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode: 'auto' } });
    await client.connect(
      new StreamableHTTPClientTransport(new URL(url), { authProvider: { token: () => sign({}) } }),
    );
    expect((await client.callTool({ name: 'erase' })).content[0].text).toBe('ann');
    await client.close();
  });

  it('rejects a token with an invalid claim or signature', async () => {
    const { send } = await startServer({ auth: { jwks, issuer, audience } });
    const invalidClaims = [
      { aud: 'https://other.example' },
      { aud: undefined },
      { iss: 'https://other.example' },
      { exp: 1 },
      { exp: undefined },
    ];
    const tokens = [
      ...invalidClaims.map((claims) => sign(claims)),
      sign({}, foreignKeys.privateKey),
      new UnsecuredJWT(validClaims).encode(),
      'junk',
    ];
    for (const token of await Promise.all(tokens))
      expect((await send(createAuthHeader(token))).status).toBe(401);
    await expect(startServer({ auth: { jwks, issuer } })).rejects.toThrow('auth.audience');
  });

  it('responds 503 when the key set cannot be fetched', async () => {
    const { send } = await startServer({ auth: { jwks: await serveJwks(500), issuer, audience } });
    expect((await send(createAuthHeader(await sign({})))).status).toBe(503);
  });

  it('publishes protected-resource metadata, and refers to it in the challenge', async () => {
    const { send } = await startServer({ auth: { jwks, issuer, audience }, scopes: { erase: ['erase'] } });
    const path = '/.well-known/oauth-protected-resource/mcp';
    expect((await send()).headers['www-authenticate']).toBe(
      `Bearer resource_metadata="https://mcp.example${path}"`,
    );
    expect(JSON.parse((await send({}, {}, { path, method: 'GET' })).text)).toMatchObject({
      resource: audience,
      authorization_servers: [issuer],
      scopes_supported: ['erase'],
    });
  });
});
