import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer, prompt, resource, tool } from '@mcpkit/server';
import { expect, it, onTestFinished } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { callText, connectAll, toolNames } from '../index.ts';

const createNamedServer = (name, toolName = 'who') =>
  createServer({
    name,
    tools: [
      tool(toolName, 'Who', {}, () => name),
      tool('link', 'Link', {}, () => ({ content: [{ type: 'resource_link', name: 'n', uri: 'note://1' }] })),
    ],
    resources: [resource('note', 'Note', 'note://1', () => name)],
    prompts: [prompt('hi', 'Hi', { who: { enum: [name] } }, ({ who }) => who)],
  });
const createExitingTarget = (script = '') => ({
  command: process.execPath,
  args: ['-e', `${script}; console.error('need FOO'); process.exit(3)`],
});

async function connectAllForTest(targets, options = {}) {
  const warnings = [];
  const all = await connectAll(targets, { onWarning: (message) => warnings.push(message), ...options });
  onTestFinished(() => all.close());
  return { all, warnings };
}

it('merges tools, resources and prompts', async () => {
  const { all } = await connectAllForTest({ a: createNamedServer('a'), 'My b': createNamedServer('b') });
  expect(await toolNames(all)).toEqual(['My_b__link', 'My_b__who', 'a__link', 'a__who']);
  expect(await callText(all, 'My_b__who')).toBe('b');
  const { uri } = (await all.callTool('My_b__link')).content[0];
  expect((await all.listResources()).map((item) => new URL(item.uri).href)).toEqual(['mcp.a+note://1', uri]);
  expect((await all.readResource(uri)).contents).toMatchObject([{ uri, text: 'b' }]);
  const argument = { name: 'who', value: '' };
  expect(
    (await all.complete({ ref: { type: 'ref/prompt', name: 'a__hi' }, argument })).completion.values,
  ).toEqual(['a']);
  expect((await all.getPrompt('a__hi', { who: 'a' })).messages[0].content.text).toBe('a');
  await expect(all.callTool('who')).rejects.toThrow('must start with one of');
});

it('routes names the same way while a server is down', async () => {
  const { all, warnings } = await connectAllForTest({
    a: createNamedServer('a', 'b__who'),
    a__b: createExitingTarget(),
  });
  expect(warnings).toEqual([expect.stringMatching(/a__b.*need FOO/s)]);
  expect(await toolNames(all)).toEqual(['a__link']);
  await expect(all.callTool('a__b__who')).rejects.toMatchObject({ code: 'unreachable', exitCode: 3 });
});

it('adds a server that starts later, and emits a change event', async () => {
  const late = createNamedServer('late');
  let isUp = false;
  const flaky = { connect: (transport) => (isUp ? late.connect(transport) : transport.close()) };
  const { all } = await connectAllForTest({ a: createNamedServer('a'), late: flaky });
  let changeCount = 0;
  all.on('toolsChanged', () => changeCount++);
  isUp = true;
  await expect.poll(() => toolNames(all)).toContain('late__who');
  expect(changeCount).toBeGreaterThan(0);
});

it('backs off from a server that keeps exiting', async () => {
  const startLog = join(createTemporaryDirectory(), 'starts');
  const { all } = await connectAllForTest({
    a: createNamedServer('a'),
    b: createExitingTarget(`require('fs').appendFileSync(${JSON.stringify(startLog)}, 'x')`),
  });
  for (let n = 0; n < 50; n++) await expect(all.callTool('b__x')).rejects.toThrow('need FOO');
  expect(readFileSync(startLog).length).toBeLessThan(12);
});

it('rejects when no server is reachable, or two prefixes collide', async () => {
  await expect(connectAll({ a: createExitingTarget(), b: createExitingTarget() })).rejects.toThrow(
    /a: .*b: /s,
  );
  await expect(connectAll({ 'a b': createExitingTarget(), 'a.b': createExitingTarget() })).rejects.toThrow(
    'Rename one',
  );
});

it('prefix: false leaves the names of one server unchanged', async () => {
  expect(
    await callText((await connectAllForTest({ a: createNamedServer('a') }, { prefix: false })).all, 'who'),
  ).toBe('a');
});

it('keeps stderr out of the summary when it combines errors', async () => {
  const singleError = await connectAll({ a: createExitingTarget() }).catch((error) => error);
  expect(singleError.stderr).toBe('need FOO');
  expect(singleError.summary).toMatch(/^a: The server .* exited with code 3\.$/);
  const combinedError = await connectAll({ a: createExitingTarget(), b: createExitingTarget() }).catch(
    (error) => error,
  );
  expect(combinedError.message).toMatch(/^a: .*need FOO\nb: .*need FOO$/s);
  expect(combinedError.summary).toMatch(/^a: .* code 3\.\nb: .* code 3\.$/);
});

it('passes clientInfo and capabilities to each server, and closes them all with await using', async () => {
  const sentMessages = [];
  const options = {
    clientInfo: { name: 'acme', version: '2' },
    capabilities: { extensions: { 'acme/feature': {} } },
    onWire: (direction, text) => direction === 'out' && sentMessages.push(JSON.parse(text)),
  };
  let connections;
  {
    await using all = await connectAll({ a: createNamedServer('a'), b: createNamedServer('b') }, options);
    sentMessages.length = 0;
    await all.ping();
    connections = all.servers.map(({ connection }) => connection);
  }
  const _meta = {
    'io.modelcontextprotocol/clientInfo': options.clientInfo,
    'io.modelcontextprotocol/clientCapabilities': options.capabilities,
  };
  expect(sentMessages.slice(0, 2)).toMatchObject([{ params: { _meta } }, { params: { _meta } }]);
  for (const connection of connections)
    await expect(connection.ping()).rejects.toMatchObject({ code: 'closed' });
});
