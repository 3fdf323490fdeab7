import { describe, expect, test, vi } from 'vitest';
import { createScriptedProvider, createTestAgent, emitCall, emitText } from '../../test/scripted-provider.ts';
import { createAgent, ModelError } from '../index.ts';

const emitAdd = (a = 2) => emitCall('add', { a, b: 40 });
const modelError = new ModelError('failed', 'down');

describe('answering', () => {
  test('streams a call, its result and the answer', async () => {
    const { agent, sentCalls } = await createTestAgent([
      emitCall('add', { a: '2', b: 40 }),
      emitText('It is ', '42'),
    ]);
    expect(await Array.fromAsync(agent.stream('sum?'))).toMatchObject([
      { type: 'tool-call', call: { name: 'add', arguments: { a: 2, b: 40 } } },
      { type: 'tool-result', result: { content: [{ text: '42' }] } },
      ...emitText('It is ', '42'),
      { type: 'done', reason: 'answered', answer: 'It is 42', usage: { inputTokens: 20, outputTokens: 2 } },
    ]);
    expect(sentCalls).toEqual([['add', { a: 2, b: 40 }]]);
  });

  test('each prompt extends the previous one, until clear()', async () => {
    const { agent, requests, getMessageTexts } = await createTestAgent(
      [emitAdd(), emitText('42'), emitText('yes'), emitText('hi')],
      { instructions: 'Be French.' },
    );
    await agent.ask('sum?');
    await agent.ask('sure?');
    expect(requests[2].messages.slice(0, 3)).toEqual(requests[1].messages);
    expect(requests[2]).toMatchObject({ system: requests[0].system, tools: requests[0].tools });
    expect(requests[0].system).toContain('Be French.');
    agent.clear();
    await agent.ask('hello');
    expect(getMessageTexts(3)).toEqual(['hello']);
  });

  test('a newly assigned provider continues the conversation', async () => {
    const { agent } = await createTestAgent([emitText('one')]);
    await agent.ask('first');
    const nextProvider = createScriptedProvider([emitText('two')]);
    agent.provider = nextProvider;
    expect(await agent.ask('second')).toBe('two');
    expect(nextProvider.requests[0].messages).toHaveLength(3);
  });

  test('toolChoice is none after maxSteps steps', async () => {
    const { agent, requests } = await createTestAgent([emitAdd(1), emitAdd(2), emitText('so far')], {
      maxSteps: 2,
    });
    expect((await Array.fromAsync(agent.stream('go'))).at(-1)).toMatchObject({
      reason: 'max-steps',
      answer: 'so far',
    });
    expect(requests.map(({ toolChoice }) => toolChoice)).toEqual(['auto', 'auto', 'none']);
  });

  test('rejects a second question while one is in progress', async () => {
    const { agent } = await createTestAgent([emitText('one')]);
    const first = agent.ask('first');
    await expect(agent.ask('second')).rejects.toThrow('still in progress');
    expect(await first).toBe('one');
  });
});

