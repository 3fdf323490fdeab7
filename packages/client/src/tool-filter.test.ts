import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer, tool } from '@mcpkit/server';
import { serveHttp } from '@mcpkit/server/http';
import { expect, onTestFinished, test } from 'vitest';
import { createTemporaryDirectory } from '../../../test/files.ts';
import { connectForTest, createMockTarget } from '../test/helpers.ts';
import { loadConfig, toolNames } from './index.ts';

const NAMES = ['db.drop', 'db.query', 'dbXquery', 'read'];

async function loadEntry(entry) {
  const path = join(createTemporaryDirectory(), 'config.json');
  writeFileSync(path, JSON.stringify({ mcpServers: { db: entry } }));
  const { servers, entries } = await loadConfig(path);
  return { target: servers.db, error: entries[0].error?.message };
}

test.each([
  [{ excludeTools: ['db.drop'] }, ['db.query', 'dbXquery', 'read']],
  [{ disabled_tools: ['db.*'] }, ['dbXquery', 'read']],
  [{ disabledTools: ['rea?'], blockedTools: ['*query'] }, ['db.drop']],
  [{ includeTools: ['db.*'], excludeTools: ['*drop'] }, ['db.query']],
  [{ enabled_tools: ['read'], tools: { read: { approval: 'auto' } } }, ['read']],
  [{ tools: ['*'], autoApprove: ['read'] }, NAMES],
  [{ includeTools: [] }, []],
])('the filter %j lists and runs only %j', async (filter, expected) => {
  const executed = [];
  const tools = NAMES.map((name) => tool(name, name, {}, () => executed.push(name)));
  const { url, close } = await serveHttp(createServer({ name: 'db', tools }), { port: 0, auth: false });
  onTestFinished(() => close(0));
  const connection = await connectForTest((await loadEntry({ url, ...filter })).target);
  expect(await toolNames(connection)).toEqual(expected);
  for (const name of NAMES) {
    await connection.callTool(name).catch((error) => expect(error.message).toContain('excludeTools'));
  }
  expect(executed).toEqual(expected);
});

test('a filter applies to a command entry', async () => {
  const connection = await connectForTest(
    (await loadEntry({ ...createMockTarget(), excludeTools: ['pid'] })).target,
  );
  await expect(connection.callTool('pid')).rejects.toMatchObject({ code: -32602 });
  await expect(connection.request('tools/call', { name: 'pid' })).rejects.toThrow('excludeTools');
});

test.each([
  [{ excludedTools: ['a'] }, 'Did you mean excludeTools?'],
  [{ excludeTools: 'a' }, 'must be a list'],
  [{ includeTools: ['a'], enabled_tools: ['b'] }, 'keep one'],
])('the filter %j makes its entry unusable', async (filter, message) => {
  expect(await loadEntry({ command: 'node', ...filter })).toEqual({
    error: expect.stringContaining(message),
  });
});
