import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { createTemporaryDirectory } from '../../../test/files.ts';

// MCPKIT_TEST_STOCK names another executable to run the same tests against, such as a built one.
export const customExecutable = process.env.MCPKIT_TEST_STOCK;
export const [program, ...programArgs] = customExecutable
  ? [resolve(customExecutable)]
  : [process.execPath, fileURLToPath(new URL('../dist/main.js', import.meta.url))];

/** Runs the command to completion, with empty stdin. */
export function runStock(args, { cwd = createTemporaryDirectory(), env = {} } = {}) {
  return spawnSync(program, [...programArgs, ...args], { cwd, env: { PATH: '', ...env }, encoding: 'utf8' });
}

/** Starts and initializes the server. The client is minimal, so that tests see the exact wire messages. */
export async function startStock(args, { cwd = createTemporaryDirectory(), env = {}, roots = [] } = {}) {
  const child = spawn(program, [...programArgs, ...args], { cwd, env: { PATH: '', ...env } });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await closed;
  });
  let [stderr, lastId] = ['', 0];
  child.stderr.on('data', (data) => (stderr += data));
  const pendingRequests = new Map();
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  createInterface({ input: child.stdout }).on('line', (line) => {
    const message = JSON.parse(line);
    if (message.method === 'roots/list') send({ id: message.id, result: { roots } });
    else pendingRequests.get(message.id)?.(message);
  });

  function request(method, params) {
    const id = ++lastId;
    const response = new Promise((onResponse) => pendingRequests.set(id, onResponse));
    send({ id, method, params });
    const cancel = () => send({ method: 'notifications/cancelled', params: { requestId: id } });
    return Object.assign(response, { cancel });
  }
  const startCall = (name, args = {}) => request('tools/call', { name, arguments: args });
  async function call(name, args) {
    const { result, error } = await startCall(name, args);
    if (error || result.isError) throw new Error(error?.message ?? result.content[0].text);
    return result.content[0].text;
  }

  const initializeResponse = await Promise.race([
    request('initialize', {
      protocolVersion: '2025-11-25',
      capabilities: { roots: { listChanged: true } },
      clientInfo: { name: 'test', version: '1' },
    }),
    closed,
  ]);
  if (!initializeResponse.result) throw new Error(`The server did not start: ${stderr}`);
  send({ method: 'notifications/initialized' });
  const listTools = async () => (await request('tools/list')).result.tools;
  return {
    child,
    closed,
    send,
    startCall,
    call,
    listTools,
    info: initializeResponse.result,
    getStderr: () => stderr,
  };
}
