import { expect, test } from 'vitest';
import { createTestAgent, emitCall, emitText } from '../../test/scripted-provider.ts';
import { createAgent } from '../index.ts';

const USER = { role: 'user', text: 'sum?' };
const CALL = { role: 'assistant', text: '', calls: [{ id: 'c', name: 'add', arguments: { a: 2, b: 40 } }] };
const RESULT = { role: 'tool', callId: 'c', name: 'add', text: '42', isError: false };

test('a conversation continues from its JSON, with provider state and without reasoning text', async () => {
  const { agent } = await createTestAgent([
    [
      { type: 'reasoning', text: 'Hmm' },
      { type: 'provider-state', state: { signature: 's1' } },
      { type: 'tool-call', ...CALL.calls[0] },
    ],
    [...emitText('42'), { type: 'provider-state', state: { signature: 's2' } }],
  ]);
  expect((await Array.fromAsync(agent.stream('sum?')))[0]).toEqual({ type: 'reasoning', text: 'Hmm' });
  const expected = [
    USER,
    { ...CALL, providerState: { signature: 's1' } },
    RESULT,
    { role: 'assistant', text: '42', calls: [], providerState: { signature: 's2' } },
  ];
  agent.messages[1].calls[0].arguments.a = 0;
  expect(agent.messages).toStrictEqual(expected);
  const resumed = await createTestAgent([emitText('yes')], {
    messages: JSON.parse(JSON.stringify(agent.messages)),
  });
  await resumed.agent.ask('sure?');
  expect(resumed.requests[0].messages).toEqual([...expected, { role: 'user', text: 'sure?' }]);
  resumed.agent.clear();
  expect(resumed.agent.messages).toEqual([]);
});

test.each([
  [null, 'messages must be an array'],
  [[null], 'messages[0] must be an object'],
  [[{ role: 'system', text: 'x' }], 'messages[0].role must be "user", "assistant" or "tool"'],
  [[{ role: 'user', content: 'x' }], 'messages[0].text must be a string'],
  [
    [{ ...USER, images: [{ data: '?', mimeType: 'image/png' }] }],
    'messages[0].images[0] must have data in base64',
  ],
  [[CALL, RESULT], 'messages[0].role must be "user"'],
  [
    [USER, { ...CALL, calls: [{ id: 'c', name: 'add' }] }],
    'messages[1].calls[0].arguments must be an object',
  ],
  [[USER, CALL], 'a call that has no result'],
  [[USER, CALL, USER], 'messages[2] must be the result of a call'],
  [[USER, CALL, RESULT, RESULT], 'messages[3].callId matches no call'],
])('invalid messages are rejected: %j', (messages, message) => {
  expect(() => createAgent({ connection: {}, provider: {}, confirm: false, messages })).toThrow(message);
});

test.each([
  [
    { approved: false, reason: 'Use 3.' },
    'The user declined this call, so it did not run. Their reason: Use 3.',
  ],
  [{ approved: false }, 'The user declined this call, so it did not run.'],
])('confirm declines with %j', async (decision, text) => {
  const { agent, sentCalls } = await createTestAgent([emitCall('add', { a: 2, b: 40 }), emitText('ok')], {
    confirm: async () => decision,
  });
  await agent.ask('sum?');
  expect(agent.messages[2].text).toBe(text);
  expect(sentCalls).toEqual([]);
});
