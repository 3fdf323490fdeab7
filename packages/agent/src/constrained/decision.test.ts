import { expect, test } from 'vitest';
import { emitCall, emitText } from '../../test/scripted-provider.ts';
import { generateDecision } from './decision.ts';

const createTool = (name, description, parameter) => ({
  name,
  description,
  inputSchema: { type: 'object', properties: { [parameter]: { type: 'string' } }, required: [parameter] },
});
const forecast = createTool('forecast', 'Tell the weather in a city', 'city');
const play = createTool('play', 'Play a track', 'title');
const osloCall = emitCall('forecast', { city: 'Oslo' });

/** The first token of a response that is a call with this `probability`. The text after it must not be consumed. */
function createOpening(probability) {
  const alternatives = [
    { token: '{"tool', logprob: Math.log(probability) },
    { token: '{"reply', logprob: Math.log(1 - probability) },
  ].sort((a, b) => b.logprob - a.logprob);
  return [
    { type: 'tokens', tokens: [{ ...alternatives[0], top_logprobs: alternatives }] },
    ...emitText('unreachable'),
  ];
}

async function runDecision(message, ...responses) {
  const chatRequests = [];
  const messages = [typeof message === 'string' ? { role: 'user', text: message } : message];
  const chat = async function* (format, { topLogprobs } = {}) {
    const offered = (format.anyOf ?? [format]).map(({ properties }) => properties.tool?.const ?? 'reply');
    yield* responses[chatRequests.push({ offered, topLogprobs }) - 1];
  };
  const events = await Array.fromAsync(
    generateDecision(
      {
        system: '',
        tools: [forecast, play, ...(message.likelyTools?.filter((tool) => tool !== forecast) ?? [])],
        messages,
        toolChoice: 'auto',
      },
      chat,
    ),
  );
  return { chatRequests, events };
}

const withForecastHint = (text) => ({ role: 'user', text, likelyTools: [forecast] });

test('without logprobs, the first response is used', async () => {
  const { chatRequests, events } = await runDecision('Who wrote Emma?', osloCall);
  expect([chatRequests.length, events]).toEqual([1, osloCall]);
});

test('a confident call is accepted without scoring, and generated without logprobs', async () => {
  const { chatRequests, events } = await runDecision('Who wrote Emma?', createOpening(0.9999), osloCall);
  expect(events).toEqual(osloCall);
  expect(chatRequests[1]).toEqual({ offered: ['forecast', 'play'], topLogprobs: undefined });
});

test('a confident reply is accepted even though a tool matches', async () => {
  const { chatRequests, events } = await runDecision(
    withForecastHint('The weather in Oslo'),
    createOpening(0.01),
    emitText('No.'),
  );
  expect(events).toEqual(emitText('No.'));
  expect(chatRequests[1]).toEqual({ offered: ['reply'], topLogprobs: undefined });
});

test('an uncertain call is accepted if its arguments occur in the conversation', async () => {
  expect((await runDecision('Is it cold in Oslo?', createOpening(0.6), osloCall)).events).toEqual(osloCall);
});

test('an uncertain call with invented arguments is replaced by a reply', async () => {
  const { chatRequests, events } = await runDecision(
    'Who wrote Emma?',
    createOpening(0.6),
    osloCall,
    emitText('Jane Austen'),
  );
  expect([chatRequests[2].offered, events]).toEqual([['reply'], emitText('Jane Austen')]);
});

test('an uncertain reply is replaced by a call only if a tool matches', async () => {
  expect(
    (await runDecision(withForecastHint('The weather in Oslo'), createOpening(0.4), osloCall)).events,
  ).toEqual(osloCall);
  expect(
    (await runDecision('Is Oslo old?', createOpening(0.4), emitText('Yes'))).chatRequests[1].offered,
  ).toEqual(['reply']);
});

test('a call to an unrelated tool is compared with a call to a matching tool', async () => {
  const unrelatedCall = emitCall('play', { title: 'Oslo' });
  const { chatRequests, events } = await runDecision(
    withForecastHint('The weather in Oslo'),
    createOpening(0.6),
    unrelatedCall,
    osloCall,
  );
  expect([chatRequests[2].offered, events]).toEqual([['forecast'], osloCall]);
});

