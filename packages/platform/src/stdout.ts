// The only code that patches stdout. A launcher calls `redirectStdout` before a server loads; `serve` calls `claimStdout`.
import type { Writable } from 'node:stream';
import { detectShortWrites } from './descriptors.ts';

/** The writer that reaches the real stdout. */
export type Output = Pick<Writable, 'write' | 'on' | 'writableLength'>;
type Redirection = { output: Output; isClaimed: boolean };

// Stored on the stream, since the launcher and the server each bundle their own copy of this module.
const REDIRECTION = Symbol.for('mcpkit.stdoutRedirection');
const JSON_RPC_PREFIX = /^\[?\{"(?:jsonrpc|id|method|result|error)":/;
const CONSOLE_METHODS = [
  ...(['log', 'info', 'debug', 'dir', 'dirxml', 'table', 'trace', 'clear'] as const),
  ...(['count', 'countReset', 'group', 'groupCollapsed', 'groupEnd'] as const),
];

/**
 * Redirects writes from stdout to stderr. Until `claimStdout` is called, JSON-RPC messages are exempt, so that a server
 * that uses another library works. Idempotent.
 */
export function redirectStdout(): Redirection {
  const stdout: NodeJS.WriteStream & { [REDIRECTION]?: Redirection } = process.stdout;
  if (stdout[REDIRECTION]) return stdout[REDIRECTION];
  const output: Output = {
    write: stdout.write.bind(stdout),
    on: stdout.on.bind(stdout),
    get writableLength() {
      return stdout.writableLength;
    },
  };
  const redirection = { output, isClaimed: false };
  const write = (...args: Parameters<Output['write']>) => {
    if (!redirection.isClaimed && isProtocolText(args[0])) return output.write(...args);
    process.stderr.write(...args);
    // After `false`, a piped stream would wait for a `drain` event that stdout never emits.
    return true;
  };
  Object.assign(stdout, { [REDIRECTION]: redirection, write });
  if (process.versions.bun) redirectConsole();
  return redirection;
}

/** Redirects every write to stderr, and returns the only remaining writer to stdout. */
export function claimStdout(): Output {
  const redirection = redirectStdout();
  if (redirection.isClaimed) return redirection.output;
  redirection.isClaimed = true;
  detectShortWrites(process.stdout);
  const end = (chunk?: unknown) => {
    if (typeof chunk === 'string' || chunk instanceof Uint8Array) process.stderr.write(chunk);
    return process.stdout;
  };
  Object.assign(process.stdout, { end, cork() {} });
  if (process.versions.bun) redirection.output = trackWritableLength(redirection.output);
  return redirection.output;
}

/** An empty write is how a library waits for stdout to flush. */
function isProtocolText(chunk: unknown): boolean {
  return (
    typeof chunk === 'string' &&
    (chunk === '' || (JSON_RPC_PREFIX.test(chunk) && chunk.includes('"jsonrpc"')))
  );
}

/** Bun's console writes directly to the file descriptor, which bypasses `process.stdout`. */
function redirectConsole(): void {
  let stderrConsole: Console | undefined;
  // Mutated in place, since `node:console` exports this same object.
  for (const name of CONSOLE_METHODS) {
    console[name] = (...args: unknown[]) => {
      stderrConsole ??= new console.Console(process.stderr);
      Reflect.apply(stderrConsole[name], stderrConsole, args);
    };
  }
}

/** Bun's stdout signals backpressure, but its `writableLength` stays 0, which would let responses accumulate. */
function trackWritableLength(output: Output): Output {
  const trackedOutput = {
    on: output.on,
    writableLength: 0,
    write: ((text: string, callback?: () => void) => {
      const canContinue = output.write(text, callback);
      if (!canContinue) trackedOutput.writableLength += text.length;
      return canContinue;
    }) as Output['write'],
  };
  output.on('drain', () => {
    trackedOutput.writableLength = 0;
  });
  return trackedOutput;
}
