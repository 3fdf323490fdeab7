import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { createUnauthorizedError } from './errors.ts';

const CALLBACK_PATH = '/callback';
const HEADERS = {
  'content-type': 'text/plain; charset=utf-8',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
  connection: 'close',
};

export interface CallbackServer {
  url: string;
  state: string;
  /** The query of the first request that has `state`. */
  authorizationResponse: Promise<URLSearchParams>;
  close(): void;
}

/** Listens on loopback for the authorization response. Its pages reflect nothing from the request. */
export async function startCallbackServer(port = 0): Promise<CallbackServer> {
  const state = randomBytes(32).toString('base64url');
  const server = createServer();
  const authorizationResponse = new Promise<URLSearchParams>((resolve) => {
    server.on('request', (request, response) => {
      const url = URL.parse(request.url ?? '', 'http://127.0.0.1');
      // Any page can reach this port, so an unrelated request must not end the login.
      if (url?.pathname !== CALLBACK_PATH || url.searchParams.get('state') !== state) {
        response.writeHead(400, HEADERS).end('This is not the login that mcpkit is waiting for.\n');
        return;
      }
      const statusText = url.searchParams.has('code')
        ? 'mcpkit received the authorization code'
        : 'The login failed';
      response.once('close', () => resolve(url.searchParams));
      response.writeHead(200, HEADERS).end(`${statusText}. Close this tab and go back to the program.\n`);
    });
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    throw createUnauthorizedError(
      `Cannot listen for the OAuth callback: ${getErrorMessage(error)}. Choose another callback port.`,
    );
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${CALLBACK_PATH}`,
    state,
    authorizationResponse,
    close: () => server.close().closeAllConnections(),
  };
}
