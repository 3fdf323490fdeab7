import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';

const serializeChunk = (content: string, done: boolean) =>
  `${JSON.stringify({ message: { role: 'assistant', content }, done })}\n`;

/** Starts a mock Ollama on loopback, which streams `reply` to every chat request, one token at a time. */
export async function startMockOllama(reply: string): Promise<{ host: string } & Disposable> {
  const tokens = JSON.stringify({ reply }).match(/.{1,4}/g) ?? [];
  const server = createServer(async (request, response) => {
    await json(request);
    if (request.url !== '/api/chat') return void response.end('{}');
    for (const token of tokens) {
      response.write(serializeChunk(token, false));
      await setImmediate();
    }
    response.end(serializeChunk('', true));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { host, [Symbol.dispose]: () => server.close().closeAllConnections() };
}
