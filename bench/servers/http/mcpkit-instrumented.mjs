// Reports its memory usage to the parent process over IPC. Requires --expose-gc.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServer, serve, tool } from '@mcpkit/server';

let pendingCallCount = 0;
const add = tool('add', 'Add two numbers', { a: 'number', b: 'number' }, ({ a, b }) => a + b);
const hang = tool('hang', 'Run until cancelled', {}, async (_, context) => {
  pendingCallCount++;
  context.progress(1);
  await once(context.signal, 'abort');
  pendingCallCount--;
});
const server = createServer({ name: 'calc', tools: [add, hang] });

process.on('message', async (command) => {
  if (command === 'notifyListChanged') return server.listChanged('tools');
  // Collect twice, because sockets and buffers release their memory after the first collection.
  globalThis.gc();
  await sleep(100);
  globalThis.gc();
  const { rss, heapUsed, external } = process.memoryUsage();
  process.send({ rss, heap: heapUsed + external, pendingCallCount });
});
await serve(server, { http: { port: Number(process.argv[2]), ...JSON.parse(process.argv[3]) }, auth: false });
