import { ClientError, type ConnectOptions, type Target } from '@mcpkit/client';
import { HANDSHAKE_REVISIONS, REVISIONS, STATELESS_REVISION } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { type ProbeResult, probeRevision } from './probe-revision.ts';
import { type Report, truncateText } from './report.ts';
import { checkOutput, checkServer, NONEXISTENT_REVISION } from './server-findings.ts';
import { checkTools, estimateTokens } from './tool-findings.ts';

const MAX_OUTPUT_LINES = 10;
/** With twice the measured start time, how long a request for a revision may go without a response. */
const RESPONSE_MARGIN_MS = 2000;

/**
 * Checks a server for protocol errors and host incompatibilities. It starts the server once for each revision,
 * sequentially, and calls no tool. Rejects only for an invalid `target`, or when `options.signal` aborts.
 */
export async function diagnose(target: Target, options: ConnectOptions = {}): Promise<Report> {
  // Imported on use, since it loads the SDK.
  const { createRawSessionFactory, isValidTool } = await import('@mcpkit/client/internal/raw');
  const { signal } = options;
  const nonProtocolOutput = new Set<string>();
  using sessionFactory = await createRawSessionFactory(target, options, (text) => {
    if (nonProtocolOutput.size < MAX_OUTPUT_LINES) nonProtocolOutput.add(truncateText(text));
  });
  const probes: ProbeResult[] = [];
  let startMs: number | undefined;
  for (const revision of [...HANDSHAKE_REVISIONS.toReversed(), STATELESS_REVISION, NONEXISTENT_REVISION]) {
    signal?.throwIfAborted();
    if (!shouldProbe(revision, probes)) continue;
    const mayBeIgnored = revision === STATELESS_REVISION || revision === NONEXISTENT_REVISION;
    const probe = await probeRevision(sessionFactory, revision, {
      firstResponseTimeoutMs:
        mayBeIgnored && startMs !== undefined ? 2 * startMs + RESPONSE_MARGIN_MS : undefined,
      shouldTestExit: !probes.some(({ tools }) => tools),
      signal,
    });
    probes.push(probe);
    startMs ??= probe.startMs;
  }
  signal?.throwIfAborted();

  // The newest handshake revision, if any, since most hosts use that one.
  const primaryProbe = probes.find(({ tools }) => tools) ?? probes.find(({ isAccepted }) => isAccepted);
  const { tools, serverInfo, exitsAtEndOfInput } = primaryProbe ?? {};
  const transport = probes[0]?.transport;
  const findings = [
    ...checkServer(probes, primaryProbe, startMs),
    ...checkOutput([...nonProtocolOutput], transport),
    ...checkTools(tools ?? [], (tool) => isValidTool(tool, primaryProbe?.revision === STATELESS_REVISION)),
  ].sort((a, b) => a.severity.localeCompare(b.severity));
  const toLabel = (value: unknown) => (typeof value === 'string' ? truncateText(value) : '');
  return {
    ok: findings.every(({ severity }) => severity !== 'error'),
    ...(transport && { transport }),
    ...(isObject(serverInfo) && {
      server: { name: toLabel(serverInfo.name), version: toLabel(serverInfo.version) },
    }),
    revisions: REVISIONS.filter((name) => probes.some((probe) => probe.revision === name && probe.tools)),
    ...(startMs !== undefined && { startMs }),
    ...(exitsAtEndOfInput !== undefined && { exitsAtEndOfInput }),
    ...(tools && { tools: { count: tools.length, estimatedTokens: estimateTokens(tools) } }),
    findings,
  };
}

/** A server that hangs would cost a timeout for each revision, and one that denies access, a login for each. */
function shouldProbe(revision: string, probes: ProbeResult[]): boolean {
  if (revision === NONEXISTENT_REVISION)
    return probes.some((probe) => probe.tools && probe.revision !== STATELESS_REVISION);
  const error = probes[0]?.error;
  if (!ClientError.is(error)) return true;
  return error.code === 'timeout' ? revision === STATELESS_REVISION : error.code !== 'unauthorized';
}
