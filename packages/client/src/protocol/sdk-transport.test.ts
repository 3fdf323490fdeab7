import { describe, expect, test, vi } from 'vitest';
import { connectForTest, createMockTarget } from '../../test/helpers.ts';
import { callText, LargeInteger } from '../index.ts';

const FIXED_RESULTS = {
  'server/discover': { supportedVersions: ['2026-07-28'], capabilities: { tools: {} } },
  'tools/call': { content: [], structuredContent: {} },
};
const formatLine = (fields) => `${JSON.stringify({ jsonrpc: '2.0', ...fields }).replace('"ID"', 'ID')}\n`;
const TEXT_RESULT = { resultType: 'complete', content: [{ type: 'text', text: 'ok' }] };

/** An in-process stateless server whose `tools/list` result has the fields that `listTools(params)` returns. */
function createListingServer(listTools) {
  return {
    connect(transport) {
      transport.onmessage = ({ id, method, params }) => {
        const fields = method === 'tools/list' ? listTools(params) : FIXED_RESULTS[method];
        const result = { resultType: 'complete', ttlMs: 0, cacheScope: 'private', ...fields };
        transport.send({ jsonrpc: '2.0', id, result });
      };
    },
  };
}

describe.each(['legacy', 'modern'])('with a %s server', (era) => {
  test.each([
    { resultType: 'task', task: { taskId: 't' } },
    { content: [{ type: 'acme/block', size: 1 }], isError: 'maybe' },
  ])('request() returns the result %j unchanged', async (result) => {
    const connection = await connectForTest(createMockTarget(era));
    const output = formatLine({ id: 'ID', result });
    expect(await connection.request('tools/call', { name: 'raw', arguments: { output } })).toEqual(result);
    await expect(connection.callTool('raw', { output })).rejects.toMatchObject({ code: -32603 });
  });

  test('request() does not round a large integer', async () => {
    const connection = await connectForTest(createMockTarget(era));
    const output = '{"jsonrpc":"2.0","id":ID,"result":{"rowId":9007199254740993}}\n';
    const { rowId } = await connection.request('tools/call', { name: 'raw', arguments: { output } });
    expect(rowId).toBeInstanceOf(LargeInteger);
    expect(String(rowId)).toBe('9007199254740993');
  });

  test('a response or progress for a request that is not pending causes no warning', async () => {
    const connection = await connectForTest(createMockTarget(era));
    const output = [
      { id: 999, result: {} },
      { method: 'notifications/progress', params: { progressToken: 999, progress: 1 } },
      { id: 'ID', result: TEXT_RESULT },
      { id: 'ID', result: TEXT_RESULT },
    ]
      .map(formatLine)
      .join('');
    expect(await callText(connection, 'raw', { output })).toBe('ok');
    await connection.ping();
    expect(connection.warnings).toEqual([]);
  });

  test('a response whose numeric id is a string is accepted', async () => {
    const connection = await connectForTest(createMockTarget(era));
    const output = `{"jsonrpc":"2.0","id":"ID","result":${JSON.stringify(TEXT_RESULT)}}\n`;
    expect(await callText(connection, 'raw', { output })).toBe('ok');
  });

  test('progress reaches the onprogress of connection.client, and an onProgress that throws is a warning', async () => {
    const connection = await connectForTest(createMockTarget(era));
    const onprogress = vi.fn();
    await connection.client.callTool({ name: 'slow', arguments: { steps: 2, ms: 1 } }, { onprogress });
    expect(onprogress.mock.calls).toEqual([[{ progress: 1 }], [{ progress: 2 }]]);
    const onProgress = () => {
      throw new Error('oops');
    };
    expect(await callText(connection, 'slow', { steps: 1, ms: 1 }, { onProgress })).toBe('done');
    expect(connection.warnings).toEqual(['onProgress threw: oops']);
  });
});

test('a tool with an invalid x-mcp-header is listed unchanged if the transport is not HTTP', async () => {
  const properties = { a: { type: 'string', 'x-mcp-header': 'Not valid' } };
  const tools = [{ name: 'tagged', inputSchema: { type: 'object', properties } }];
  const connection = await connectForTest(createListingServer(() => ({ tools })));
  expect(await connection.listTools()).toEqual(tools);
  expect(connection.warnings).toEqual([]);
});

test('concurrent lists with the same cursors succeed, and fail if the cursors loop', async () => {
  const nextCursors = { undefined: 'a', a: 'b' };
  const listTools = vi.fn(({ cursor }) => ({ tools: [], nextCursor: nextCursors[cursor] }));
  const connection = await connectForTest(createListingServer(listTools));
  expect(await Promise.all([connection.listTools(), connection.listTools()])).toEqual([[], []]);
  nextCursors.b = 'a';
  const failure = { reason: { message: expect.stringContaining('same cursor twice') } };
  expect(await Promise.allSettled([connection.listTools(), connection.listTools()])).toMatchObject([
    failure,
    failure,
  ]);
  expect(listTools.mock.calls.length).toBeLessThan(30);
});

test('a request with meta is sent even if its result is cached', async () => {
  const listTools = vi.fn(() => ({ tools: [], ttlMs: 60_000 }));
  const connection = await connectForTest(createListingServer(listTools));
  await connection.listTools();
  await connection.listTools();
  expect(listTools).toHaveBeenCalledOnce();
  await connection.listTools({ meta: { 'acme/key': 1 } });
  expect(listTools.mock.calls[1][0]._meta['acme/key']).toBe(1);
});

test('a result is validated against the outputSchema of a listed tool', async () => {
  const outputSchema = { type: 'object', required: ['count'] };
  const tools = [{ name: 'typed', inputSchema: { type: 'object' }, outputSchema }];
  const connection = await connectForTest(createListingServer(() => ({ tools })));
  await expect(connection.callTool('typed')).resolves.toMatchObject({ structuredContent: {} });
  await connection.listTools();
  await expect(connection.callTool('typed')).rejects.toThrow(/output schema.*count/);
});
