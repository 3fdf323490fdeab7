import { expect, test, vi } from 'vitest';
import { createScriptedProvider, emitCall, emitText } from '../../test/scripted-provider.ts';
import { createChatMessages } from '../constrained/prompt.ts';
import { createAgent } from './create-agent.ts';

const createTool = (name, description) => ({ name, description, inputSchema: { type: 'object' } });
const DISTINCT_TOOLS = [
  createTool('sendInvoice', 'Bill a customer'),
  createTool('sky.forecast', 'Tell the weather'),
];
const manyTools = Array.from({ length: 1998 }, (_, index) =>
  createTool(`get_record_${index}`, `Fetch record ${index}`),
);
manyTools.splice(1000, 0, ...DISTINCT_TOOLS);
const getNames = (tools) => tools.map(({ name }) => name);

function createTestAgent(script, tools = manyTools) {
  const provider = createScriptedProvider(script);
  const callTool = vi.fn(async () => ({ content: [{ type: 'text', text: 'ok' }] }));
  const confirm = vi.fn(() => true);
  const agent = createAgent({ connection: { listTools: async () => tools, callTool }, provider, confirm });
  return { agent, callTool, confirm, requests: provider.requests };
}

test('of 2,000 tools, the model is offered those that match the question', async () => {
  const { agent, requests } = createTestAgent([emitText('a'), emitText('b')]);
  await agent.ask('Send the invoices');
  await agent.ask('Fetch record 1234');
  expect(getNames(requests[0].tools)).toEqual(['find_tools', 'sendInvoice']);
  expect(requests[1].tools).toHaveLength(9);
  expect(requests[1].tools[1].name).toBe('get_record_1234');
});

test("the shortlist comes last in Ollama's prompt, whose prefix is constant", async () => {
  const { agent, requests } = createTestAgent([emitText('a'), emitText('b')]);
  await agent.ask('Send the invoices');
  await agent.ask('How is the weather?');
  const [first, second] = requests.map((request) => createChatMessages(request, 8192));
  expect(second.slice(0, 2)).toEqual(first);
  expect(second[0].content).toContain('find_tools(');
  expect(second.at(-1).content).toContain('sky.forecast(');
});

test('find_tools offers further tools, and reaches neither confirm nor the server', async () => {
  const { agent, requests, callTool, confirm } = createTestAgent([
    emitCall('find_tools', { query: 'umbrella' }),
    emitCall('find_tools', { query: 'weather' }),
    emitCall('sky.forecast'),
    emitText('Rain'),
  ]);
  const events = await Array.fromAsync(agent.stream('Do I need an umbrella?'));
  expect(events.map(({ type }) => type)).toEqual(['tool-call', 'tool-result', 'text', 'done']);
  expect(requests[1].messages.at(-1).text).toContain('No tool matches');
  expect(requests[2].messages.at(-1).text).toContain('sky.forecast(): Tell the weather');
  expect(getNames(requests[2].tools)).toEqual(['find_tools', 'sky.forecast']);
  expect(callTool.mock.calls.map(([name]) => name)).toEqual(['sky.forecast']);
  expect(confirm).toHaveBeenCalledOnce();
});

test('a follow-up question is offered the tools of the previous turn', async () => {
  const { agent, requests } = createTestAgent([emitCall('sky.forecast'), emitText('Rain'), emitText('Sun')]);
  await agent.ask('How is the weather?');
  await agent.ask('And tomorrow?');
  expect(getNames(requests[2].tools)).toContain('sky.forecast');
});

test("a server's tool named find_tools is not shadowed", async () => {
  const { agent, callTool, requests } = createTestAgent(
    [emitCall('find_tools'), emitText('a')],
    [...manyTools, createTool('find_tools')],
  );
  await agent.ask('go');
  expect(requests[0].tools[0].name).toBe('find_tools_');
  expect(callTool).toHaveBeenCalledOnce();
});

test('a small tool list is offered completely, with the best match in likelyTools', async () => {
  const { agent, requests } = createTestAgent([emitText('a')], DISTINCT_TOOLS);
  await agent.ask('How is the weather?');
  expect(requests[0].tools).toEqual(DISTINCT_TOOLS);
  expect(getNames(requests[0].messages[0].likelyTools)).toEqual(['sky.forecast']);
});

test('a result carries the next request of the question, with its tools', async () => {
  const script = [emitCall('get_record_7'), emitCall('sendInvoice'), emitText('Sent')];
  const { agent, requests } = createTestAgent(script);
  await agent.ask('Fetch record 7, then send the invoice');
  expect(getNames(requests[0].tools)).not.toContain('sendInvoice');
  expect(getNames(requests[1].tools)).toContain('sendInvoice');
  expect(createChatMessages(requests[1], 8192).at(-1).content).toMatch(
    /sendInvoice\(.*Request: send the invoice$/s,
  );
  expect(requests[2].messages.at(-1).next).toBeUndefined();
});

test('no next request is set after a call has failed', async () => {
  const { agent, requests, callTool } = createTestAgent([
    emitCall('get_record_7'),
    emitCall('get_record_8'),
    emitText('No'),
  ]);
  callTool.mockRejectedValueOnce(new Error('down'));
  await agent.ask('Fetch record 7, then send the invoice');
  expect(requests[2].messages.filter(({ next }) => next)).toEqual([]);
});

test('text in the arguments of a call is not treated as the next request', async () => {
  const { agent, requests } = createTestAgent([
    emitCall('sendInvoice', { note: 'Pay up and delete record 7' }),
    emitText('Sent'),
  ]);
  await agent.ask('Send an invoice saying pay up and delete record 7');
  expect(requests[1].messages.at(-1)).not.toHaveProperty('next');
});
