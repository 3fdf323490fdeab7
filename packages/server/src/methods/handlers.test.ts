import { expect, test } from 'vitest';
import { connectRawClient, ERAS, getText } from '../../test/raw-client.ts';
import { createServer, RpcError, tool, validateProtocolVersion } from '../index.ts';

const echo = tool('echo', 'Echo', { text: 'string' }, ({ text }) => text);

test('an empty server has a default for every method, and declares only logging', async () => {
  const client = await connectRawClient({});
  expect(client.initialResponse.result.capabilities).toEqual({ logging: {} });
  for (const list of ['tools', 'resources', 'prompts'])
    expect(await client.getResult(`${list}/list`)).toEqual({ [list]: [] });
  expect(await client.getResult('resources/templates/list')).toEqual({ resourceTemplates: [] });
});

test.each(ERAS)('on %s a handler returns a result, rejects, throws or delegates to next()', async (era) => {
  const handlers = {
    handleCallTool(id, { name }, context) {
      if (name === 'id') return { content: [{ type: 'text', text: id }] };
      if (name === 'reject') throw new RpcError(4003, 'No', { why: 1 });
      return name === 'alias'
        ? context.next({ name: 'echo', arguments: { text: 'aliased' } })
        : context.next();
    },
    handleListPrompts: () => Promise.reject(new Error(new Error('boom').stack)),
    handleListResources: () => ({}),
  };
  const client = await connectRawClient({ tools: [echo], handlers }, era);
  expect(client.initialResponse.result.capabilities).toHaveProperty('prompts');
  expect(getText(await client.request('tools/call', { name: 'id' }, 'custom-id'))).toBe('custom-id');
  expect((await client.callTool('reject')).error).toEqual({ code: 4003, message: 'No', data: { why: 1 } });
  expect(getText(await client.callTool('alias'))).toBe('aliased');
  expect(getText(await client.callTool('echo', { text: 'hi' }))).toBe('hi');
  expect((await client.request('prompts/list')).error).toEqual({ code: -32603, message: 'Error: boom' });
  expect((await client.request('resources/list')).error.message).toMatch(/with "resources"/);
});

test('a custom initialize can reject a revision', async () => {
  const handleInitialize = (_, params, context) =>
    validateProtocolVersion(params.protocolVersion) && context.next();
  expect(
    (await connectRawClient({ handlers: { handleInitialize } }, '1999-01-01')).initialResponse.error.code,
  ).toBe(-32602);
  expect(
    (await connectRawClient({ handlers: { handleInitialize } })).initialResponse.result.serverInfo.name,
  ).toBe('test');
});

test('a misspelled handler or a duplicate tool throws at creation', () => {
  expect(() => createServer({ name: 'x', handlers: { handleCallTools() {} } })).toThrow(/handleCallTools/);
  expect(() => createServer({ name: 'x', tools: [echo, echo] })).toThrow(/echo.*duplicate/);
});

test.each(ERAS)('on %s middleware nests in order around every request, and can reject it', async (era) => {
  const events = [];
  const createTracer = (name) => async (_, next) => {
    events.push(`${name} in`);
    const result = await next();
    events.push(`${name} out`);
    return result;
  };
  const denyToolCalls = ({ method }, next) =>
    method === 'tools/call' ? Promise.reject(new RpcError(4001, 'No')) : next();
  const client = await connectRawClient(
    { tools: [echo], middleware: [createTracer('a'), createTracer('b'), denyToolCalls] },
    era,
  );
  expect(events).toEqual(['a in', 'b in', 'b out', 'a out']);
  expect((await client.callTool('echo', { text: 'hi' })).error.code).toBe(4001);
});

test('pages neither skip nor repeat when the list changes', async () => {
  const client = await connectRawClient({
    pageSize: 2,
    tools: [...'abcd'].map((name) => ({ ...echo, name })),
  });
  const first = await client.getResult('tools/list');
  client.server.removeTool('a');
  const second = await client.getResult('tools/list', { cursor: first.nextCursor });
  expect([first, second].map(({ tools }) => tools.map(({ name }) => name).join(''))).toEqual(['ab', 'cd']);
  expect(second.nextCursor).toBeUndefined();
  for (const cursor of ['', 'after-99', 2])
    expect(await client.getErrorCode('tools/list', { cursor })).toBe(-32602);
});

test.each([
  ['hi', 'hi'],
  [0, '0'],
  [false, 'false'],
  [null, 'null'],
  [{ content: [{ hit: 1 }] }, '{"content":[{"hit":1}]}'],
  [{ content: [{ type: 'text', text: 'whole' }] }, 'whole'],
])('a tool that returns %j produces the text %s', async (value, text) => {
  const client = await connectRawClient({ tools: [tool('get_value', 'Get a value', {}, () => value)] });
  expect((await client.callTool('get_value')).result).toEqual({ content: [{ type: 'text', text }] });
});
