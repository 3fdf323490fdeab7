import { expect, test } from 'vitest';
import {
  followAuthorizationUrl,
  startAuthorizationServer,
  startProtectedServer,
} from '../../../../packages/client/test/oauth-provider.ts';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { formatConfig, runCli, runCliTrusted, startCli } from '../../test/run-cli.ts';

test('a login lasts until logout, and shows no token', async () => {
  const provider = await startAuthorizationServer();
  const url = await startProtectedServer(provider);
  const env = { XDG_CONFIG_HOME: createTemporaryDirectory() };
  const runCall = () => runCli(['call', 'look', '-s', url, '--verbose'], { env });
  expect(await runCall()).toMatchObject({ code: 4, stderr: expect.stringContaining('login') });

  const { output, finished } = startCli(['login', '-s', url, '--verbose'], { env });
  const findAuthorizationUrl = () => /^http.*authorize.*(?=\n)/m.exec(output.stderr)?.[0];
  await expect.poll(findAuthorizationUrl).toBeDefined();
  await followAuthorizationUrl(findAuthorizationUrl());
  const [loggedIn, callResult] = [await finished, await runCall()];
  expect([loggedIn.code, callResult.stdout]).toEqual([0, 'look']);
  expect(loggedIn.stderr + callResult.stderr).not.toContain(provider.tokens[0]);

  expect(JSON.parse((await runCli(['logout', '-s', url, '--json'], { env })).stdout)).toEqual({
    url,
    loggedOut: true,
  });
  expect((await runCall()).code).toBe(4);
});

test("a client's secret comes from a variable or the config", async () => {
  const url = await startProtectedServer(await startAuthorizationServer());
  const login = ['login', '--client-credentials', '--json'];
  const loginWithSecret = (MCPKIT_CLIENT_SECRET) =>
    runCli([...login, '-s', url, '--client-id', 'known'], { env: { MCPKIT_CLIENT_SECRET } });
  expect(JSON.parse((await loginWithSecret('known-secret')).stdout)).toEqual({ url, loggedIn: true });
  expect(await loginWithSecret('wrong-secret')).toMatchObject({
    code: 4,
    stderr: expect.not.stringContaining('wrong-secret'),
  });
  const oauth = { clientId: 'known', clientSecret: 'known-secret' };
  const cwd = createTemporaryDirectory({ 'server_config.json': formatConfig({ web: { url, oauth } }) });
  expect((await runCliTrusted(login, { cwd })).code).toBe(0);
});

test('Ctrl-C cancels a pending login', async () => {
  const { child, output, finished } = startCli([
    'login',
    '-s',
    await startProtectedServer(await startAuthorizationServer()),
  ]);
  await expect.poll(() => output.stderr).toContain('open this page');
  child.kill('SIGINT');
  expect((await finished).code).toBe(130);
});

test('a server with no URL has no login', async () => {
  expect(await runCli(['login'])).toMatchObject({ code: 2, stderr: expect.stringContaining('with a URL') });
});
