import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const resolveRepositoryPath = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** Runs a program with no input until it exits, and returns its `code`, `stdout` and `stderr`. */
export function runToExit(program, args, options) {
  return new Promise((resolve) => {
    execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ).stdin.end();
  });
}

export const runBuildCommand = (cwd, ...args) =>
  runToExit(process.execPath, [resolveRepositoryPath('apps/cli/dist/main.cjs'), 'build', ...args], { cwd });

/** Starts an executable with an empty PATH, and waits until it listens. */
export async function startHttpExecutable(program, args, env = {}) {
  const child = spawn(program, args, { env: { PATH: '', ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const exited = once(child, 'exit');
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  await expect.poll(() => stderr).toContain('listening on http://127.0.0.1:');
  const url = /listening on (\S+)/.exec(stderr)[1];
  return { child, exited, url, authorization: /Bearer \S+/.exec(stderr)?.[0], getStderr: () => stderr };
}
