import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { afterEach, expect, test, vi } from 'vitest';
import { createTemporaryDirectory } from '../../../../../test/files.ts';
import { connectForTest } from '../../../test/helpers.ts';
import { startEventStream, startHttpMock } from '../../../test/http-mock.ts';
import { callText } from '../../index.ts';
import { CUSTOM_AUTHORIZER } from '../../oauth/authorizer.ts';

afterEach(() => vi.unstubAllEnvs());

test('userinfo becomes Basic auth, and a 401 error has the reason but no credential', async () => {
  const mock = await startHttpMock(({ request, response }) =>
    response
      .writeHead(401)
      .end(JSON.stringify({ error: `Bad ${request.headers.authorization} at ${request.url}` })),
  );
  const error = await connectForTest(`http://me:p%40ss@${mock.host}/mcp?key=hush`).catch((error) => error);
  expect(mock.requests[0]?.request.headers.authorization).toBe(`Basic ${btoa('me:p@ss')}`);
  expect(error).toMatchObject({
    code: 'unauthorized',
    message: expect.stringContaining('HTTP 401 Unauthorized: Bad'),
  });
  expect(inspect(error)).not.toMatch(new RegExp(`hush|p@ss|p%40ss|${btoa('me:p@ss')}`));
});

test('a redirect is followed within the origin', async () => {
  const mock = await startHttpMock(({ request, response }) =>
    request.url === '/mcp' ? response.writeHead(307, { location: '/mcp/' }).end() : undefined,
  );
  expect(await callText(await connectForTest(mock.url), 'x')).toBe('done');
});

test.each(['redirect', 'endpoint'])('nothing is sent after a cross-origin %s', async (mechanism) => {
  const other = await startHttpMock();
  const mock = await startHttpMock(({ method, response }) => {
    if (mechanism === 'redirect') return response.writeHead(307, { location: other.url }).end();
    return method === 'GET'
      ? startEventStream(response, `event: endpoint\ndata: ${other.url}\n\n`)
      : response.writeHead(405).end();
  });
  await expect(connectForTest(mock.url, { headers: { 'X-Key': 'hush' } })).rejects.toThrow('another origin');
  expect(other.requests).toEqual([]);
});

test('a login does not count towards a timeout', async () => {
  const mock = await startHttpMock(({ method, request, response }) => {
    const requiredHeader = { 'server/discover': '1', 'tools/call': '2' }[method];
    return requiredHeader && request.headers.authorization !== requiredHeader
      ? response.writeHead(401).end()
      : undefined;
  });
  let loginCount = 0;
  const authorizer = {
    getHeader: () => String(loginCount),
    handleChallenge: () => sleep(1200, loginCount++),
    cancel() {},
  };
  const oauth = { scope: 'all', [CUSTOM_AUTHORIZER]: authorizer };
  expect(await callText(await connectForTest(mock.url, { oauth, timeoutMs: 1000 }), 'x')).toBe('done');
  expect(loginCount).toBe(2);
});

test.each(['http_proxy', 'HTTP_PROXY'])('%s is used, but not for loopback', async (name) => {
  const [proxy, local] = [await startHttpMock(), await startHttpMock()];
  for (const variable of ['http_proxy', 'no_proxy', 'NO_PROXY']) vi.stubEnv(variable, '');
  vi.stubEnv(name, proxy.host);
  await connectForTest(local.url);
  expect(proxy.requests).toEqual([]);
  expect(await callText(await connectForTest('http://mcp.invalid/mcp'), 'x')).toBe('done');
  expect(proxy.requests[0]?.request.url).toBe('http://mcp.invalid/mcp');
});

test('a private CA is trusted once SSL_CERT_FILE names it', async () => {
  const directory = createTemporaryDirectory();
  const opensslArgs =
    'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', opensslArgs.split(' '), { cwd: directory, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(directory, name)));
  const url = `https://${(await startHttpMock(undefined, createServer({ key, cert }))).host}/mcp`;
  await expect(connectForTest(url)).rejects.toThrow(/self.signed.*SSL_CERT_FILE/);
  vi.stubEnv('SSL_CERT_FILE', join(directory, 'cert'));
  expect(await callText(await connectForTest(url), 'x')).toBe('done');
});
