import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ServerAddress } from './http-client.ts';

export interface ServerScript {
  name: string;
  /** A file name in `servers/http`. The script receives its port as its first argument. */
  file: string;
  args?: string[];
  execArgv?: string[];
  token?: string;
}

export interface ServerProcess extends ServerAddress, AsyncDisposable {
  pid: number;
  child: ChildProcess;
}

const START_TIMEOUT_MS = 30_000;

/** Resolves once the server accepts connections. Disposal kills it. */
export async function startServer({
  name,
  file,
  args = [],
  execArgv = [],
  token,
}: ServerScript): Promise<ServerProcess> {
  const port = await getFreePort();
  // A minimal environment, so that variables such as NODE_OPTIONS cannot slow a subject.
  const child = fork(new URL(`../../servers/http/${file}`, import.meta.url), [String(port), ...args], {
    env: { NODE_ENV: 'production', MCPKIT_TOKEN: token },
    execArgv,
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let stderr = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    stderr = (stderr + text).slice(-2000);
  });
  const closed = once(child, 'close');
  const stop = async () => {
    child.kill('SIGKILL');
    await closed;
  };
  for (const deadline = Date.now() + START_TIMEOUT_MS; child.exitCode === null && Date.now() < deadline;) {
    if (child.pid && (await isListening(port)))
      return { name, port, token, pid: child.pid, child, [Symbol.asyncDispose]: stop };
    await sleep(25);
  }
  await stop();
  throw new Error(`${name} did not start listening.\n${stderr}`);
}

async function getFreePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}
