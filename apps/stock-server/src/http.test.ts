import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { program, programArgs } from '../test/stock.ts';

const root = fileURLToPath(new URL('..', import.meta.url));

async function startHttpStock(...flags) {
  const child = spawn(program, [...programArgs, root, '--http', '0', ...flags], { env: { PATH: '' } });
  onTestFinished(() => child.kill());
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  await expect.poll(() => stderr).toContain('listening on http://127.0.0.1:');
  const url = /http:\S+/.exec(stderr)[0];
  const body = JSON.stringify({
    jsonrpc: '2.0',
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-11-25' },
  });
  const getStatus = async (headers) =>
    (await fetch(url, { method: 'POST', body, headers: { 'content-type': 'application/json', ...headers } }))
      .status;
  return { child, url, getStatus, authorization: /Bearer \S+/.exec(stderr)?.[0] };
}

it('serves HTTP with the token that it prints, and exits cleanly on SIGTERM', async () => {
  const { child, getStatus, authorization } = await startHttpStock();
  expect([await getStatus({}), await getStatus({ authorization })]).toEqual([401, 200]);
  child.kill();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

it('requires no token with --no-auth', async () => {
  expect(await (await startHttpStock('--no-auth')).getStatus({})).toBe(200);
});

it('reports an address that is malformed or in use', async () => {
  const { url } = await startHttpStock();
  for (const [address, message] of [
    ['eighty', 'PORT or HOST:PORT'],
    [new URL(url).port, 'EADDRINUSE'],
  ]) {
    const { status, stderr } = spawnSync(program, [...programArgs, root, '--http', address], {
      encoding: 'utf8',
      env: { PATH: '' },
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  }
});