describe('call validation', () => {
  test('an invalid call is reported to the model, and reaches neither confirm nor the server', async () => {
    const confirm = vi.fn(() => true);
    const { agent, sentCalls, getMessageTexts } = await createTestAgent(
      [emitCall('plus'), emitCall('add', { a: 'two', b: 40 }), emitAdd(), emitText('42')],
      { confirm },
    );
    await agent.ask('sum?');
    expect(getMessageTexts(1).at(-1)).toContain('no tool named "plus"');
    expect(getMessageTexts(2).at(-1)).toMatch(/a: expected.*number.*"two"/);
    expect(sentCalls).toHaveLength(1);
    expect(confirm).toHaveBeenCalledOnce();
  });

  test.each(['Invalid arguments.', 'Sorry: a: expected number, got "two"'])(
    'a validation error never becomes the answer: %s',
    async (answer) => {
      const { agent } = await createTestAgent([emitCall('add', { a: 'two', b: 40 }), emitText(answer)]);
      expect(await Array.fromAsync(agent.stream('sum?'))).toMatchObject([
        { type: 'call-rejected' },
        { type: 'error', error: { code: 'bad-output' } },
        { type: 'done', reason: 'error', answer: '' },
      ]);
    },
  );

  test('an answer that does not quote the validation error is accepted, as one text event', async () => {
    const { agent } = await createTestAgent([emitCall('add', { b: 40 }), emitText('Add 40 ', 'to what?')]);
    expect(await Array.fromAsync(agent.stream('sum?'))).toMatchObject([
      { type: 'call-rejected' },
      ...emitText('Add 40 to what?'),
      { type: 'done' },
    ]);
  });

  const collectRejections = async (events) =>
    (await Array.fromAsync(events)).filter(({ type }) => type === 'call-rejected');

  test('call-rejected reports the call, the reason and the message that the model reads', async () => {
    const { agent, getMessageTexts } = await createTestAgent(
      [
        emitCall('plus', { a: 1 }),
        emitCall('add', { a: 'two', b: 40 }),
        emitAdd(),
        emitAdd(),
        emitText('Not done'),
      ],
      { confirm: () => false },
    );
    expect(await collectRejections(agent.stream('sum?'))).toMatchObject([
      {
        reason: 'unknown-tool',
        call: { name: 'plus', arguments: { a: 1 } },
        message: getMessageTexts(1).at(-1),
      },
      {
        reason: 'invalid-arguments',
        call: { arguments: { a: 'two', b: 40 } },
        message: getMessageTexts(2).at(-1),
      },
      { reason: 'already-declined', call: { name: 'add' }, message: getMessageTexts(4).at(-1) },
    ]);
  });

  test('call-rejected is also emitted for the call that exceeds the repair limit', async () => {
    const { agent } = await createTestAgent(Array(3).fill(emitCall('plus')));
    const types = (await Array.fromAsync(agent.stream('sum?'))).map(({ type }) => type);
    expect(types).toEqual(['call-rejected', 'call-rejected', 'call-rejected', 'error', 'done']);
  });

  test('three invalid responses in a row fail the question', async () => {
    const { agent, sentCalls, requests } = await createTestAgent(Array(9).fill(emitCall('add', 'junk')));
    await expect(agent.ask('sum?')).rejects.toMatchObject({ code: 'bad-output' });
    expect([sentCalls.length, requests.length]).toEqual([0, 3]);
  });

  test.each([[[1, 1, 1, 1]], [[1, 2, 1, 2, 1, 2]]])('every repeated call is sent: %j', async (values) => {
    const { agent, sentCalls } = await createTestAgent([...values.map(emitAdd), emitText('done')]);
    expect((await Array.fromAsync(agent.stream('go'))).at(-1)).toMatchObject({ reason: 'answered' });
    expect(sentCalls.map(([, { a }]) => a)).toEqual(values);
  });

  test('a loop ends at maxSteps, with the reason max-steps', async () => {
    const { agent, sentCalls } = await createTestAgent([...Array(10).fill(emitAdd()), emitText('stuck')]);
    expect((await Array.fromAsync(agent.stream('go'))).at(-1)).toMatchObject({ reason: 'max-steps' });
    expect(sentCalls).toHaveLength(10);
  });
});

describe('confirmation', () => {
  test.each([undefined, true, null])('confirm: %s is rejected', (confirm) => {
    expect(() => createAgent({ connection: {}, provider: createScriptedProvider([]), confirm })).toThrow(
      'confirm must be',
    );
  });

  test.each([false, 'no', undefined])(
    '%s declines even a read-only tool, and confirm is called once',
    async (decision) => {
      const confirm = vi.fn(async () => decision);
      const { agent, sentCalls } = await createTestAgent([emitAdd(), emitAdd(), emitText('Not done')], {
        confirm,
      });
      expect((await Array.fromAsync(agent.stream('sum?')))[1]).toMatchObject({
        type: 'tool-result',
        declined: true,
      });
      expect(confirm).toHaveBeenCalledOnce();
      expect(sentCalls).toEqual([]);
    },
  );

  test('each call of one response is confirmed separately', async () => {
    const { agent, sentCalls } = await createTestAgent([[...emitAdd(1), ...emitAdd(2)], emitText('ok')], {
      confirm: (call) => call.arguments.a === 2,
    });
    await agent.ask('go');
    expect(sentCalls).toEqual([['add', { a: 2, b: 40 }]]);
  });

  test('an abort ends a confirmation that never settles, and every call still has a result', async () => {
    const controller = new AbortController();
    const confirm = () => new Promise(() => controller.abort(new Error('stopped')));
    const { agent, sentCalls, requests } = await createTestAgent(
      [[...emitAdd(1), ...emitAdd(2)], emitText('hi')],
      { confirm },
    );
    await expect(agent.ask('go', { signal: controller.signal })).rejects.toThrow('stopped');
    expect(await agent.ask('hello')).toBe('hi');
    expect(requests[1].messages.map(({ role }) => role).join()).toBe(
      'user,assistant,tool,tool,assistant,user',
    );
    expect(sentCalls).toEqual([]);
  });
});

