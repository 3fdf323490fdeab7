import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { expect, test } from 'vitest';
import {
  createRequest,
  HOLD_PARAMS,
  openSession,
  openSseSession,
  sendStateless,
  startTestServer,
} from '../../../test/http-client.ts';

const LISTEN = { notifications: { toolsListChanged: true } };
const CALLS = {
  stateless: async (url) => (await sendStateless(url, 'tools/call', HOLD_PARAMS)).readEvents(),
  session: async (url) =>
    (await (await openSession(url)).post(createRequest('tools/call', HOLD_PARAMS))).readEvents(),
  async sse(url) {
    const { post, stream } = await openSseSession(url);
    await post(createRequest('tools/call', HOLD_PARAMS));
    return stream;
  },
};

test('every idle stream gets keep-alives, as does a call with no output', async () => {
  const { url } = await startTestServer({ keepAliveMs: 30 });
  const silentCall = await sendStateless(url, 'tools/call', { name: 'hold' });
  expect(silentCall.headers).toMatchObject({
    'content-type': 'text/event-stream',
    'x-accel-buffering': 'no',
  });
  const responses = [
    silentCall,
    await sendStateless(url, 'subscriptions/listen', LISTEN),
    await (await openSession(url)).get(),
  ];
  const streams = [...responses.map((response) => response.readEvents()), (await openSseSession(url)).stream];
  for (const stream of streams) await stream.waitForText(': keep-alive\n\n: keep-alive\n\n');
});

test('a slow reader misses progress, and still gets its result', async () => {
  const { url, waitForCall } = await startTestServer();
  const response = await sendStateless(url, 'tools/call', HOLD_PARAMS);
  const { context, finish } = await waitForCall();
  for (let step = 2; step < 500; step++) {
    context.progress(step, 500, 'x'.repeat(100_000));
    await yieldToEventLoop();
  }
  finish('done');
  const stream = response.readEvents();
  await stream.ended;
  const messages = stream.getMessages();
  expect(messages.length).toBeLessThan(400);
  expect(messages.at(-1).result.content[0].text).toBe('done');
});

test('a client that stops reading is dropped', async () => {
  const { url, waitForCall } = await startTestServer({ keepAliveMs: 50, maxBufferedBytes: 1000 });
  await sendStateless(url, 'tools/call', HOLD_PARAMS);
  const { context } = await waitForCall();
  context.progress(2, 3, 'x'.repeat(24_000_000));
  await expect.poll(() => context.signal.aborted).toBe(true);
  expect((await sendStateless(url, 'tools/list')).status).toBe(200);
});

test.each(Object.keys(CALLS))('shutdown lets a %s call finish, and accepts no new one', async (kind) => {
  const { url, waitForCall, close } = await startTestServer();
  const stream = await CALLS[kind](url);
  const { finish } = await waitForCall();
  const closed = close();
  await expect(sendStateless(url, 'tools/list')).rejects.toThrow('ECONNREFUSED');
  finish('done');
  await Promise.all([closed, stream.ended]);
  expect(stream.getMessages().at(-1).result.content[0].text).toBe('done');
});

test.each(Object.keys(CALLS))(
  'a %s call that exceeds graceMs is aborted, and its client gets an error',
  async (kind) => {
    const { url, waitForCall, close } = await startTestServer();
    const stream = await CALLS[kind](url);
    const { context } = await waitForCall();
    await Promise.all([close(20), stream.ended]);
    expect(context.signal.aborted).toBe(true);
    expect(stream.getMessages().at(-1).error.message).toMatch(/shutting down/);
  },
);

test('shutdown ends subscriptions/listen with a result', async () => {
  const { url, close } = await startTestServer();
  const stream = (await sendStateless(url, 'subscriptions/listen', LISTEN)).readEvents();
  await Promise.all([close(), stream.ended]);
  expect(stream.getMessages()).toMatchObject([
    { method: 'notifications/subscriptions/acknowledged', params: LISTEN },
    { id: 1, result: { resultType: 'complete' } },
  ]);
});
