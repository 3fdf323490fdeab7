import { ClientError } from '@mcpkit/client';
import { RpcError, STATELESS_REVISION } from '@mcpkit/wire';
import { getErrorMessage, isObject } from '@mcpkit/wire/internal';
import { EXIT_TIMEOUT_MS, type ProbeResult } from './probe-revision.ts';
import { type Finding, type Report, truncateText } from './report.ts';

/** A server that accepts this revision echoes any `protocolVersion`. */
export const NONEXISTENT_REVISION = '2001-01-01';
/** Half of the shortest known host timeout, to allow for a loaded machine. */
const SLOW_START_MS = 5000;
const MAX_ERROR_LENGTH = 2500;

const describeError = (error: unknown) => truncateText(getErrorMessage(error), MAX_ERROR_LENGTH);

/** Checks a server's start, negotiation and shutdown. `primaryProbe` is the probe that the report describes. */
export function* checkServer(
  probes: ProbeResult[],
  primaryProbe: ProbeResult | undefined,
  startMs = 0,
): Generator<Finding> {
  if (startMs > SLOW_START_MS) {
    yield {
      check: 'slow-start',
      severity: 'warning',
      problem: `Its first response took ${(startMs / 1000).toFixed(1)} s. Codex waits 10 s by default.`,
      fix: 'Respond first and do slow setup on first use. Install it, so that npx or uvx has nothing to fetch.',
      hosts: ['Codex'],
    };
  }
  if (!primaryProbe) return yield createNoSessionFinding(probes);

  const acceptedProbes = probes.filter(
    (probe) => probe.isAccepted && probe.revision !== NONEXISTENT_REVISION,
  );
  const failedProbes = acceptedProbes.filter((probe) => !probe.tools);
  if (failedProbes.length > 0) {
    yield {
      check: 'tools-list',
      severity: 'error',
      problem: `It accepts ${failedProbes.map((probe) => probe.revision).join(', ')}, but then does not list its tools. ${describeError(failedProbes[0]?.error)}`,
      fix: 'Respond to tools/list with { "tools": [...] } in each revision that the server accepts.',
    };
  }
  if (
    primaryProbe.revision !== STATELESS_REVISION &&
    !(primaryProbe.capabilities && isImplementation(primaryProbe.serverInfo))
  ) {
    yield {
      check: 'handshake',
      severity: 'error',
      problem: 'Its initialize result is incomplete, so clients reject the connection.',
      fix: 'Include "capabilities", and "serverInfo" with a "name" and a "version".',
    };
  } else if (!['tools', 'resources', 'prompts'].some((name) => primaryProbe.capabilities?.[name])) {
    yield {
      check: 'capabilities',
      severity: 'warning',
      problem: 'It declares no tools, resources or prompts, so hosts will not ask for any.',
      fix: 'Declare what it has, as in "capabilities": { "tools": {} }.',
    };
  }
  if (probes.some((probe) => probe.revision === NONEXISTENT_REVISION && probe.isAccepted)) {
    yield {
      check: 'revision-echo',
      severity: 'warning',
      problem: `It also accepts ${NONEXISTENT_REVISION}, which is not a revision, so it may not implement every revision that it accepts.`,
      fix: 'Respond to an unknown "protocolVersion" with the newest one that the server implements.',
    };
  }
  if (acceptedProbes.every((probe) => probe.revision === STATELESS_REVISION)) {
    yield {
      check: 'stateless-only',
      severity: 'warning',
      problem: `It supports only ${STATELESS_REVISION}, so a host that opens with initialize cannot use it.`,
      fix: 'Serve the earlier revisions as well.',
    };
  }
  if (primaryProbe.exitsAtEndOfInput === false) {
    yield {
      check: 'end-of-input',
      severity: 'warning',
      problem: `It was still running ${EXIT_TIMEOUT_MS / 1000} s after its stdin closed, so it outlives a host that crashes.`,
      fix: 'Exit when stdin ends. A timer, socket or child process may be keeping it alive.',
    };
  }
}

/** The finding for output that is not a message, if there was any. */
export function* checkOutput(output: string[], transport: Report['transport']): Generator<Finding> {
  if (output.length === 0) return;
  const isStdio = transport === 'stdio';
  yield {
    check: isStdio ? 'stdout' : 'stray-output',
    severity: 'error',
    problem: `It sends text that is not a JSON-RPC message${isStdio ? ' on stdout' : ''}, which can break a host's connection.`,
    fix: isStdio
      ? 'Log to stderr (console.error, print(..., file=sys.stderr)), and write each message on one line.'
      : 'Send only JSON-RPC 2.0 messages. Keep a stream alive with comment lines.',
    output,
  };
}

function isImplementation(info: unknown): boolean {
  return isObject(info) && typeof info.name === 'string' && typeof info.version === 'string';
}

function createNoSessionFinding(probes: ProbeResult[]): Finding {
  const { error, offeredRevisions, transport } = probes[0] as ProbeResult;
  if (error === undefined || error instanceof RpcError) {
    const response = error
      ? describeError(error)
      : `the revision ${truncateText(JSON.stringify(offeredRevisions ?? null))}`;
    return {
      check: 'revisions',
      severity: 'error',
      problem: `It accepts no revision of the protocol. It responded to initialize with: ${response}`,
      fix: 'Respond to initialize with a "protocolVersion" that exists, such as "2025-11-25".',
    };
  }
  const { code, exitCode } = ClientError.is(error) ? error : { code: undefined, exitCode: undefined };
  let fix =
    'Fix the cause above. Hosts give a server few variables and an arbitrary working directory: use "env" and absolute paths.';
  if (code === 'unauthorized') fix = 'Log in with "mcpkit login", or pass a token with --header.';
  else if (transport === 'http')
    fix = 'Check that it is running, and the path of its URL: often /mcp or /sse.';
  else if (transport === 'in-process')
    fix = "Fix the server's connect(transport), which must respond on that transport.";
  else if (code === 'timeout')
    fix =
      'Check that it serves stdio, waits for no prompt, and ends and flushes each response with a newline.';
  return {
    check: code === 'unauthorized' ? 'authorization' : 'start',
    severity: 'error',
    problem: describeError(error),
    fix,
    ...(exitCode !== undefined && { exitCode }),
  };
}
