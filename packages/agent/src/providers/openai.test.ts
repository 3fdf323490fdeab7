import { expect, test } from 'vitest';
import { createChunk, getRequestBody, respondWithEvents, startMockApi } from '../../test/mock-api.ts';
import { ADD, createRequest, getCalls } from '../../test/requests.ts';
import { toSafeName } from './native-tools.ts';
import { openai } from './openai.ts';

const SAFE_NAME = toSafeName(ADD.name);
const createCallChunk = (index, id, name, json) =>
  createChunk({ tool_calls: [{ index, id, function: { name, arguments: json } }] });
const FINAL_CHUNK = createChunk({}, 'tool_calls');

async function generate(...chunks) {
  const { baseUrl } = await startMockApi(respondWithEvents(...chunks));
  return Array.fromAsync(openai({ baseUrl, model: 'm', apiKey: '' }).generate(createRequest()));
}

test('a request names calls and tools by their safe names', async () => {
  const messages = [
    { role: 'assistant', text: '', calls: [{ id: '1', name: ADD.name, arguments: { a: 1 } }] },
    { role: 'tool', callId: '1', name: ADD.name, text: 'No b', isError: true },
  ];
  expect(await getRequestBody(openai, createRequest({ messages, toolChoice: 'none' }))).toMatchObject({
    messages: [
      { role: 'system', content: 'Be good.' },
      { role: 'assistant', tool_calls: [{ id: '1', function: { name: SAFE_NAME, arguments: '{"a":1}' } }] },
      { role: 'tool', tool_call_id: '1', content: 'Failed: No b' },
    ],
    tools: [{ type: 'function', function: { name: SAFE_NAME, parameters: ADD.inputSchema } }],
    tool_choice: 'none',
  });
  expect(Object.keys(await getRequestBody(openai, createRequest({ tools: [] })))).toEqual([
    'model',
    'stream',
    'stream_options',
    'messages',
  ]);
});

test('interleaved fragments are merged', async () => {
  const events = await generate(
    createCallChunk(0, 'x', SAFE_NAME.slice(0, 3), ''),
    createCallChunk(1, 'y', 'other', '{"broken'),
    createCallChunk(0, null, SAFE_NAME.slice(3), '{"a":'),
    createCallChunk(0, null, null, '1}'),
    FINAL_CHUNK,
    { choices: [], usage: { prompt_tokens: 7, completion_tokens: 3 } },
  );
  expect(events).toEqual([
    { type: 'usage', usage: { inputTokens: 7, outputTokens: 3 } },
    { type: 'tool-call', id: 'x', name: ADD.name, arguments: { a: 1 } },
    { type: 'tool-call', id: 'y', name: 'other', arguments: '{"broken' },
  ]);
});

test('calls that share an index are distinguished by id', async () => {
  const events = await generate(
    createCallChunk(0, 'x', 'f', '{"a"'),
    createCallChunk(0, 'x', 'f', ':1}'),
    createCallChunk(0, 'y', 'f', ''),
    FINAL_CHUNK,
  );
  expect(getCalls(events).map((call) => [call.name, call.arguments])).toEqual([
    ['f', { a: 1 }],
    ['f', {}],
  ]);
});

test.each([
  [null, 'ended prematurely'],
  ['length', 'output token limit'],
  ['content_filter', 'declined'],
])('a response with finish_reason %s throws and yields no call', async (reason, message) => {
  await expect(generate(createCallChunk(0, 'x', SAFE_NAME, ''), createChunk({}, reason))).rejects.toThrow(
    message,
  );
});
