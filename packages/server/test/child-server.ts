import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { createRawClient } from './raw-client.ts';

export const FAULTY_SERVER_PATH = fileURLToPath(new URL('faulty-server.mjs', import.meta.url));

// MCPKIT_TEST_FAULTY_SERVER names an executable that was built from it, on which the same tests then run.
const executablePath = process.env.MCPKIT_TEST_FAULTY_SERVER;
const [program, ...leadingArgs] = executablePath ? [executablePath] : [process.execPath, FAULTY_SERVER_PATH];

/** Starts the faulty server as a child process, with a raw client. A line on its stdout that is not JSON fails the run. */
export function startChildServer(options = {}, revision = undefined) {
  const child = spawn(program, [...leadingArgs, JSON.stringify(options)]);
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdin.on('error', () => {});
  const client = createRawClient((message) => child.stdin.write(`${JSON.stringify(message)}\n`), revision);
  createInterface({ input: child.stdout }).on('line', (line) => client.receive(JSON.parse(line)));
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  return { ...client, child, getStderr: () => stderr, exited: once(child, 'close').then(([code]) => code) };
}
