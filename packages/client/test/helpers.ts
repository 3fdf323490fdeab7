import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { createTemporaryDirectory } from '../../../test/files.ts';
import { type ConnectOptions, connect, type Target } from '../src/index.ts';

export const getFixturePath = (name: string) => fileURLToPath(new URL(name, import.meta.url));
export const createScriptTarget = (name: string, ...args: string[]) => ({
  command: process.execPath,
  args: [getFixturePath(name), ...args],
});
export const createMockTarget = (...flags: string[]) => createScriptTarget('mock-server.mjs', ...flags);

/** Connects until the test ends, and collects the warnings. */
export async function connectForTest(target: Target, options?: ConnectOptions) {
  const warnings: string[] = [];
  const connection = await connect(target, { onWarning: (message) => warnings.push(message), ...options });
  onTestFinished(() => connection.close());
  return Object.assign(connection, { warnings });
}

/** A file in which the mock server records its lifecycle events, when started with `flag`. */
export function createEventLog() {
  const path = join(createTemporaryDirectory(), 'events');
  return {
    flag: `eventLog=${path}`,
    readEvents: () => (existsSync(path) ? readFileSync(path, 'utf8').trim().split('\n') : []),
  };
}

/** A zombie counts as exited, since a container may have no process that reaps it. */
export function isRunning(pid: string | number) {
  try {
    process.kill(Number(pid), 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
