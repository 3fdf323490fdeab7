import { expect, test, vi } from 'vitest';
import { connectRawClient, getText, STATELESS_REVISION } from '../../test/raw-client.ts';
import { tool } from '../index.ts';

const CAPABILITIES = { elicitation: {}, sampling: {}, roots: {} };
const RESPONSES = {
  'elicitation/create': { action: 'accept', content: { name: 'notes', unasked: 1 } },
  'sampling/createMessage': { role: 'assistant', model: 'm', content: { type: 'text', text: 'idea' } },
  'roots/list': { roots: [{ uri: 'file:///a' }] },
};
const EXPECTED_TEXT = '[{"name":"notes"},"idea","file:///a"]';

async function connectElicitingTool(revision) {
  const sideEffect = vi.fn((...values) => values);
  const ask = tool('ask', 'Ask', { topic: 'string?' }, async (_, { elicit, sample, roots }) => {
    const form = await elicit('Name?', { name: 'string' });
    const [idea, [root]] = await Promise.all([sample('An idea?'), roots()]);
    return sideEffect(form.content, idea.content.text, root.uri);
  });
  return { sideEffect, client: await connectRawClient({ tools: [ask] }, revision, CAPABILITIES) };
}

const createRetryParams = ({ inputRequests, requestState }) => ({
  requestState,
  inputResponses: Object.fromEntries(
    Object.entries(inputRequests).map(([key, { method }]) => [key, RESPONSES[method]]),
  ),
});

test('a handshake-era client is sent requests', async () => {
  const { client } = await connectElicitingTool('2025-06-18');
  const pendingCall = client.callTool('ask');
  for (const [method, result] of Object.entries(RESPONSES)) {
    const { id } = await client.takeMessage((received) => received.method === method);
    client.send({ jsonrpc: '2.0', id, result });
  }
  expect(getText(await pendingCall)).toBe(EXPECTED_TEXT);
});

test.each([
  [{ error: { code: -1, message: 'no thanks' } }, /no thanks/],
  [{ result: { action: 'accept', content: {} } }, /malformed.*name/],
])('the response %j fails the tool', async (response, message) => {
  const { client, sideEffect } = await connectElicitingTool('2025-11-25');
  const pendingCall = client.callTool('ask');
  client.send({
    jsonrpc: '2.0',
    id: (await client.takeMessage((received) => received.method)).id,
    ...response,
  });
  expect(getText(await pendingCall)).toMatch(message);
  expect(sideEffect).not.toHaveBeenCalled();
});

test('a revision without elicitation gets no request, whatever its client declares', async () => {
  const { client } = await connectElicitingTool('2025-03-26');
  expect(getText(await client.callTool('ask'))).toMatch(/requires the client capability "elicitation.form"/);
});

test('a stateless client responds in rounds, and the tool runs once', async () => {
  const { client, sideEffect } = await connectElicitingTool(STATELESS_REVISION);
  const first = (await client.callTool('ask')).result;
  expect(first.resultType).toBe('input_required');
  const repeated = (await client.callTool('ask', {}, { requestState: first.requestState })).result;
  expect(repeated.inputRequests).toEqual(first.inputRequests);
  const second = (await client.callTool('ask', {}, createRetryParams(first))).result;
  expect(Object.values(second.inputRequests).map(({ method }) => method)).toEqual(
    Object.keys(RESPONSES).slice(1),
  );
  expect(getText(await client.callTool('ask', {}, createRetryParams(second)))).toBe(EXPECTED_TEXT);
  expect(sideEffect).toHaveBeenCalledOnce();
});

test('state that is altered, moved to other arguments or expired is rejected', async () => {
  const { client } = await connectElicitingTool(STATELESS_REVISION);
  const retry = createRetryParams((await client.callTool('ask')).result);
  const getErrorCode = async (args, rest) => (await client.callTool('ask', args, rest)).error?.code;
  for (const requestState of [`x${retry.requestState}`, `${retry.requestState}x`, '', 5, null]) {
    expect(await getErrorCode({}, { ...retry, requestState })).toBe(-32602);
  }
  expect(await getErrorCode({ topic: 'other' }, retry)).toBe(-32602);
  expect(await getErrorCode({}, retry)).toBeUndefined();
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 11 * 60_000);
  const expiredCode = await getErrorCode({}, retry);
  now.mockRestore();
  expect(expiredCode).toBe(-32602);
});
