import { META } from '@mcpkit/wire';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sendStateless } from '../../test/http-client.ts';
import { getText } from '../../test/raw-client.ts';
import { memoryState, serveHttp } from '../http.ts';
import { createServer, tool } from '../index.ts';

test('await using closes the listener', async () => {
  let url;
  {
    await using http = await serveHttp(createServer({ name: 'test' }), { port: 0, auth: false });
    url = http.url;
    expect((await sendStateless(url, 'tools/list')).status).toBe(200);
  }
  await expect(sendStateless(url, 'tools/list')).rejects.toThrow('ECONNREFUSED');
});

test('two endpoints of one server each sign request state with the key of their own store', async () => {
  const run = vi.fn(async (_, { elicit }) => (await elicit('Continue?', {}, { key: 'confirm' })).action);
  const server = createServer({ name: 'test', tools: [tool('confirm', 'Confirm', {}, run)] });
  async function startEndpoint() {
    const { url, close } = await serveHttp(server, { port: 0, auth: false, shared: memoryState() });
    onTestFinished(() => close(0));
    const _meta = { [META.clientCapabilities]: { elicitation: {} } };
    return async (retry = {}) =>
      (await sendStateless(url, 'tools/call', { name: 'confirm', _meta, ...retry })).json();
  }
  const callFirst = await startEndpoint();
  const { requestState } = (await callFirst()).result;
  const retry = { requestState, inputResponses: { confirm: { action: 'accept' } } };
  const callSecond = await startEndpoint();
  expect((await callSecond(retry)).error.message).toContain('Invalid or expired requestState');
  expect(getText(await callFirst(retry))).toBe('accept');
  expect(run).toHaveBeenCalledOnce();
});
