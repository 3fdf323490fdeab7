import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { startHttpServer } from '../../../test/http.ts';
import { HttpClient } from './http-client.ts';

async function startClient(respond) {
  const url = await startHttpServer((body, response) => respond(response, JSON.parse(body).id));
  const client = new HttpClient({ name: 'test', port: Number(new URL(url).port) }, '2026-07-28');
  onTestFinished(() => client.close());
  return client;
}

const serializeResponse = (id: number, text = '42') =>
  JSON.stringify({
    jsonrpc: '2.0',
    id,
    result: { resultType: 'complete', content: [{ type: 'text', text }] },
  });

test.each([
  ['JSON', (response, id) => response.end(serializeResponse(id))],
  [
    'a stream that arrives in several chunks',
    async (response, id) => {
      response.write(`:\n\nevent: message\ndata: ${serializeResponse(id).slice(0, 20)}`);
      await sleep(5);
      response.end(`${serializeResponse(id).slice(20)}\n\n`);
    },
  ],
])('reads %s, twice on one connection', async (_, respond) => {
  const sockets = new Set();
  const client = await startClient((response, id) => {
    sockets.add(response.socket);
    respond(response, id);
  });
  await client.expectSum(2);
  await client.expectSum(2);
  expect(sockets.size).toBe(1);
});

test.each([
  ['an incorrect sum', (response, id) => response.end(serializeResponse(id, '41')), 'incorrect result'],
  ['an incorrect id', (response, id) => response.end(serializeResponse(id + 1)), 'invalid response'],
  [
    'an incorrect status',
    (response, id) => response.writeHead(500).end(serializeResponse(id)),
    'invalid response',
  ],
  ['a dropped connection', (response) => response.destroy(), 'closed'],
])('rejects %s', async (_, respond, message) => {
  await expect((await startClient(respond)).expectSum(2)).rejects.toThrow(message);
});

test('rejects a stream that ends instead of staying open', async () => {
  const client = await startClient((response) => response.writeHead(503).end('full'));
  await expect(client.openNotificationStream()).rejects.toThrow('503 full');
});
