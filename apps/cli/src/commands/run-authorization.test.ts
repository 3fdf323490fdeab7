import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { callText, connect } from '@mcpkit/client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { runCli, startCli } from '../../test/run-cli.ts';

const VERIFIER = `(token, request) =>
  token in users && request.header('x-tenant') === 'acme' && { subject: token, scopes: users[token] }`;

const createSource = (options) => `import { serve, tool } from '@mcpkit/server';
const users = { reader: ['read'], admin: ['read', 'admin'] };
const whoami = tool('whoami', 'Who', {}, (_, { auth }) => auth.subject);
await serve('guarded', [whoami, tool('erase', 'Erase', {}, () => 'erased')], ${options});`;

const SCOPES = `{ erase: ['admin'], '*': ['read'] }`;

async function startServer(options, flags) {
  const cwd = createTemporaryDirectory({ 'server.mjs': createSource(options) });
  const { output } = startCli(['run', 'server.mjs', '--http', '0', ...flags], {
    cwd,
    env: { MCPKIT_TOKEN: 'fallback' },
  });
  await expect.poll(() => output.stderr).toContain('is listening on');
  const url = /listening on (\S+)/.exec(output.stderr)[1];
  /** Resolves to the tool's text, or to the HTTP status that denied the call. */
  async function callAs(token, name, tenant = 'acme') {
    try {
      const connection = await connect(url, {
        headers: { authorization: `Bearer ${token}`, 'x-tenant': tenant },
      });
      onTestFinished(() => connection.close());
      return await callText(connection, name);
    } catch (error) {
      return error.cause.status;
    }
  }
  return {
    callAs,
    output,
    save: (newOptions) => writeFileSync(join(cwd, 'server.mjs'), createSource(newOptions)),
  };
}

describe.each([[[]], [['--watch']]])('run --http %j', (flags) => {
  test.each([
    ['beside http', `{ auth: ${VERIFIER}, scopes: ${SCOPES} }`],
    ['inside http', `{ http: { auth: ${VERIFIER}, scopes: ${SCOPES} } }`],
  ])('applies auth and scopes %s, and passes the caller to tools', async (_, options) => {
    const { callAs } = await startServer(options, flags);
    expect(await callAs('reader', 'whoami')).toBe('reader');
    expect(await callAs('reader', 'erase')).toBe(403);
    expect(await callAs('admin', 'erase')).toBe('erased');
    expect(await callAs('admin', 'erase', 'other')).toBe(401);
    expect(await callAs('fallback', 'whoami')).toBe(401);
  });
});

test('--watch applies changed options at a reload, and keeps the last good ones after a misspelling', async () => {
  const { callAs, output, save } = await startServer(`{ auth: 'first' }`, ['--watch']);
  expect([await callAs('first', 'erase'), await callAs('fallback', 'erase')]).toEqual(['erased', 401]);
  save(`{ auth: ${VERIFIER}, scopes: ${SCOPES} }`);
  await expect.poll(() => output.stderr).toContain('Reloaded');
  expect([await callAs('first', 'erase'), await callAs('reader', 'erase')]).toEqual([401, 403]);
  save(`{ auth: ${VERIFIER}, scopes: { erace: ['admin'], '*': [] } }`);
  await expect.poll(() => output.stderr).toContain('last good version');
  expect([await callAs('reader', 'erase'), await callAs('admin', 'erase')]).toEqual([403, 'erased']);
});

test('a misspelled tool name in scopes stops the server at start', async () => {
  const cwd = createTemporaryDirectory({
    'server.mjs': createSource(`{ scopes: { erace: ['admin'], '*': [] } }`),
  });
  const { code, stderr } = await runCli(['run', 'server.mjs'], { cwd });
  expect([code, stderr]).toEqual([1, expect.stringContaining('no tool named "erace". Did you mean erase?')]);
});
