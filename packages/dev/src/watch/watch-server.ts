import { existsSync, mkdtempDisposableSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { type ConnectOptions, connectAll, type MultiServerConnection } from '@mcpkit/client';
import { createServer, type RequestContext } from '@mcpkit/server';
import { STATELESS_REVISION } from '@mcpkit/wire';
import { assertKnownOptions, getErrorMessage, type OptionNames } from '@mcpkit/wire/internal';
import type { ProxyServer } from '../proxy/create-proxy.ts';
import {
  createCapabilityFilter,
  createForwardingHandlers,
  getErrorSummary,
  getServerIdentity,
  LIST_NAMES,
  relayListChanges,
  type UpstreamRunner,
} from '../proxy/forwarding.ts';
import { createRunnerTarget, resolveServerFile } from '../run/run-file.ts';
import { createFileWatcher } from './file-watcher.ts';
import { createWatchListener, type ReportedOptions, readHttpOptions } from './watch-listener.ts';

/** The options of `watchServer`. */
export interface WatchOptions {
  /** Receives a status message for each reload, failed start and new listener. */
  onStatus(message: string): void;
  /** Receives the server's stderr, unfiltered. */
  onStderr(text: string): void;
  /** `PORT` or `HOST:PORT` to listen on, with the HTTP options, such as `auth`, that the file passes to `serve`. */
  http?: string | undefined;
  /** With `http`, disables authentication. */
  noAuth?: boolean | undefined;
}

const WATCH_OPTIONS: OptionNames<WatchOptions> = { onStatus: true, onStderr: true, http: true, noAuth: true };
const START_TIMEOUT_MS = 30_000;
const EMPTY_LISTS = { tools: [], resources: [], resourceTemplates: [], prompts: [] };

type PendingRequests = Map<Promise<unknown>, RequestContext>;

interface ServerVersion {
  upstream: MultiServerConnection;
  pendingRequests: PendingRequests;
  httpOptions: ReportedOptions;
}

/**
 * Creates a proxy that runs a server file in a child process, and restarts it when the file or one of its imports is
 * saved. If a version fails to start, the previous one keeps serving. Requests in flight finish on their version.
 */
export async function watchServer(file: string, options: WatchOptions): Promise<ProxyServer> {
  assertKnownOptions('watchServer', options, WATCH_OPTIONS);
  const { onStatus, onStderr, http, noAuth } = options;
  const supervisorKey = http === undefined ? undefined : `mcpkit.${crypto.randomUUID()}`;
  const fileName = basename(file);
  const watcher = createFileWatcher(() => {
    reloadQueue = reloadQueue.then(reloadServer);
  });
  watcher.add(realpathSync(resolveServerFile(file)));
  const temporaryDirectory = mkdtempDisposableSync(join(tmpdir(), 'mcpkit-watch-'));
  const moduleListPath = join(temporaryDirectory.path, 'modules');
  const openUpstreams = new Set<MultiServerConnection>();
  let currentVersion: ServerVersion | undefined;

  async function startVersion(): Promise<ServerVersion | undefined> {
    writeFileSync(moduleListPath, '');
    const pendingRequests: PendingRequests = new Map();
    try {
      const targets = { [fileName]: createRunnerTarget(file, { moduleListPath, supervisorKey }) };
      const upstream: MultiServerConnection = await connectAll(targets, {
        prefix: false,
        timeoutMs: 0,
        signal: AbortSignal.timeout(START_TIMEOUT_MS),
        onStderr,
        onWarning: onStatus,
        ...createInputHandlers(pendingRequests, () => upstream),
      });
      openUpstreams.add(upstream);
      const httpOptions = supervisorKey ? await readHttpOptions(upstream, supervisorKey) : {};
      return { upstream, pendingRequests, httpOptions };
    } catch (error) {
      const status = currentVersion ? 'The last good version is still serving.' : 'Waiting for a change.';
      // `onStderr` has already received the child's stderr.
      onStatus(`${getErrorSummary(error)} ${status}`);
      return undefined;
    } finally {
      readFileSync(moduleListPath, 'utf8').split('\n').filter(existsSync).forEach(watcher.add);
    }
  }

  async function reloadServer(): Promise<void> {
    const [previousVersion, nextVersion] = [currentVersion, await startVersion()];
    if (!nextVersion) return;
    currentVersion = nextVersion;
    // In the same tick, so that the new version receives no request that only the previous options allow.
    const listening = listener?.applyOptions(nextVersion.httpOptions).catch((error) => {
      onStatus(`${getErrorMessage(error)}. Not listening; waiting for a change.`);
    });
    relayListChanges(nextVersion.upstream, server);
    for (const list of LIST_NAMES) server.listChanged(list);
    await listening;
    onStatus(`Reloaded ${fileName}.`);
    if (previousVersion) void closeWhenIdle(previousVersion);
  }

  async function closeWhenIdle({ upstream, pendingRequests }: ServerVersion): Promise<void> {
    await Promise.allSettled(pendingRequests.keys());
    await upstream.close();
    openUpstreams.delete(upstream);
  }

  function getCurrentVersion(): ServerVersion {
    if (currentVersion) return currentVersion;
    throw new Error(`${fileName} failed to start. Fix the error in the server's log, and save the file.`);
  }

  const runUpstream: UpstreamRunner = async (context, send) => {
    const { upstream, pendingRequests } = getCurrentVersion();
    const meta = supervisorKey && context.auth ? { [supervisorKey]: context.auth } : undefined;
    const response = send(upstream, meta);
    pendingRequests.set(response, context);
    return response.finally(() => pendingRequests.delete(response));
  };

  async function close(): Promise<void> {
    watcher.close();
    await reloadQueue;
    // The last reload may have added directories.
    watcher.close();
    await listener?.close();
    await Promise.all([...openUpstreams].map((upstream) => upstream.close()));
    temporaryDirectory.remove();
  }

  const firstStart = startVersion();
  let reloadQueue = firstStart.then(() => {});
  currentVersion = await firstStart;
  const identity = currentVersion ? getServerIdentity(currentVersion.upstream) : { name: fileName };
  const server = createServer({
    ...identity,
    handlers: createForwardingHandlers(runUpstream),
    middleware: [
      createCapabilityFilter(() => currentVersion?.upstream, { hasFixedLists: false }),
      // Until a version starts the lists are empty, which hosts handle better than an error.
      ({ method }, next) => (currentVersion || !method.endsWith('/list') ? next() : EMPTY_LISTS),
    ],
  });
  if (currentVersion) relayListChanges(currentVersion.upstream, server);
  let listener: ReturnType<typeof createWatchListener> | undefined;
  try {
    if (http !== undefined && supervisorKey) {
      const getUpstream = () => getCurrentVersion().upstream;
      const onListening = (url: string) => onStatus(`${identity.name} is listening on ${url}`);
      listener = createWatchListener(server, {
        address: http,
        noAuth,
        supervisorKey,
        getUpstream,
        onListening,
      });
      await listener.applyOptions(currentVersion?.httpOptions ?? {});
    }
  } catch (error) {
    await close();
    throw error;
  }
  return { server, close, [Symbol.asyncDispose]: close };
}

/** An input request does not identify its call, so it is forwarded only if exactly one call can have sent it. */
function createInputHandlers(
  pendingRequests: PendingRequests,
  getUpstream: () => MultiServerConnection,
): ConnectOptions {
  // On the stateless revision, a suspended call sends no input request until its retry, which may never arrive.
  const mayRequestInput = ({ method, isSuspended }: RequestContext & { isSuspended?: boolean }) =>
    !method.endsWith('/list') &&
    !(isSuspended && getUpstream().servers[0]?.connection?.revision === STATELESS_REVISION);
  function getRequestingContext(): RequestContext {
    const [context, ...otherContexts] = pendingRequests.values().filter(mayRequestInput);
    if (context && otherContexts.length === 0) return context;
    throw new Error('With --watch, a tool can request input only while no other call is in flight');
  }
  return {
    elicit: (params) => getRequestingContext().elicit(params),
    sample: (params) => getRequestingContext().sample(params),
    roots: () => getRequestingContext().roots(),
  };
}
