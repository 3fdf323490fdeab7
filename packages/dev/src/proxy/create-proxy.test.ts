import { fileURLToPath } from 'node:url';
import { inspect } from 'node:util';
import { callText, connect, toolNames } from '@mcpkit/client';
import { createServer, tool } from '@mcpkit/server';
import { serveHttp } from '@mcpkit/server/http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createProxy } from './create-proxy.ts';

const upstreamTarget = {
  command: process.execPath,
  args: [fileURLToPath(new URL('../../test/upstream.mjs', import.meta.url))],
};

async function listen(server) {
  const httpServer = await serveHttp(server, { port: 0, auth: false });
  onTestFinished(() => httpServer.close(0));
  return httpServer.url;
}

async function connectToProxy(targets, options = {}, path = '/mcp') {
  const proxy = await createProxy(targets, { onWarning() {}, ...options });
  onTestFinished(proxy.close);
  const client = await connect({
    url: new URL(path, await listen(proxy.server)).href,
    transport: path === '/sse' ? 'sse' : 'http',
  });
  onTestFinished(() => client.close());
  return client;
}

describe.each([
  ['/mcp', '2026-07-28'],
  ['/sse', '2025-11-25'],
])('a stdio server behind %s', (path, revision) => {
  it('preserves its name, instructions, resources and prompts', async () => {
    const client = await connectToProxy({ one: upstreamTarget }, {}, path);
    expect([client.revision, client.serverInfo.name, client.instructions]).toEqual([
      revision,
      'upstream',
      'Be brief.',
    ]);
    expect((await client.readResource('note://7')).contents[0].text).toBe('note 7');
    expect((await client.getPrompt('hi', { who: 'Ada' })).messages[0].content.text).toBe('Hi Ada');
    await expect(client.callTool('missing')).rejects.toMatchObject({ code: -32602 });
  });

  it('forwards progress, cancellation and list changes', async () => {
    const client = await connectToProxy({ one: upstreamTarget }, {}, path);
    const controller = new AbortController();
    const onProgress = (progress) => controller.abort(progress);
    await expect(
      client.callTool('wait', {}, { signal: controller.signal, onProgress }),
    ).rejects.toMatchObject({ progress: 1, message: 'half' });
    await expect.poll(() => callText(client, 'cancelled')).toBe('1');

    let changed = false;
    client.on('toolsChanged', () => (changed = true));
    await client.callTool('add_tool');
    await expect.poll(() => changed).toBe(true);
    expect(await toolNames(client)).toContain('added');
  });
});

it('merges servers on different transports, and tolerates one that cannot start', async () => {
  const url = await listen(createServer({ name: 'web', tools: [tool('where', 'Where', {}, () => 'web')] }));
  const client = await connectToProxy({
    local: upstreamTarget,
    legacy: { url: url.replace('/mcp', '/sse') },
    missing: { command: 'no-such-program' },
  });
  expect(await toolNames(client)).toEqual(expect.arrayContaining(['local__pid', 'legacy__where']));
  expect(await callText(client, 'legacy__where')).toBe('web');
  await expect(callText(client, 'missing__x')).rejects.toThrow('missing: Cannot start');
});

it('restarts a child that crashed', async () => {
  const client = await connectToProxy({ one: upstreamTarget });
  const initialPid = await callText(client, 'pid');
  await expect(callText(client, 'crash')).rejects.toThrow('SIGKILL');
  expect(await callText(client, 'pid')).not.toBe(initialPid);
});

it.each([
  ['a tool call', (client) => client.callTool('one__crash')],
  ['a resource read', (client) => client.readResource('mcp.one+note://crash')],
  ['a prompt request', (client) => client.getPrompt('one__hi', { who: 'crash' })],
  ['startup', (client) => client.callTool('broken__pid')],
])('does not send the client the stderr of a child that crashes during %s', async (phase, sendRequest) => {
  const brokenTarget = { ...upstreamTarget, args: [...upstreamTarget.args, '--crash-on-start'] };
  let stderr = '';
  const client = await connectToProxy(
    { one: upstreamTarget, ...(phase === 'startup' && { broken: brokenTarget }) },
    { prefix: true, onStderr: (text) => (stderr += text) },
  );
  const response = inspect(await sendRequest(client).catch((error) => error), { depth: null });
  expect(stderr).toContain('swordfish');
  expect(response).toContain('SIGKILL');
  expect(response).not.toContain('swordfish');
});

it('ends its child processes at the end of an await using block', async () => {
  let pid;
  {
    await using proxy = await createProxy({ one: upstreamTarget });
    const client = await connect(proxy.server);
    onTestFinished(() => client.close());
    pid = Number(await callText(client, 'pid'));
    expect(process.kill(pid, 0)).toBe(true);
  }
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});

it('serves only the tools that the option only names', async () => {
  const client = await connectToProxy({ one: upstreamTarget }, { only: ['pid'] });
  expect(await toolNames(client)).toEqual(['pid']);
  await expect(client.callTool('crash')).rejects.toMatchObject({ code: -32602 });
  await expect(createProxy({ one: upstreamTarget }, { only: ['pod'] })).rejects.toThrow(
    '"pod", which no server has',
  );
});

it.each(['/mcp', '/sse'])('advertises only what it serves, at %s', async (path) => {
  const listCapability = { listChanged: true };
  const toolsOnly = createServer({ name: 'tools', tools: [] });
  expect((await connectToProxy({ toolsOnly }, {}, path)).capabilities).toEqual({ tools: listCapability });
  expect((await connectToProxy({ child: upstreamTarget }, { only: ['pid'] }, path)).capabilities).toEqual({
    tools: listCapability,
  });
  expect((await connectToProxy({ child: upstreamTarget, toolsOnly }, {}, path)).capabilities).toEqual({
    tools: listCapability,
    resources: listCapability,
    prompts: listCapability,
    completions: {},
  });
});
