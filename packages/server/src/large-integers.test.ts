import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { createRequest, openSession, sendStateless, startTestServer } from '../test/http-client.ts';
import { connectRawClient, getText } from '../test/raw-client.ts';
import { tool } from './index.ts';

const ID = '1234567890123456789';

async function callWith(params, args, options = undefined) {
  const run = vi.fn((received) => received);
  const { url } = await startTestServer({}, { tools: [tool('take', 'Take', params, run, options)] });
  const response = await sendStateless(url, 'tools/call', { name: 'take', arguments: args });
  return { run, text: getText(await response.json()) };
}

test.each([
  ['an integer', { id: 'integer' }, { id: JSON.rawJSON(ID) }, 'id'],
  ['a number', { id: 'number' }, { id: JSON.rawJSON(`${ID}.0`) }, 'id'],
  ['text for an integer', { id: 'integer' }, { id: ID }, 'id'],
  ['an object of any shape', { data: 'object' }, { data: { ids: [1, JSON.rawJSON(ID)] } }, 'data.ids[1]'],
  ['an array of any items', { ids: 'array' }, { ids: [JSON.rawJSON(ID)] }, 'ids[0]'],
  ['a Zod number', z.object({ id: z.number() }), { id: JSON.rawJSON(ID) }, 'id'],
  ['a Zod unknown', z.object({ id: z.unknown() }), { id: JSON.rawJSON(ID) }, 'id'],
])('an integer beyond 2^53 is rejected as %s', async (_, params, args, path) => {
  const { run, text } = await callWith(params, args);
  expect(text).toContain(`${path}: the integer ${ID} is beyond 2^53`);
  expect(run).not.toHaveBeenCalled();
});

test.each([2 ** 53 - 1, 1e20, -6.022e20, 6.02214076e23, 0.1])(
  'the number %d reaches the tool',
  async (value) => {
    const { run } = await callWith({ value: 'number' }, { value });
    expect(run.mock.calls[0][0]).toEqual({ value });
  },
);

test("an integer that a transport's own parser has rounded is rejected", async () => {
  const run = vi.fn();
  const client = await connectRawClient({ tools: [tool('take', 'Take', { id: 'integer' }, run)] });
  expect(getText(await client.callTool('take', JSON.parse('{"id":9007199254740993}')))).toContain(
    'beyond 2^53',
  );
  expect(run).not.toHaveBeenCalled();
});

test('a request id and raw JSON in a structured result keep every digit', async () => {
  const getId = tool('get', 'Get', {}, () => ({ id: JSON.rawJSON(ID) }), { outputSchema: { id: 'integer' } });
  const { url } = await startTestServer({}, { tools: [getId] });
  const response = await (await openSession(url)).post(
    createRequest('tools/call', { name: 'get' }, JSON.rawJSON(ID)),
  );
  const body = response.readEvents();
  await body.ended;
  expect(body.getRawText()).toContain(`"id":${ID},"result"`);
  expect(body.getRawText()).toContain(`"structuredContent":{"id":${ID}}`);
});
