import { getServeFlags, type ServeFlags } from '@mcpkit/platform/serve-flags';
import { claimStdout } from '@mcpkit/platform/stdout';
import type { ToolSpec } from '@mcpkit/schema';
import { assertKnownOptions, type OptionNames, pickOptions } from '@mcpkit/wire/internal';
import { parseAddress } from './address.ts';
import { createServer, SERVER_OPTIONS, type Server, type ServerOptions } from './create-server.ts';
import type { Core } from './dispatch/core.ts';
import type { HttpOptions } from './http/serve-http.ts';
import { discardSuspendedCalls } from './input-requests/suspended-calls.ts';
import { ProcessGuard } from './process/process-guard.ts';
import { Shutdown, waitForDeadline } from './process/shutdown.ts';
import { validateScopes } from './scopes.ts';
import { StdioTransport } from './transports/stdio.ts';

/** The options of `serve` that concern the process and its transport. */
export interface ProcessOptions {
  /** Serves HTTP instead of stdio: a port, `HOST:PORT`, or the options of `serveHttp`. Default: `MCPKIT_HTTP`; its value `off` overrides this. */
  http?: number | string | HttpOptions;
  /** For HTTP. Default: `MCPKIT_TOKEN`, else a new token that is printed on stderr. */
  auth?: HttpOptions['auth'];
  /** For HTTP: the scopes that each tool needs, as for `serveHttp`. */
  scopes?: HttpOptions['scopes'];
  /**
   * How long the calls in flight may take at shutdown. Default: 60,000 after end of input; 10,000 after a signal.
   * The program's cleanup then has as long again, and at least 10,000.
   */
  drainMs?: number;
}
/** The options of `serve` when it creates the server. */
export type ServeOptions = ProcessOptions & Omit<ServerOptions, 'name'>;

const PROCESS_OPTIONS: OptionNames<ProcessOptions> = { http: true, auth: true, scopes: true, drainMs: true };

const END_OF_INPUT_DRAIN_MS = 60_000;
const SIGNAL_DRAIN_MS = 10_000;

/**
 * Serves on stdio or HTTP, and owns the process: stdout carries only the protocol, and no tool can crash it.
 * Resolves when the client disconnects, or on SIGTERM or SIGINT. The process exits when the code that follows has finished,
 * whatever timers remain.
 *
 * @example await serve('calc', [add])
 */
export function serve(name: string, tools: readonly ToolSpec[], options?: ServeOptions): Promise<void>;
/** Serves an existing server, and owns the process as the other overload does. */
export function serve(server: Server, options?: ProcessOptions): Promise<void>;
export function serve(
  target: string | Server,
  toolsOrOptions?: readonly ToolSpec[] | ProcessOptions,
  serveOptions: ServeOptions = {},
): Promise<void> {
  const shutdown = new Shutdown();
  const finished = Promise.try(() => {
    const isServer = typeof target === 'object' && target !== null;
    const options = isServer ? ((toolsOrOptions ?? {}) as ProcessOptions) : serveOptions;
    assertKnownOptions('serve', options, { ...(!isServer && SERVER_OPTIONS), ...PROCESS_OPTIONS });
    const server = isServer
      ? target
      : createServerWithTools(target, toolsOrOptions as ToolSpec[], serveOptions);
    return runServer(server, options, shutdown);
  });
  // After `runServer` has started, so that this marks only the caller's code.
  shutdown.adoptCurrentContext();
  return finished;
}

function createServerWithTools(name: string, tools: ToolSpec[], options: ServeOptions): Server {
  const server = createServer({ ...pickOptions<ServerOptions>(options, SERVER_OPTIONS), name, tools });
  options.tools?.forEach(server.addTool);
  return server;
}

async function runServer(server: Server, options: ProcessOptions, shutdown: Shutdown): Promise<void> {
  let { core } = server;
  const { http, drainMs } = options;
  const flags = getServeFlags();
  let httpOptions = mergeHttpOptions(options, flags);
  validateScopes(core, httpOptions.scopes);
  const { MCPKIT_HTTP } = process.env;
  const configuredAddress = MCPKIT_HTTP === 'off' ? undefined : (http ?? (MCPKIT_HTTP || undefined));
  const address = flags.http ?? configuredAddress;
  if (flags.supervisorKey)
    core = (await import('./process/supervised.ts')).acceptSupervisor(core, httpOptions, flags.supervisorKey);
  const guard = new ProcessGuard();
  core = guard.trackCalls(core);
  if (address === undefined) {
    guard.install();
    await serveStdio(core, drainMs, shutdown);
  } else {
    const { serveHttp } = await import('./http/serve-http.ts');
    if (typeof address !== 'object') httpOptions = { ...httpOptions, ...parseAddress(address) };
    const httpServer = await serveHttp({ ...server, core }, httpOptions);
    // After listening, so that a port that is in use still ends the process with its error.
    guard.install();
    claimStdout();
    const signalReceived = shutdown.waitForSignal();
    process.stderr.write(`${core.serverInfo.name} is listening on ${httpServer.url}\n`);
    await signalReceived;
    await httpServer.close(drainMs);
  }
  flags.onShutdown?.();
  shutdown.exitAfterCleanup(Math.max(drainMs ?? 0, SIGNAL_DRAIN_MS));
}

function mergeHttpOptions({ http, auth, scopes }: ProcessOptions, { noAuth }: ServeFlags): HttpOptions {
  const nestedOptions = typeof http === 'object' ? http : {};
  if (scopes && nestedOptions.scopes)
    throw new TypeError('serve: scopes and http.scopes are both set. Keep one.');
  return {
    ...nestedOptions,
    auth: noAuth ? false : (auth ?? nestedOptions.auth),
    scopes: scopes ?? nestedOptions.scopes,
  };
}

async function serveStdio(core: Core, drainMs: number | undefined, shutdown: Shutdown): Promise<void> {
  const transport = new StdioTransport(core, process.stdin, claimStdout());
  const { session } = transport;
  const signalReceived = shutdown.waitForSignal();
  const waitForDrainTimeout = () => waitForDeadline(drainMs ?? SIGNAL_DRAIN_MS);

  async function drainAtEndOfInput(): Promise<void> {
    await transport.inputEnded;
    const drained = transport.waitUntilDispatched().then(() => session.end());
    // Requests that are still queued are run, for as long as the queue makes progress.
    let queuedCount: number;
    do {
      queuedCount = transport.queuedRequestCount;
      await Promise.race([drained, waitForDeadline(drainMs ?? END_OF_INPUT_DRAIN_MS)]);
    } while (transport.queuedRequestCount < queuedCount || (queuedCount > 0 && transport.isOutputBlocked));
  }

  await Promise.race([drainAtEndOfInput(), signalReceived]);
  transport.stop();
  // A call may complete in spite of its signal. An error sent before that would be false.
  session.abortRequests();
  await Promise.race([session.end(), waitForDrainTimeout()]);
  session.close();
  discardSuspendedCalls();
  await Promise.race([transport.waitUntilFlushed(), signalReceived.then(waitForDrainTimeout)]);
  if (!transport.outputError) return;
  process.stderr.write(`Cannot write to stdout: ${transport.outputError.message}\n`);
  process.exitCode = 1;
}
