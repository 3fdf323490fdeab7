import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { startHttpServer } from '../../../test/http.ts';
import { createChunk, respondWithEvents, respondWithJson } from './mock-api.ts';

// Each API asserts its provider's documented rules. It calls the first tool after a question, and answers after a result.

/** Starts a loopback server that responds with the events of `api`, or with HTTP 400 if it throws. */
export async function startStrictApi(api) {
  const requests = [];
  const baseUrl = await startHttpServer((text, response, { url, headers }) => {
    const body = JSON.parse(text);
    requests.push({ url, headers, body, text });
    try {
      respondWithEvents(...api(body))(response);
    } catch (error) {
      respondWithJson(400, { error: { message: error.message } })(response);
    }
  });
  return { baseUrl, requests };
}

export const ARGUMENTS = '{"id":12345678901234567890}';

/** Chat Completions, with `delta` and `callFields` in each call's response. `validate` gets each message with calls. */
export const createChatApi =
  ({ delta = [], callFields = {}, validate = (_message) => {}, hasVision = true } = {}) =>
  ({ messages, tools }) => {
    for (const [index, message] of messages.entries()) {
      if (message.tool_calls) {
        assert.equal(
          messages[index + 1].tool_call_id,
          message.tool_calls[0].id,
          'A call needs its result next',
        );
        validate(message);
      }
      if (message.role === 'tool') assert(!message.content.includes('AAAA'), 'Base64 in a tool message');
      assert(
        hasVision || typeof message.content === 'string',
        'unknown variant `image_url`, expected `text`',
      );
    }
    if (messages.slice(-2).some(({ role }) => role === 'tool'))
      return [createChunk({ content: 'Done' }, 'stop')];
    const call = {
      id: `c${messages.length}`,
      function: { name: tools[0].function.name, arguments: ARGUMENTS },
      ...callFields,
    };
    return [...delta.map((fields) => createChunk(fields)), createChunk({ tool_calls: [call] }, 'tool_calls')];
  };

export function respondAsOpenAi({ input, tools, store, include, temperature }) {
  assert(store === false && include.includes('reasoning.encrypted_content'), 'Reasoning would be stored');
  assert(temperature === undefined, 'A reasoning model does not support temperature');
  assert(
    tools.every(({ strict }) => strict === false),
    'A strict schema needs additionalProperties: false',
  );
  for (const [index, item] of input.entries()) {
    assert(item.type !== 'item_reference', 'Items are not persisted when store is false');
    if (item.type === 'function_call')
      assert.equal(input[index - 1].encrypted_content, 'secret', 'No reasoning item');
  }
  const wrapItem = (item, deltas, finalFields) => [
    { type: 'response.output_item.added', output_index: item.type === 'reasoning' ? 0 : 1, item },
    ...deltas.map((delta) => ({ item_id: item.id, output_index: 0, summary_index: 0, ...delta })),
    {
      type: 'response.output_item.done',
      output_index: item.type === 'reasoning' ? 0 : 1,
      item: { ...item, ...finalFields },
    },
  ];
  const id = input.length;
  const call = {
    type: 'function_call',
    id: `fc_${id}`,
    call_id: `call_${id}`,
    name: tools[0].name,
    arguments: '',
  };
  const output =
    input.at(-1).type === 'function_call_output'
      ? wrapItem(
          { type: 'message', id: `msg_${id}` },
          [{ type: 'response.output_text.delta', delta: 'Done' }],
          {},
        )
      : [
          ...wrapItem(
            { type: 'reasoning', id: `rs_${id}` },
            [{ type: 'response.reasoning_summary_text.delta', delta: 'Hmm' }],
            { encrypted_content: 'secret' },
          ),
          ...wrapItem(call, [], { arguments: ARGUMENTS, status: 'completed' }),
        ];
  return [
    { type: 'response.created', response: { id: 'resp', created_at: 1, model: 'm', error: null } },
    ...output,
    { type: 'response.completed', response: { usage: { input_tokens: 7, output_tokens: 3 } } },
  ];
}

export function respondAsAnthropic({ system, tools, messages, max_tokens }) {
  const omitCacheControl = (key, value) => (key === 'cache_control' ? undefined : value);
  const sign = (length) =>
    hash('sha256', JSON.stringify([system, tools, messages.slice(0, length)], omitCacheControl));
  assert(max_tokens > 0, 'max_tokens is required');
  const keys = Object.keys(tools[0].input_schema.properties);
  for (const key of keys) assert.match(key, /^[\w.-]{1,64}$/);
  for (const [index, { content }] of messages.entries()) {
    for (const block of content) {
      if (block.type === 'thinking')
        assert.equal(block.signature, sign(index), 'Invalid signature in thinking block');
      if (block.type === 'text') assert(block.text.trim(), 'A text block must not be blank');
    }
  }
  const hasResult = messages.at(-1).content[0].type === 'tool_result';
  if (hasResult)
    assert.equal(messages.at(-2).content[0].type, 'thinking', 'A tool loop needs its thinking block');
  const wrapBlock = (index, content_block, ...deltas) => [
    { type: 'content_block_start', index, content_block },
    ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ];
  const toolUse = { type: 'tool_use', id: `toolu_${messages.length}`, name: tools[0].name, input: {} };
  const output = hasResult
    ? wrapBlock(0, { type: 'text', text: '' }, { type: 'text_delta', text: 'Done' })
    : [
        ...wrapBlock(
          0,
          { type: 'thinking', thinking: '' },
          { type: 'thinking_delta', thinking: 'Hmm' },
          { type: 'signature_delta', signature: sign(messages.length) },
        ),
        ...wrapBlock(1, toolUse, {
          type: 'input_json_delta',
          partial_json: ARGUMENTS.replace('id', keys[0]),
        }),
      ];
  return [
    { type: 'message_start', message: { usage: { input_tokens: 7 } } },
    ...output,
    {
      type: 'message_delta',
      delta: { stop_reason: hasResult ? 'end_turn' : 'tool_use' },
      usage: { output_tokens: 3 },
    },
    { type: 'message_stop' },
  ];
}
