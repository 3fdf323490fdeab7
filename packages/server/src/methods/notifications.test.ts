import { META } from '@mcpkit/wire';
import { expect, test } from 'vitest';
import { connectRawClient, ERAS, STATELESS_REVISION } from '../../test/raw-client.ts';
import { tool } from '../index.ts';

const loggingTool = tool('log', 'Logs at three levels', {}, (_, { log }) => {
  log('debug', 'small');
  log('plain');
  log('error', 'large');
});
const getLogData = (client) => client.getNotifications('notifications/message').map(({ data }) => data);

test('logging follows logging/setLevel', async () => {
  const client = await connectRawClient({ tools: [loggingTool] });
  await client.callTool('log');
  await client.request('logging/setLevel', { level: 'error' });
  await client.callTool('log');
  expect(getLogData(client)).toEqual(['plain', 'large', 'large']);
  expect(await client.getErrorCode('logging/setLevel', { level: 'loud' })).toBe(-32602);
});

test('stateless logging is per request', async () => {
  const client = await connectRawClient({ tools: [loggingTool] }, STATELESS_REVISION);
  await client.callTool('log', {}, { _meta: { [META.logLevel]: 'debug' } });
  await client.callTool('log');
  expect(getLogData(client)).toEqual(['small', 'plain', 'large']);
});

test.each(ERAS)('on %s a cancelled call is aborted and gets no response', async (era) => {
  let signal;
  const waitTool = tool('waits', 'Waits', {}, (_, context) => {
    signal = context.signal;
    return new Promise((resolve) => signal.addEventListener('abort', resolve));
  });
  const client = await connectRawClient({ tools: [waitTool] }, era);
  client.request('tools/call', { name: 'waits' }, 'cancelled');
  client.cancel('unknown');
  expect(signal.aborted).toBe(false);
  client.cancel('cancelled');
  expect(signal.aborted).toBe(true);
  await new Promise(setImmediate);
  expect(client.received.map(({ id }) => id)).not.toContain('cancelled');
});

test('a handshake-era client is notified once of list changes, and of resource updates while subscribed', async () => {
  const client = await connectRawClient({ tools: [], resources: [] });
  client.server.addTool(loggingTool);
  client.server.removeTool('log');
  for (const method of ['resources/subscribe', 'resources/unsubscribe']) {
    await client.request(method, { uri: 'a://1' });
    client.server.resourceUpdated('a://1');
    client.server.resourceUpdated('a://2');
    await new Promise(setImmediate);
  }
  expect(client.getNotifications('notifications/tools/list_changed')).toHaveLength(1);
  expect(client.getNotifications('notifications/resources/updated')).toEqual([{ uri: 'a://1' }]);
});

test('a stateless client gets the requested notifications until it cancels subscriptions/listen', async () => {
  const client = await connectRawClient({ tools: [], resources: [] }, STATELESS_REVISION);
  const emitChanges = () => {
    for (const list of ['tools', 'resources']) client.server.listChanged(list);
    for (const uri of ['a://1', 'a://2']) client.server.resourceUpdated(uri);
    return new Promise(setImmediate);
  };
  await emitChanges();
  const notifications = { toolsListChanged: true, resourceSubscriptions: ['a://1'] };
  client.request(
    'subscriptions/listen',
    { notifications: { ...notifications, promptsListChanged: true } },
    'listen',
  );
  await new Promise(setImmediate);
  await emitChanges();
  client.cancel('listen');
  await emitChanges();
  const _meta = { [META.subscriptionId]: 'listen' };
  expect(client.received.slice(1).map(({ method, params }) => [method, params])).toEqual([
    ['notifications/subscriptions/acknowledged', { notifications, _meta }],
    ['notifications/tools/list_changed', { _meta }],
    ['notifications/resources/updated', { uri: 'a://1', _meta }],
  ]);
});
