import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { settlesWithin } from '@mcpkit/platform/async';
import { HAS_PROCESS_GROUPS } from '@mcpkit/platform/process-group';
import { type JsonRpcMessage, stringifyExactJson } from '@mcpkit/wire';
import { escapeControlCharacters } from '@mcpkit/wire/internal';
import { spawn } from 'cross-spawn';
import { ClientError, ServerExitedError } from '../errors.ts';
import type { Settings } from '../options.ts';
import { createMessageReader } from './message-parser.ts';
import { superviseProcessTree } from './process-tree.ts';
import { ClientTransport } from './transport.ts';

const STDERR_TAIL_LENGTH = 2000;
/** After the exit or the end of stdout, how long to wait for the other. A descendant may keep the pipes open. */
const DRAIN_TIMEOUT_MS = 250;

/** How to spawn a server. `env` is its complete environment. */
export interface SpawnConfig {
  command: string;
  args: string[];
  env: NodeJS.ProcessEnv;
  cwd: string;
}

/** Newline-delimited JSON to and from a child process. */
export class StdioTransport extends ClientTransport {
  readonly kind = 'stdio';
  readonly #settings: Settings;
  readonly #child: ChildProcessWithoutNullStreams;
  /** Undefined if the spawn failed. */
  readonly #terminateTree: (() => Promise<void>) | undefined;
  #stderrTail = '';

  constructor(config: SpawnConfig, settings: Settings) {
    super();
    this.#settings = settings;
    const child = spawnServer(config);
    this.#child = child;
    child.on('error', (error) => void this.close(createSpawnError(config, error)));
    if (child.pid === undefined) return;

    const exited = new Promise((resolve) => child.once('exit', resolve));
    const drained = new Promise((resolve) => child.once('close', resolve));
    const stdoutClosed = new Promise((resolve) => child.stdout.once('close', resolve));
    this.#terminateTree = superviseProcessTree(child.pid, exited);

    const reader = createMessageReader(settings, (message) => this.receive(message));
    child.stdout.on('data', (chunk: Buffer) => reader.push(chunk));
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#stderrTail = (this.#stderrTail + text).slice(-STDERR_TAIL_LENGTH);
      settings.onStderr?.(text);
    });
    // A broken pipe is followed by an exit, which gives a more useful error.
    for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.on('error', () => {});

    void Promise.race([exited, stdoutClosed]).then(async () => {
      await settlesWithin(drained, DRAIN_TIMEOUT_MS);
      reader.flush();
      void this.close(this.#createExitError(config));
    });
  }

  send(message: JsonRpcMessage): void {
    if (this.closeReason || !this.#terminateTree) return;
    const text = stringifyExactJson(message);
    this.#settings.onWire?.('out', text);
    const { stdin } = this.#child;
    // The messages of one tick share a system call.
    if (stdin.writableCorked === 0) {
      stdin.cork();
      process.nextTick(() => stdin.uncork());
    }
    stdin.write(`${text}\n`);
  }

  override endInput(): void {
    this.#child.stdin.end();
  }

  protected async release(): Promise<void> {
    if (!this.#terminateTree) return;
    const { stdin, stdout, stderr } = this.#child;
    stdin.end();
    await this.#terminateTree();
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
  }

  #createExitError({ command, args: [script] }: SpawnConfig): ClientError {
    const { exitCode, signalCode } = this.#child;
    // Later arguments often contain API keys.
    const name = script && /^[\w@./\\-]+\.\w{1,4}$/.test(script) ? `${command} ${script}` : command;
    let description = 'closed its stdout';
    if (signalCode) description = `was ended by ${signalCode}`;
    else if (exitCode !== null) description = `exited with code ${exitCode}`;
    return new ServerExitedError(
      'unreachable',
      escapeControlCharacters(`The server (${name}) ${description}.`),
      {
        stderr: escapeControlCharacters(stripVTControlCharacters(this.#stderrTail).trim()),
        exitCode: exitCode ?? undefined,
      },
    );
  }
}

function spawnServer(config: SpawnConfig): ChildProcessWithoutNullStreams {
  const { command, args, env, cwd } = config;
  try {
    const options = { env, cwd, detached: HAS_PROCESS_GROUPS, windowsHide: true };
    return spawn(command, args, options) as ChildProcessWithoutNullStreams;
  } catch (error) {
    throw createSpawnError(config, error as Error);
  }
}

function createSpawnError({ command, env, cwd }: SpawnConfig, cause: NodeJS.ErrnoException): ClientError {
  let reason = cause.message;
  if (!existsSync(`${cwd}/.`)) reason = `its working directory ${cwd} does not exist`;
  else if (cause.code === 'EACCES') reason = 'it is not executable. Name its interpreter, or use chmod +x';
  else if (cause.code === 'ENOENT' && /[\\/]/.test(command)) reason = `no such program, looking from ${cwd}`;
  else if (cause.code === 'ENOENT') reason = `no such program on PATH (${env.PATH ?? env.Path ?? 'not set'})`;
  const message = escapeControlCharacters(`Cannot start "${command}": ${reason}.`);
  return new ClientError('unreachable', message, { cause });
}
