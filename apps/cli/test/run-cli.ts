import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { join as joinCommandLine } from 'shlex';
import { expect, onTestFinished } from 'vitest';
import { createTemporaryDirectory } from '../../../test/files.ts';

export const CLI_PATH = fileURLToPath(new URL('../dist/main.cjs', import.meta.url));
export const BASIC_SERVER = fileURLToPath(new URL('basic-server.mjs', import.meta.url));

/** Starts the built CLI with its stdin open. `output` grows as it prints. */
export function startCli(args, { cwd = createTemporaryDirectory(), env = {} } = {}) {
  return spawnWithOutput(process.execPath, [CLI_PATH, ...args], cwd, env);
}

/** `startInTerminal` works only on Linux. There, a missing `script` fails the test and does not skip it. */
export const HAS_TERMINAL = process.platform === 'linux';

/** Starts the built CLI on a pseudo-terminal, whose screen is `output.stdout`. The shell command `pipe` feeds its stdin. */
export function startInTerminal(args, { cwd = createTemporaryDirectory(), env = {}, pipe = '' } = {}) {
  if (!/util-linux/.test(String(spawnSync('script', ['--version']).stdout)))
    throw new Error('Terminal tests need the program "script" from util-linux (Debian: bsdutils).');
  const commandLine = `${pipe && `${pipe} | `}exec ${joinCommandLine([process.execPath, CLI_PATH, ...args])}`;
  const terminalEnv = { SHELL: '/bin/sh', TERM: 'xterm', NO_COLOR: '1', ...env };
  const cli = spawnWithOutput('script', ['-qec', commandLine, '/dev/null'], cwd, terminalEnv);
  let consumedLength = 0;
  /** Waits for `prompt` in the output since the last call, then types `keys`. */
  async function respondTo(prompt, keys) {
    await expect.poll(() => cli.output.stdout.slice(consumedLength)).toContain(prompt);
    consumedLength = cli.output.stdout.length;
    cli.child.stdin.write(keys);
  }
  return { ...cli, answer: respondTo };
}

function spawnWithOutput(command, args, cwd, env) {
  const home = createTemporaryDirectory();
  const homeVariables = { HOME: home, USERPROFILE: home, XDG_CONFIG_HOME: join(home, '.config') };
  const child = spawn(command, args, { cwd, env: { ...process.env, ...homeVariables, ...env } });
  onTestFinished(() => void child.kill());
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  child.stdin.on('error', () => {});
  const finished = once(child, 'close').then(([code]) => ({ code, ...output }));
  return { child, output, finished };
}

export function runCli(args, { input = '', ...options } = {}) {
  const { child, finished } = startCli(args, options);
  child.stdin.end(input);
  return finished;
}

/** Runs the CLI after `mcpkit trust` has confirmed the config in `options.cwd`, if there is one. */
export async function runCliTrusted(args, { env, ...options }) {
  const trustedOptions = { ...options, env: { XDG_CONFIG_HOME: createTemporaryDirectory(), ...env } };
  await runCli(['trust'], trustedOptions);
  return runCli(args, trustedOptions);
}

/** The text of a config file with these servers. */
export const formatConfig = (mcpServers, otherFields = {}) =>
  JSON.stringify({ mcpServers, ...otherFields }, null, 2);
export const BASIC_SERVER_ENTRY = { command: process.execPath, args: [BASIC_SERVER] };
export const FEATURE_SERVER = fileURLToPath(new URL('feature-server.mjs', import.meta.url));