test('a step after a result is not scored, unless the result has a next request', async () => {
  const result = { role: 'tool', name: 'play', text: 'Oslo' };
  expect((await runDecision(result, emitText('Done'))).chatRequests).toEqual([
    { offered: ['forecast', 'play', 'reply'], topLogprobs: undefined },
  ]);
  const next = { text: 'show the weather there', likelyTools: [forecast] };
  expect((await runDecision({ ...result, next }, createOpening(0.4), osloCall)).events).toEqual(osloCall);
});

test('of two acceptable calls, the one that covers more terms of the request is chosen', async () => {
  const history = createTool('forecast_history', 'Tell the weather in a city last winter', 'city');
  const historyCall = emitCall(history.name, { city: 'Oslo' });
  const message = {
    role: 'user',
    text: 'The forecast in Oslo last winter',
    likelyTools: [forecast, history],
  };
  expect((await runDecision(message, createOpening(0.6), osloCall, historyCall)).events).toEqual(historyCall);
});

const wipe = createTool('wipe', 'Delete the weather of a city', 'city');
const wipeCall = emitCall('wipe', { city: 'Oslo' });

test('an uncertain reply is replaced by a destructive call only for an imperative request', async () => {
  const decideOn = (text) =>
    runDecision(
      { role: 'user', text, likelyTools: [wipe] },
      createOpening(0.4),
      wipeCall,
      emitText('Nothing'),
    );
  expect((await decideOn('Delete the weather of Oslo')).events).toEqual(wipeCall);
  expect((await decideOn('What if I delete the weather of Oslo?')).events).toEqual(emitText('Nothing'));
});

test('an acceptable call is not replaced by a destructive one', async () => {
  const message = { role: 'user', text: 'Delete the weather of Oslo', likelyTools: [wipe] };
  expect((await runDecision(message, createOpening(0.6), osloCall, wipeCall)).events).toEqual(osloCall);
});

test('an uncertain call that enters a generation loop is replaced by a reply', async () => {
  const cycle = { type: 'tokens', tokens: ['"', 'Oslo', '", '].map((token) => ({ token, logprob: 0 })) };
  const decideOn = (cycleCount) =>
    runDecision(
      'Is it cold in Oslo?',
      createOpening(0.6),
      [...Array(cycleCount).fill(cycle), ...osloCall],
      emitText('Maybe'),
    );
  expect([(await decideOn(10)).events, (await decideOn(40)).events]).toEqual([osloCall, emitText('Maybe')]);
});

test.each([
  ['Delete the top-level duplicate of backup/config.json', 'Delete a file', { path: 'config.json' }],
  ['Create a repo notes that only I can see', 'Create a repo', { path: 'notes', private: true }],
  ['Create a repo notes in Germany', 'Create a repo', { path: 'notes', zone: 'Europe/Berlin' }],
  ['Create a repo notes with a wiki', 'Create a repo', { path: 'notes', features: ['wiki', 'issues'] }],
])('an uncertain call keeps the arguments that the model generated: %s', async (text, description, args) => {
  const tool = createTool('act', description, 'path');
  Object.assign(tool.inputSchema.properties, {
    private: { type: 'boolean' },
    zone: { type: 'string' },
    features: { type: 'array', items: { enum: ['wiki', 'issues'] } },
  });
  const argumentTokens = Object.entries(args).map(([name, value], index) => ({
    token: `${index > 0 ? ', ' : ''}"${name}": ${JSON.stringify(value)}`,
    logprob: index > 0 ? -1 : 0,
  }));
  const tokens = [{ token: '{"arguments": {', logprob: 0 }, ...argumentTokens];
  const response = [{ type: 'tokens', tokens }, ...emitCall('act', args)];
  const { events } = await runDecision(
    { role: 'user', text, likelyTools: [tool] },
    createOpening(0.99),
    response,
  );
  expect(events).toEqual(emitCall('act', args));
});
