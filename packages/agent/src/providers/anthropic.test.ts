import { expect, test } from 'vitest';
import { getRequestBody, respondWithEvents, startMockApi } from '../../test/mock-api.ts';
import { ADD, createRequest } from '../../test/requests.ts';
import { anthropic } from './anthropic.ts';
import { toSafeName } from './native-tools.ts';

const SAFE_NAME = toSafeName(ADD.name);
const createToolUse = (index, id) => ({
  type: 'content_block_start',
  index,
  content_block: { type: 'tool_use', id, name: SAFE_NAME, input: {} },
});
const createDelta = (index, fields) => ({ type: 'content_block_delta', index, delta: fields });
const createStopReason = (stop_reason) => ({
  type: 'message_delta',
  delta: { stop_reason },
  usage: { output_tokens: 3, input_tokens: null },
});
const STOP = { type: 'message_stop' };

async function generate(...events) {
  const { baseUrl } = await startMockApi(respondWithEvents(...events));
  return Array.fromAsync(anthropic({ baseUrl, model: 'm', apiKey: '' }).generate(createRequest()));
}

test('results share one user message, and no block is blank', async () => {
  const calls = ['a:1', 'b'].map((id) => ({ id, name: ADD.name, arguments: {} }));
  const results = calls.map(({ id }) => ({ role: 'tool', callId: id, text: 'x', isError: id === 'b' }));
  const messages = [{ role: 'user', text: 'hi' }, { role: 'assistant', text: '\n', calls }, ...results];
  expect(await getRequestBody(anthropic, createRequest({ messages }))).toMatchObject({
    system: [{ text: 'Be good.' }],
    messages: [
      { role: 'user', content: [{ type: 'text', text: 'hi' }] },
      { role: 'assistant', content: [{ type: 'tool_use', id: 'a_1', name: SAFE_NAME }, { id: 'b' }] },
      {
        role: 'user',
        content: [{ tool_use_id: 'a_1' }, { tool_use_id: 'b', is_error: true }],
      },
    ],
    tools: [{ name: SAFE_NAME, input_schema: ADD.inputSchema }],
    tool_choice: { type: 'auto' },
  });
});

test('text, calls and usage are parsed', async () => {
  const events = await generate(
    {
      type: 'message_start',
      message: { usage: { input_tokens: 5, cache_read_input_tokens: 2, output_tokens: 1 } },
    },
    { type: 'ping' },
    { type: 'content_block_start', index: 1, content_block: { type: 'text', text: '' } },
    createDelta(1, { type: 'text_delta', text: 'Adding.' }),
    { type: 'content_block_stop', index: 1 },
    createToolUse(2, 'x'),
    createDelta(2, { type: 'input_json_delta', partial_json: '{"a"' }),
    createDelta(2, { type: 'input_json_delta', partial_json: ':1}' }),
    { type: 'content_block_stop', index: 2 },
    createToolUse(3, 'y'),
    { type: 'content_block_stop', index: 3 },
    createStopReason('tool_use'),
    STOP,
  );
  expect(events).toEqual([
    { type: 'text', text: 'Adding.' },
    { type: 'usage', usage: { inputTokens: 7, outputTokens: 3 } },
    { type: 'tool-call', id: 'x', name: ADD.name, arguments: { a: 1 } },
    { type: 'tool-call', id: 'y', name: ADD.name, arguments: {} },
  ]);
});

test.each([
  ['ended prematurely', [createStopReason('tool_use')]],
  ['output token limit', [createStopReason('max_tokens'), STOP]],
  ['declined', [createStopReason('refusal'), STOP]],
])('a response yields no call when it fails with: %s', async (message, finalEvents) => {
  await expect(generate(createToolUse(0, 'x'), ...finalEvents)).rejects.toThrow(message);
});
