import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { connectRawClient, getText, STATELESS_REVISION } from '../../test/raw-client.ts';
import { prompt, tool } from '../index.ts';

const CAPABILITIES = { elicitation: {} };

/** The parameters of a retry that accepts every input request of `response`. */
const acceptAll = ({ result: { inputRequests, requestState } }) => ({
  requestState,
  inputResponses: Object.fromEntries(Object.keys(inputRequests).map((key) => [key, { action: 'accept' }])),
});

async function openCheckout(toolOptions = undefined, serverOptions = undefined) {
  const events = [];
  const run = async (_, { elicit, progress, signal }) => {
    events.push('charge');
    try {
      await elicit('Send a receipt?');
      progress(1);
      await elicit('Send a receipt?');
      return 'paid';
    } finally {
      events.push(signal.aborted ? 'aborted' : 'done');
    }
  };
  const tools = [tool('pay', 'Pay', {}, run, toolOptions)];
  return {
    events,
    client: await connectRawClient({ tools, ...serverOptions }, STATELESS_REVISION, CAPABILITIES),
  };
}

/** Suspends enough other calls to evict every earlier one. */
async function evictSuspendedCalls() {
  const ask = tool('ask', 'Ask', {}, (_, { elicit }) => elicit('Continue?'));
  const client = await connectRawClient({ tools: [ask] }, STATELESS_REVISION, CAPABILITIES);
  await Promise.all(Array.from({ length: 1000 }, () => client.callTool('ask')));
}

test('code before an input request runs once, as do middleware and finally blocks', async () => {
  const middleware = vi.fn((_, next) => next());
  const { events, client } = await openCheckout({}, { middleware: [middleware] });
  middleware.mockClear();
  const second = await client.callTool(
    'pay',
    {},
    { ...acceptAll(await client.callTool('pay')), _meta: { progressToken: 'retry' } },
  );
  expect(getText(await client.callTool('pay', {}, acceptAll(second)))).toBe('paid');
  expect(events).toEqual(['charge', 'done']);
  expect(middleware).toHaveBeenCalledOnce();
  expect(client.getNotifications('notifications/progress')).toEqual([
    { progressToken: 'retry', progress: 1 },
  ]);
});

test('a prompt is resumed too', async () => {
  const render = vi.fn(async (_, { elicit }) => (await elicit('Continue?')).action);
  const client = await connectRawClient(
    { prompts: [prompt('draft', 'Draft', {}, render)] },
    STATELESS_REVISION,
    CAPABILITIES,
  );
  const retry = acceptAll(await client.request('prompts/get', { name: 'draft' }));
  expect((await client.getResult('prompts/get', { name: 'draft', ...retry })).messages[0].content.text).toBe(
    'accept',
  );
  expect(render).toHaveBeenCalledOnce();
});

test('a retry that is sent twice does not run the tool again', async () => {
  const { events, client } = await openCheckout();
  const last = acceptAll(await client.callTool('pay', {}, acceptAll(await client.callTool('pay'))));
  const responses = await Promise.all([client.callTool('pay', {}, last), client.callTool('pay', {}, last)]);
  expect(responses.map(getText).sort()).toEqual([expect.stringContaining('already resumed'), 'paid']);
  expect(events).toEqual(['charge', 'done']);
});

test('a call that was evicted is aborted, and its retry fails with the reason', async () => {
  const { events, client } = await openCheckout();
  const retry = acceptAll(await client.callTool('pay'));
  await evictSuspendedCalls();
  expect(getText(await client.callTool('pay', {}, retry))).toMatch(
    /^ERROR: .*not run again.*replayable: true/,
  );
  expect(events).toEqual(['charge', 'aborted']);
});

test.each([
  { replayable: true },
  { annotations: { readOnlyHint: true } },
  { annotations: { idempotentHint: true } },
])('an evicted call with %j is replayed with every response so far', async (options) => {
  const { events, client } = await openCheckout(options);
  const second = await client.callTool('pay', {}, acceptAll(await client.callTool('pay')));
  await evictSuspendedCalls();
  expect(getText(await client.callTool('pay', {}, acceptAll(second)))).toBe('paid');
  expect(events).toEqual(['charge', 'aborted', 'charge', 'done']);
});

test('a call whose client never returns is aborted after ten minutes', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { events, client } = await openCheckout();
  await client.callTool('pay');
  await vi.advanceTimersByTimeAsync(10 * 60_000);
  expect(events).toEqual(['charge', 'aborted']);
});

test('the time spent suspended does not count towards timeoutMs', async () => {
  const { client } = await openCheckout({ timeoutMs: 300 });
  const retry = acceptAll(await client.callTool('pay'));
  await sleep(600);
  expect(getText(await client.callTool('pay', {}, acceptAll(await client.callTool('pay', {}, retry))))).toBe(
    'paid',
  );
});

test('a result that is ready while the call is suspended goes to the retry', async () => {
  const { promise, resolve } = Promise.withResolvers();
  const race = tool('race', 'Race', {}, (_, { elicit }) => Promise.race([elicit('Continue?'), promise]));
  const client = await connectRawClient({ tools: [race] }, STATELESS_REVISION, CAPABILITIES);
  const retry = acceptAll(await client.callTool('race'));
  resolve('finished first');
  await sleep(0);
  expect(getText(await client.callTool('race', {}, retry))).toBe('finished first');
});

test('cancelling the retry aborts the resumed call', async () => {
  const signals = [];
  const wait = tool('wait', 'Wait', {}, async (_, { elicit, signal }) => {
    await elicit('Continue?');
    signals.push(signal);
    await new Promise(() => {});
  });
  const client = await connectRawClient({ tools: [wait] }, STATELESS_REVISION, CAPABILITIES);
  void client.request('tools/call', { name: 'wait', ...acceptAll(await client.callTool('wait')) }, 'retry');
  await expect.poll(() => signals).toHaveLength(1);
  client.cancel('retry');
  expect(signals[0].aborted).toBe(true);
});
