import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { Agent, request as httpRequest } from 'node:http';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { META } from '@mcpkit/wire';
import { onTestFinished } from 'vitest';
import { createRequest, INITIALIZE_PARAMS } from './messages.ts';

export const TRANSPORTS = ['stdio', 'Streamable HTTP', 'stateless HTTP', 'HTTP+SSE'];
const SERVER_PATH = fileURLToPath(new URL('server.mjs', import.meta.url));
const ACKNOWLEDGED_METHOD = 'notifications/subscriptions/acknowledged';
const agent = new Agent({ keepAlive: true });

/** Starts the server as a child process with a heap limit. `connect` returns a client that sends raw bytes. */
export async function startServer(transport: string, { heapMiB = 128, ...http } = {}) {
  const args = transport === 'stdio' ? [] : [JSON.stringify(http)];
  const child = spawn(process.execPath, [`--max-old-space-size=${heapMiB}`, SERVER_PATH, ...args], {
    env: {},
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdin.on('error', () => {});
  const stderrLines = createInterface(child.stderr);
  if (transport === 'stdio') {
    const writeLine = (bytes) =>
      void child.stdin.write(Buffer.concat([Buffer.from(bytes), Buffer.from('\n')]));
    return { connect: async () => createLineClient(iterateLines(child.stdout), writeLine) };
  }
  const url = /http:\S+/.exec((await once(stderrLines, 'line'))[0])[0];
  return {
    url,
    connect: () => (transport === 'HTTP+SSE' ? connectSse(url) : connectStreamableHttp(url, transport)),
  };
}

const iterateLines = (stream) => on(createInterface(stream), 'line', { close: ['close'] });

/** `send` resolves to the response's text. For a subscription, that is its acknowledgment. */
function createLineClient(lines, writeLine) {
  async function send(bytes, { isOneWay = false } = {}) {
    const rejection = await writeLine(bytes);
    if (rejection || isOneWay) return rejection;
    for (;;) {
      const { value, done } = await lines.next();
      if (done) throw new Error('The server closed its output before it responded');
      const line = value[0].replace(/^data: /, '');
      if (!/^[[{]/.test(line)) continue;
      const { method, params } = JSON.parse(line);
      if (method === ACKNOWLEDGED_METHOD) {
        const requestId = params._meta[META.subscriptionId];
        await writeLine(
          JSON.stringify({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId } }),
        );
      }
      if (method === undefined || method === ACKNOWLEDGED_METHOD) return line;
    }
  }
  return { send };
}

async function connectSse(url: string) {
  const stream = httpRequest(new URL('/sse', url), { headers: { authorization: 'Bearer token' } }).end();
  const [response] = await once(stream, 'response');
  const lines = iterateLines(response);
  onTestFinished(() => lines.return().then(() => response.removeAllListeners('error').destroy()));
  let line = '';
  while (!line.startsWith('data: ')) [line] = (await lines.next()).value;
  const endpoint = new URL(line.slice(6), url);
  return createLineClient(lines, async (bytes) => (await sendPost(endpoint, bytes)).text);
}

async function connectStreamableHttp(url: string, transport: string) {
  const session = transport === 'Streamable HTTP' && (await initializeSession(url)).session;
  return {
    send: async (bytes, { seedMessage } = {}) =>
      (await sendPost(url, bytes, session || createMirroredHeaders(seedMessage))).text,
  };
}

export async function initializeSession(url: string) {
  const result = await sendPost(url, JSON.stringify(createRequest('initialize', INITIALIZE_PARAMS)));
  return { ...result, session: { 'mcp-session-id': result.headers['mcp-session-id'] } };
}

/** Returns the headers that the stateless revision requires for this message. */
export function createMirroredHeaders({ method = '', params = {} }) {
  return {
    'mcp-protocol-version': '2026-07-28',
    'mcp-method': method,
    'mcp-name': params.name ?? params.uri ?? '',
    ...(params.arguments?.region && { 'mcp-param-region': params.arguments.region }),
  };
}

export const DEFAULT_HEADERS = {
  authorization: 'Bearer token',
  accept: 'application/json, text/event-stream',
  'content-type': 'application/json',
};

/** In the result, `text` is the body, or the last message of an event stream. */
export function sendPost(url, body, headers = {}) {
  return new Promise((resolve, reject) => {
    const options = { agent, method: 'POST', headers: { ...DEFAULT_HEADERS, ...headers } };
    const request = httpRequest(url, options, (response) => {
      let text = '';
      const resolveResult = () => {
        const lastEventData = [...text.matchAll(/^data: (.+)/gm)].at(-1)?.[1];
        const result = {
          status: response.statusCode,
          headers: response.headers,
          text: lastEventData ?? text,
        };
        // An error response can arrive before the request body is fully written.
        resolve(written.then(() => result));
      };
      response.setEncoding('utf8').on('end', resolveResult).on('error', reject);
      response.on('data', (chunk) => {
        text += chunk;
        if (!text.endsWith('\n\n') || !text.includes(ACKNOWLEDGED_METHOD)) return;
        resolveResult();
        response.destroy();
      });
    });
    const written = new Promise((resolveWritten) => request.on('error', reject).end(body, resolveWritten));
  });
}
