import type { RawSession, RawSessionFactory } from '@mcpkit/client/internal/raw';
import { raceWithSignal, settlesWithin } from '@mcpkit/platform/async';
import { type JsonObject, META, RpcError, STATELESS_REVISION } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import type { Report } from './report.ts';

const MAX_PAGES = 1000;
export const EXIT_TIMEOUT_MS = 2000;

/** The result of requesting one revision in a new session. */
export interface ProbeResult {
  revision: string;
  transport?: Report['transport'];
  /** The time to the first response, which may be an error. */
  startMs?: number;
  isAccepted: boolean;
  /** The revision or revisions in the server's response. */
  offeredRevisions?: unknown;
  serverInfo?: unknown;
  capabilities?: JsonObject;
  /** As listed, valid or not. */
  tools?: unknown[];
  error?: unknown;
  exitsAtEndOfInput?: boolean;
}

interface ProbeOptions {
  /** A shorter timeout for the first request, for a revision that the server may ignore. */
  firstResponseTimeoutMs: number | undefined;
  /** Whether to test that a child process exits when its stdin closes. */
  shouldTestExit: boolean;
  signal: AbortSignal | undefined;
}

/** Opens a session in `revision`, lists the tools, and closes the session. */
export async function probeRevision(
  factory: RawSessionFactory,
  revision: string,
  options: ProbeOptions,
): Promise<ProbeResult> {
  const probe: ProbeResult = { revision, isAccepted: false };
  let session: RawSession | undefined;
  try {
    session = factory.create();
    const { transport } = session;
    probe.transport = transport.kind;
    await negotiateRevision(session, probe, options.firstResponseTimeoutMs);
    if (!probe.isAccepted) return probe;
    const params = revision === STATELESS_REVISION ? session.statelessParams : {};
    probe.tools = probe.capabilities?.tools ? await listTools(session, params) : [];
    if (options.shouldTestExit && transport.endInput && !transport.closeReason) {
      transport.endInput();
      probe.exitsAtEndOfInput = await raceWithSignal(
        settlesWithin(transport.closed, EXIT_TIMEOUT_MS),
        options.signal,
      );
    }
  } catch (error) {
    probe.error = error;
  } finally {
    await session?.transport.close();
  }
  return probe;
}

/** Requests `probe.revision`, and records the response in `probe`. */
async function negotiateRevision(session: RawSession, probe: ProbeResult, timeoutMs?: number): Promise<void> {
  const { revision } = probe;
  const { clientInfo, capabilities, statelessParams } = session;
  const isStateless = revision === STATELESS_REVISION;
  const startedAt = performance.now();
  const getElapsedMs = () => Math.round(performance.now() - startedAt);
  const response = isStateless
    ? session.request('server/discover', statelessParams, timeoutMs)
    : session.request('initialize', { protocolVersion: revision, capabilities, clientInfo }, timeoutMs);
  const result = await response.catch((error) => {
    if (error instanceof RpcError) probe.startMs = getElapsedMs();
    throw error;
  });
  probe.startMs = getElapsedMs();
  probe.offeredRevisions = isStateless ? result.supportedVersions : result.protocolVersion;
  probe.isAccepted = [probe.offeredRevisions].flat().includes(revision);
  probe.serverInfo =
    isStateless && isObject(result._meta) ? result._meta[META.serverInfo] : result.serverInfo;
  if (isObject(result.capabilities)) probe.capabilities = result.capabilities;
  if (!probe.isAccepted) return;
  session.transport.setRevision?.(revision);
  if (!isStateless) await session.notify('notifications/initialized');
}

/** Unlike `Connection.listTools`, keeps invalid tools and names each pagination error. */
async function listTools(session: RawSession, params: JsonObject): Promise<unknown[]> {
  const pages: unknown[][] = [];
  const cursors = new Set<string>();
  for (let pageParams = params; pages.length < MAX_PAGES;) {
    const { tools, nextCursor } = await session.request('tools/list', pageParams);
    if (!Array.isArray(tools)) throw new Error('Its tools/list result has no "tools" array.');
    pages.push(tools);
    if (nextCursor === undefined) return pages.flat();
    if (typeof nextCursor !== 'string') throw new Error('Its "nextCursor" must be a string, or omitted.');
    if (cursors.has(nextCursor)) throw new Error('Its pagination loops: it returned the same cursor twice.');
    cursors.add(nextCursor);
    pageParams = { ...params, cursor: nextCursor };
  }
  throw new Error(`Its list did not end within ${MAX_PAGES} pages.`);
}