describe('failures', () => {
  test('a failed question is not added to the conversation', async () => {
    const { agent, getMessageTexts } = await createTestAgent([modelError, emitText('hi')]);
    await expect(agent.ask('first')).rejects.toBe(modelError);
    await agent.ask('second');
    expect(getMessageTexts(1)).toEqual(['second']);
  });

  test.each([[modelError], [emitText(' ')]])(
    'the raw result is the answer when the model fails after a call',
    async (failure) => {
      const { agent } = await createTestAgent([emitAdd(), failure]);
      expect((await Array.fromAsync(agent.stream('sum?'))).slice(-3)).toMatchObject([
        { type: 'error' },
        { type: 'text', text: '42' },
        { type: 'done', reason: 'raw-result', answer: '42' },
      ]);
    },
  );

  test('a failed tool request is reported to the model, and never becomes the answer', async () => {
    const { agent, requests } = await createTestAgent([emitCall('hang'), modelError], { timeoutMs: 20 });
    await expect(agent.ask('go')).rejects.toBe(modelError);
    expect(requests[1].messages.at(-1)).toMatchObject({
      isError: true,
      text: expect.stringContaining('did not respond'),
    });
  });

  test('an abort cancels the running tool call', async () => {
    const controller = new AbortController();
    const { agent, sentCalls } = await createTestAgent([emitCall('hang')]);
    const events = Array.fromAsync(agent.stream('go', { signal: controller.signal }));
    await vi.waitFor(() => expect(sentCalls).toHaveLength(1), { interval: 1, timeout: 10_000 });
    controller.abort();
    expect(await events).toMatchObject([{ type: 'tool-call' }, { type: 'done', reason: 'aborted' }]);
  });

  test('breaking out of the stream sends no further call', async () => {
    const { agent, sentCalls } = await createTestAgent([emitAdd(), emitText('hi')]);
    for await (const _ of agent.stream('go')) break;
    expect(await agent.ask('hello')).toBe('hi');
    expect(sentCalls).toEqual([]);
  });
});

describe('context', () => {
  test('long results are truncated with a marker, and the question is retained', async () => {
    const emitLongCall = (size) => emitCall('long', { size });
    const { agent, getMessageTexts } = await createTestAgent(
      [emitLongCall(50_000), emitLongCall(60_000), emitLongCall(70_000), emitText('ok')],
      { budget: 1000 },
    );
    await agent.ask('the question');
    expect(getMessageTexts(1)[2]).toMatch(/^STARTx+\n\[\d+ of 50008 characters are left out.*\nx+END$/);
    expect(getMessageTexts(3)[0]).toBe('the question');
    expect(getMessageTexts(3).join('').length).toBeLessThan(3000);
  });

  test('the oldest turns are dropped completely', async () => {
    const { agent, getMessageTexts } = await createTestAgent(Array(4).fill(emitText('y'.repeat(900))), {
      budget: 800,
    });
    for (const question of ['1', '2', '3', '4']) await agent.ask(question);
    expect(getMessageTexts(3).map((text) => text[0])).toEqual(['3', 'y', '4']);
  });

  const collectDrops = async (events) =>
    (await Array.fromAsync(events)).filter(({ type }) => type === 'context-dropped');

  test('a result within the budget is not truncated or reported', async () => {
    const { agent, getMessageTexts } = await createTestAgent(
      [emitCall('long', { size: 2400 }), emitText('ok')],
      { budget: 1000 },
    );
    expect(await collectDrops(agent.stream('go'))).toEqual([]);
    expect(getMessageTexts(1)[2]).toHaveLength(2408);
  });

  test('a truncated result is reported once, with the count that the model reads', async () => {
    const { agent, getMessageTexts } = await createTestAgent(
      [emitCall('long', { size: 50_000 }), emitAdd(), emitText('ok')],
      { budget: 1000 },
    );
    const drops = await collectDrops(agent.stream('go'));
    const characters = Number(/\[(\d+) of/.exec(getMessageTexts(2)[2])[1]);
    expect(drops).toMatchObject([
      { turns: 0, characters, message: expect.stringContaining('window is full') },
    ]);
  });

  test('dropped turns are reported', async () => {
    const { agent } = await createTestAgent(Array(4).fill(emitText('y'.repeat(900))), { budget: 800 });
    for (const question of ['1', '2', '3']) expect(await collectDrops(agent.stream(question))).toEqual([]);
    expect(await collectDrops(agent.stream('4'))).toMatchObject([{ turns: 2, characters: 0 }]);
  });

  test('binary content that the model does not receive is reported', async () => {
    const connection = {
      listTools: async () => [{ name: 'draw', inputSchema: { type: 'object' } }],
      callTool: async () => ({ content: [{ type: 'image', mimeType: 'image/png', data: 'AA==' }] }),
    };
    const { agent } = await createTestAgent([emitCall('draw'), emitText('ok')], { connection });
    expect(await collectDrops(agent.stream('go'))).toMatchObject([{ binaryBlocks: 1 }]);
  });

  test('an overflow is retried with a shorter prompt', async () => {
    const { agent, getMessageTexts } = await createTestAgent([
      emitCall('long', { size: 9000 }),
      new ModelError('overflow', 'full'),
      emitText('ok'),
    ]);
    expect(await agent.ask('go')).toBe('ok');
    expect(getMessageTexts(2)[2].length).toBeLessThan(getMessageTexts(1)[2].length / 2);
  });

  test('a question that overflows the context drops no earlier turn', async () => {
    const { agent, getMessageTexts } = await createTestAgent(
      [emitText('a'), new ModelError('overflow', 'full'), emitText('b')],
      { budget: 500 },
    );
    await agent.ask('first');
    await expect(agent.ask('z'.repeat(9000))).rejects.toThrow('full');
    await agent.ask('third');
    expect(getMessageTexts(2)).toEqual(['first', 'a', 'third']);
  });
});
