import { META, REVISIONS } from '@mcpkit/wire';
import { describe, expect, test } from 'vitest';
import { connectRawClient, getText, STATELESS_REVISION } from '../../test/raw-client.ts';
import { prompt, tool } from '../index.ts';

const metadata = { title: 'Title', icons: [{ src: 'data:,' }] };
const media = [
  { type: 'audio', data: 'AA==', mimeType: 'audio/wav' },
  { type: 'resource_link', uri: 'a://b', name: 'b' },
];
const options = {
  ...metadata,
  prompts: [prompt('play', 'Play', {}, () => media.map((content) => ({ role: 'user', content })), metadata)],
  tools: [
    tool('count', 'Count', { n: 'number' }, ({ n }) => ({ n }), {
      ...metadata,
      annotations: { readOnlyHint: true },
      outputSchema: { n: 'integer' },
    }),
    tool('list', 'List', {}, () => [1], { outputSchema: { type: 'array', items: { type: 'number' } } }),
    tool('media', 'Media', {}, () => ({ content: media })),
    tool('steps', 'Steps', {}, (_, { progress }) =>
      [1, 1, 0, 2].forEach((n) => void progress(n, 2, 'going')),
    ),
    tool('asks', 'Asks', {}, (_, { elicit }) => elicit('Sure?')),
  ],
};

describe.each(REVISIONS)('%s', (revision) => {
  const isAtLeast = (first) => revision >= first;

  test('lists only the fields that it has', async () => {
    const client = await connectRawClient(options, revision);
    const toolList = await client.getResult('tools/list');
    const [count, list] = toolList.tools;
    const { serverInfo = toolList._meta[META.serverInfo], protocolVersion = STATELESS_REVISION } =
      client.initialResponse.result;
    expect(protocolVersion).toBe(revision);
    for (const entry of [count, serverInfo, (await client.getResult('prompts/list')).prompts[0]]) {
      expect(['title' in entry, 'icons' in entry]).toEqual([
        isAtLeast('2025-06-18'),
        isAtLeast('2025-11-25'),
      ]);
    }
    expect('completions' in client.initialResponse.result.capabilities).toBe(isAtLeast('2025-03-26'));
    expect('annotations' in count).toBe(isAtLeast('2025-03-26'));
    expect('outputSchema' in count).toBe(isAtLeast('2025-06-18'));
    expect('outputSchema' in list).toBe(isAtLeast(STATELESS_REVISION));
    for (const key of ['resultType', 'ttlMs', 'cacheScope'])
      expect(key in toolList).toBe(isAtLeast(STATELESS_REVISION));
  });

  test('gets unsupported content as text', async () => {
    const client = await connectRawClient(options, revision);
    const types = [
      isAtLeast('2025-03-26') ? 'audio' : 'text',
      isAtLeast('2025-06-18') ? 'resource_link' : 'text',
    ];
    expect((await client.callTool('media')).result.content.map(({ type }) => type)).toEqual(types);
    const { messages } = await client.getResult('prompts/get', { name: 'play' });
    expect(messages.map(({ content }) => content.type)).toEqual(types);
    const counted = await client.callTool('count', { n: '5' });
    expect(getText(counted)).toBe('{"n":5}');
    expect(counted.result.structuredContent).toEqual(isAtLeast('2025-06-18') ? { n: 5 } : undefined);
    expect((await client.callTool('list')).result.structuredContent).toEqual(
      isAtLeast(STATELESS_REVISION) ? [1] : undefined,
    );
  });

  test('gets only increasing progress, and only with a progressToken', async () => {
    const client = await connectRawClient(options, revision);
    await client.callTool('steps');
    await client.callTool('steps', {}, { _meta: { progressToken: 0 } });
    const message = isAtLeast('2025-03-26') ? 'going' : undefined;
    const expected = [1, 2].map((progress) => ({ progressToken: 0, progress, total: 2, message }));
    expect(client.getNotifications('notifications/progress')).toEqual(expected);
  });

  test('gets the error codes of its revision', async () => {
    const client = await connectRawClient(options, revision);
    const invalidCall = await client.callTool('count', { n: 'many' });
    expect(invalidCall.error?.code ?? invalidCall.result.isError).toBe(isAtLeast('2025-11-25') || -32602);
    expect((await client.callTool('count', { n: 0.5 })).result.isError).toBe(true);
    expect((await client.callTool('nothing')).error.code).toBe(-32602);
    expect(await client.getErrorCode('prompts/get', { name: 'nothing' })).toBe(-32602);
    expect(await client.getErrorCode('nothing')).toBe(-32601);
    expect(await client.getErrorCode('resources/read', { uri: 'a://b' })).toBe(
      isAtLeast(STATELESS_REVISION) ? -32602 : -32002,
    );
    for (const method of ['ping', 'logging/setLevel', 'resources/subscribe']) {
      expect(await client.getErrorCode(method, { level: 'info', uri: 'a://b' })).toBe(
        isAtLeast(STATELESS_REVISION) ? -32601 : undefined,
      );
    }
    const elicitingCall = await client.callTool('asks');
    expect(elicitingCall.error?.code ?? elicitingCall.result.isError).toBe(
      !isAtLeast(STATELESS_REVISION) || -32021,
    );
  });

  test('has batches only in 2025-03-26', async () => {
    const client = await connectRawClient(options, revision);
    client.send([{ id: 'a' }, {}, { id: 'b' }].map((id) => ({ jsonrpc: '2.0', ...id, method: 'ping' })));
    expect(client.received.at(-1)).toMatchObject(
      revision === '2025-03-26' ? [{ id: 'a' }, { id: 'b' }] : { id: null, error: { code: -32600 } },
    );
  });
});

test('an unknown revision negotiates the latest one in a handshake, and is rejected without one', async () => {
  const client = await connectRawClient({}, '1999-01-01');
  expect(client.initialResponse.result.protocolVersion).toBe('2025-11-25');
  const { error } = await client.request('tools/list', { _meta: { [META.protocolVersion]: '2099-01-01' } });
  expect(error).toMatchObject({
    code: -32022,
    data: { supported: [STATELESS_REVISION], requested: '2099-01-01' },
  });
  expect(
    await client.getErrorCode('tools/list', { _meta: { [META.protocolVersion]: STATELESS_REVISION } }),
  ).toBe(-32602);
});
