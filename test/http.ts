import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Starts a loopback server for one test, which calls `respond(body, response, request)`. Resolves to its URL. */
export async function startHttpServer(respond): Promise<string> {
  const server = createServer(async (request, response) => respond(await text(request), response, request));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
