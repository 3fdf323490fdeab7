import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StreamableHTTPClientTransport as V1Streamable } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, test } from 'vitest';
import { createRequest, HOLD_PARAMS, openSession, startTestServer } from '../../../test/http-client.ts';
import { connectSdkClient } from '../../../test/sdk-clients.ts';

/** A call whose client has read as far as `marker` and lost its connection. */
async function startInterruptedCall(options = {}, params = HOLD_PARAMS, marker = 'progress') {
  const testServer = await startTestServer(options);
  const client = await openSession(testServer.url);
  const response = await client.post(createRequest('tools/call', params));
  const stream = response.readEvents();
  await stream.waitForText(marker);
  response.disconnect();
  return {
    ...testServer,
    ...client,
    ...(await testServer.waitForCall()),
    lastEventId: stream.getLastEventId(),
  };
}

const summarizeMessages = (stream) =>
  stream.getMessages().map(({ params, result }) => params?.progress ?? result.content[0].text);

test('a resumed call replays the missed events, then continues', async () => {
  const { context, finish, get, lastEventId, calls } = await startInterruptedCall();
  context.progress(2);
  const stream = (await get(lastEventId)).readEvents();
  context.progress(3);
  finish('done');
  await stream.ended;
  expect(summarizeMessages(stream)).toEqual([2, 3, 'done']);
  expect(calls).toHaveLength(1);
});

test('a call with no output that finished while disconnected delivers its result, to its own session only', async () => {
  const { url, finish, get, lastEventId } = await startInterruptedCall(
    {},
    { name: 'hold', arguments: { quiet: true } },
    'data:',
  );
  finish('done');
  expect((await (await openSession(url)).get(lastEventId)).status).toBe(410);
  const stream = (await get(lastEventId)).readEvents();
  await stream.ended;
  expect(summarizeMessages(stream)).toEqual(['done']);
});

test('a call that is not resumed within resumeMs is cancelled', async () => {
  const { context } = await startInterruptedCall({ resumeMs: 50, keepAliveMs: 50 });
  await expect.poll(() => context.signal.aborted).toBe(true);
});

test('a resumed notification stream replays missed changes', async () => {
  const { url, server } = await startTestServer();
  const { get } = await openSession(url);
  const response = await get();
  const first = response.readEvents();
  await first.waitForText('data:');
  response.disconnect();
  server.removeTool('echo');
  const second = (await get(first.getLastEventId())).readEvents();
  await second.waitForText('notifications/tools/list_changed');
});

test('a second stream of a session replaces the first', async () => {
  const { url, server } = await startTestServer();
  const { get } = await openSession(url);
  const first = (await get()).readEvents();
  const second = (await get()).readEvents();
  server.removeTool('echo');
  await Promise.all([first.ended, second.waitForText('list_changed')]);
  expect(first.getMessages()).toEqual([]);
});

test('older revisions get no event without data', async () => {
  const { url } = await startTestServer();
  const stream = (
    await (await openSession(url, '2025-06-18')).post(createRequest('tools/call', HOLD_PARAMS))
  ).readEvents();
  await stream.waitForText('progress');
  expect(stream.getRawText()).not.toMatch(/^data: $/m);
});

test.each([
  ['v1', V1Streamable],
  ['v2', StreamableHTTPClientTransport],
])(
  'a %s client that resumes a cancelled call gets 204, and reports no error',
  async (sdkVersion, Transport) => {
    const { url } = await startTestServer();
    const resumeStatuses = [];
    const transport = new Transport(new URL(url), {
      async fetch(target, init) {
        const response = await fetch(target, init);
        if (new Headers(init.headers).has('last-event-id')) resumeStatuses.push(response.status);
        return response;
      },
    });
    const { client, callText } = await connectSdkClient(sdkVersion, transport);
    const errors = [];
    client.onerror = (error) => errors.push(error);
    const controller = new AbortController();
    const options = { signal: controller.signal, onprogress: () => controller.abort() };
    const call = client.callTool(
      { name: 'hold' },
      ...(sdkVersion === 'v1' ? [undefined, options] : [options]),
    );
    await expect(call).rejects.toThrow(/aborted/);
    await expect.poll(() => resumeStatuses).toEqual([204]);
    expect(await callText('echo', { text: 'next' })).toBe('next');
    expect(errors).toEqual([]);
  },
);
