import { META } from '@mcpkit/wire';
import { expect, test } from 'vitest';
import {
  createRequest,
  HOLD_PARAMS,
  sendRequest,
  sendStateless,
  startTestServer,
} from '../../../test/http-client.ts';
import { STATELESS_REVISION } from '../../../test/raw-client.ts';

const encodeHeader = (text) => `=?base64?${Buffer.from(text).toString('base64')}?=`;
const getStatusAndCode = async (response) => [response.status, (await response.json()).error?.code];
const OK = [200, undefined];
const MISMATCH = [400, -32020];

test.each([
  [{}, {}, OK],
  [{}, { 'mcp-method': undefined }, MISMATCH],
  [{}, { 'mcp-method': 'Tools/Call' }, MISMATCH],
  [{}, { 'mcp-protocol-version': undefined }, MISMATCH],
  [{}, { 'mcp-protocol-version': '2025-11-25' }, MISMATCH],
  [{}, { 'mcp-name': undefined }, MISMATCH],
  [{}, { 'mcp-name': 'echo' }, MISMATCH],
  [{}, { 'mcp-name': encodeHeader('route') }, OK],
  [{ region: 'eu' }, { 'mcp-param-region': 'eu' }, OK],
  [{ region: 'eu' }, { 'mcp-param-region': 'us' }, MISMATCH],
  [{ region: 'eu' }, {}, MISMATCH],
  [{}, { 'mcp-param-region': 'eu' }, MISMATCH],
  [{ region: null }, {}, OK],
  [{ region: '' }, { 'mcp-param-region': '' }, OK],
  [{ region: ' 東京\n' }, { 'mcp-param-region': encodeHeader(' 東京\n') }, OK],
  [{ region: 'eu' }, { 'mcp-param-region': '=?base64?ZXU?=' }, MISMATCH],
  [{ region: encodeHeader('eu') }, { 'mcp-param-region': encodeHeader('eu') }, MISMATCH],
  [{ region: encodeHeader('eu') }, { 'mcp-param-region': encodeHeader(encodeHeader('eu')) }, OK],
  [{ n: 42 }, { 'mcp-param-n': '42.0' }, OK],
  [{ n: 1e21 }, { 'mcp-param-n': '1e+21' }, OK],
  [{ n: 42 }, { 'mcp-param-n': '0x2a' }, MISMATCH],
  [{ n: 0 }, { 'mcp-param-n': '' }, MISMATCH],
])('arguments %j with headers %j result in %j', async (args, headers, expected) => {
  const { url } = await startTestServer();
  expect(
    await getStatusAndCode(
      await sendStateless(url, 'tools/call', { name: 'route', arguments: args }, headers),
    ),
  ).toEqual(expected);
});

test("a read's Mcp-Name is its URI", async () => {
  const { url } = await startTestServer();
  const read = async (name) =>
    getStatusAndCode(await sendStateless(url, 'resources/read', { uri: 'notes://1' }, { 'mcp-name': name }));
  expect(await read('notes://1')).toEqual(OK);
  expect(await read('notes://2')).toEqual(MISMATCH);
});

test.each([
  ['server/discover', {}, OK],
  ['no/such', {}, [404, -32601]],
  ['ping', {}, [404, -32601]],
  ['initialize', {}, [404, -32601]],
  ['tools/list', { _meta: { [META.clientCapabilities]: undefined } }, [400, -32602]],
  ['tools/list', { _meta: { [META.protocolVersion]: undefined } }, [400, -32602]],
  ['tools/call', { name: 'ask' }, [400, -32021]],
  ['tools/call', { name: 'absent' }, [200, -32602]],
])('%s with %j results in %j', async (method, params, expected) => {
  expect(await getStatusAndCode(await sendStateless((await startTestServer()).url, method, params))).toEqual(
    expected,
  );
});

test('the error for an unknown revision lists the supported ones', async () => {
  const _meta = { [META.protocolVersion]: '2099-01-01' };
  const response = await sendStateless(
    (await startTestServer()).url,
    'tools/list',
    { _meta },
    { 'mcp-protocol-version': '2099-01-01' },
  );
  expect(response.status).toBe(400);
  expect((await response.json()).error).toMatchObject({
    code: -32022,
    data: { supported: [STATELESS_REVISION] },
  });
});

test('a client that falls back to initialize gets a session, despite its 2026-07-28 header', async () => {
  const body = createRequest('initialize', { protocolVersion: '2025-11-25' });
  const response = await sendRequest((await startTestServer()).url, {
    body,
    headers: { 'mcp-protocol-version': STATELESS_REVISION },
  });
  expect(response.headers['mcp-session-id']).toMatch(/^\w{32}$/);
});

test('a client that accepts only JSON gets the result without the progress', async () => {
  const { url, waitForCall } = await startTestServer();
  const response = sendStateless(url, 'tools/call', HOLD_PARAMS, { accept: 'application/json' });
  (await waitForCall()).finish('done');
  expect((await (await response).json()).result.content[0].text).toBe('done');
});

test('200 clients that disconnect have their calls cancelled, and another is unaffected', async () => {
  const { url, calls } = await startTestServer();
  const remainingStream = (await sendStateless(url, 'tools/call', HOLD_PARAMS)).readEvents();
  await Promise.all(
    Array.from({ length: 200 }, async () =>
      (await sendStateless(url, 'tools/call', HOLD_PARAMS)).disconnect(),
    ),
  );
  await expect.poll(() => calls.filter(({ context }) => context.signal.aborted).length).toBe(200);
  calls[0].finish('done');
  await remainingStream.waitForText('"done"');
});
