import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import type { CommandEntry } from '@mcpkit/client';
import { getInheritedEnvironment } from '@mcpkit/platform/environment';
import { setServeFlags } from '@mcpkit/platform/serve-flags';
import { redirectStdout } from '@mcpkit/platform/stdout';
import { UsageError } from '@mcpkit/wire';
import { assertKnownOptions } from '@mcpkit/wire/internal';
import { registerModuleHooks } from './hooks.ts';

/** The options of `runFile`. */
export interface RunOptions {
  /** Serves HTTP on `PORT` or `HOST:PORT`, whatever the file passes to `serve`. */
  http?: string | undefined;
  /** Disables authentication over HTTP. */
  noAuth?: boolean | undefined;
}

type RunnerOptions = RunOptions & { supervisorKey?: string | undefined; moduleListPath?: string };

/** Passed in the environment, since other users can read a process's arguments. */
export const RUNNER_OPTIONS_VARIABLE = 'MCPKIT_RUN_OPTIONS';

/** Whether `file` has an extension that `runFile` accepts. */
export function isServerSource(file: string): boolean {
  return /\.(?:m?ts|[cm]?js)$/.test(file);
}

export function resolveServerFile(file: string): string {
  const path = resolve(file);
  if (!existsSync(path)) throw new UsageError(`There is no file at ${path}. "mcpkit new NAME" writes one.`);
  if (!isServerSource(path)) throw new UsageError(`${file} is not a .ts, .mts, .js, .mjs or .cjs file.`);
  return path;
}

/**
 * Loads a server file into this process, and takes over its stdout, `argv` and module loading. If the file throws
 * while loading or ends without serving, the error is printed and the process exits with code 1.
 */
export async function runFile(file: string, options: RunOptions = {}): Promise<void> {
  assertKnownOptions('runFile', options, { http: true, noAuth: true });
  await loadServerFile(file, options);
}

export async function loadServerFile(file: string, options: RunnerOptions): Promise<void> {
  const path = resolveServerFile(file);
  const hasServed = setServeFlags(options);
  redirectStdout();
  process.setSourceMapsEnabled(true);
  process.argv.splice(1, Infinity, path);
  registerModuleHooks(options.moduleListPath);
  try {
    await import(pathToFileURL(path).href);
  } catch (error) {
    return reportLoadError(error);
  }
  process.once('beforeExit', () => {
    // A server that uses another library reads stdin without calling `serve`.
    if (!hasServed() && process.stdin.readableFlowing === null)
      exitWithError(`${file} ended without serving. End it with: await serve('NAME', [TOOLS]);`);
  });
}

/** Prints `error` without the stack frames of Node and of libraries, and exits. */
function reportLoadError(error: unknown): void {
  const runnerDirectory = new URL('.', import.meta.url);
  const hiddenPaths = ['node:', '/node_modules/', runnerDirectory.href, fileURLToPath(runnerDirectory)];
  const stack = (error instanceof Error && error.stack ? error.stack : inspect(error))
    .split('\n')
    .filter((line) => !(/^\s+at /.test(line) && hiddenPaths.some((path) => line.includes(path))))
    .join('\n');
  // Node prints the location of a syntax error in a JavaScript file only if the error is uncaught.
  if (error instanceof SyntaxError && !/:\d+/.test(stack))
    void Promise.reject(Object.assign(error, { stack }));
  else exitWithError(stack);
}

function exitWithError(message: string): void {
  process.stderr.write(`${message}\n`, () => process.exit(1));
}

/** A `connect` target that runs a server file in a child process, which inherits the environment except `MCPKIT_*`. */
export function fileTarget(file: string): CommandEntry {
  return createRunnerTarget(file, {});
}

export function createRunnerTarget(file: string, options: RunnerOptions): CommandEntry {
  const runnerPath = fileURLToPath(new URL('./runner.js', import.meta.url));
  const env = { ...getStdioEnvironment(), [RUNNER_OPTIONS_VARIABLE]: JSON.stringify(options) };
  return { command: process.execPath, args: [runnerPath, resolveServerFile(file)], env };
}

/** The environment for a child that must serve stdio, even if it passes `http` to `serve`. */
export function getStdioEnvironment(): Record<string, string> {
  return { ...getInheritedEnvironment(), MCPKIT_HTTP: 'off' };
}
