import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from '../http/connection.ts';
import { HttpClient } from '../http/http-client.ts';
import { type ServerProcess, startServer } from '../http/server-process.ts';
import { runConcurrently } from '../sampling.ts';
import type { Row, Suite } from '../suite.ts';
import type { Revision } from '../validating-client.ts';

/** What `servers/http/mcpkit-instrumented.mjs` reports after a full garbage collection. */
interface MemoryReport {
  rss: number;
  heap: number;
  /** The number of `hang` calls that have started and have not been canceled. */
  pendingCallCount: number;
}

const ERAS: [string, Revision][] = [
  ['2026-07-28', '2026-07-28'],
  ['handshake era', '2025-06-18'],
];
const STREAM_COUNT = 10_000;
const CALL_COUNT = 1_000_000;
const WARM_UP_CALL_COUNT = 30_000;
const CLIENTS_PER_BATCH = 500;
const BATCH_COUNT = 6;
const CONCURRENCY = 32;
const SHORT_TIMEOUTS = { resumeMs: 200, idleMs: 1000 };
const CLEANUP_DELAY_MS = 3000;
const MIB = 2 ** 20;

function startInstrumentedServer(limits: object): Promise<ServerProcess> {
  const args = [JSON.stringify(limits)];
  return startServer({ name: 'mcpkit', file: 'mcpkit-instrumented.mjs', args, execArgv: ['--expose-gc'] });
}

async function requestMemoryReport({ child }: ServerProcess): Promise<MemoryReport> {
  child.send('reportMemory');
  const [report] = await once(child, 'message', { signal: AbortSignal.timeout(30_000) });
  return report;
}

/** Connects clients, each with its own session if the revision has sessions. Disposal resets their connections. */
async function connectClients(
  server: ServerProcess,
  revision: Revision,
  clientCount: number,
  prepare: (client: HttpClient) => Promise<unknown>,
) {
  using clients = new DisposableStack();
  async function connectClient() {
    const client = clients.use(new HttpClient(server, revision));
    await client.open();
    await prepare(client);
  }
  await runConcurrently({ calls: clientCount, inFlight: CONCURRENCY, runCall: connectClient });
  return clients.move();
}

async function makeCalls(server: ServerProcess, revision: Revision, calls: number): Promise<void> {
  using client = new HttpClient(server, revision);
  await client.open();
  await runConcurrently({ calls, inFlight: CONCURRENCY, runCall: (index) => client.expectSum(index) });
}

async function measureIdleStreams(era: string, revision: Revision): Promise<Row> {
  // Two more sessions, for the clients of `makeCalls`.
  await using server = await startInstrumentedServer({ maxSessions: STREAM_COUNT + 2 });
  await makeCalls(server, revision, 1000);
  const before = await requestMemoryReport(server);
  const streams: Connection[] = [];
  const openStream = async (client: HttpClient) => streams.push(await client.openNotificationStream());
  using _clients = await connectClients(server, revision, STREAM_COUNT, openStream);
  await makeCalls(server, revision, 1000);
  const after = await requestMemoryReport(server);
  // Verify that every stream is still open.
  server.child.send('notifyListChanged');
  await Promise.all(streams.map((stream) => stream.waitForResponse('notifications/tools/list_changed')));
  return {
    label: `Resident memory per idle stream, ${era}`,
    unit: 'KB',
    figures: [{ name: 'mcpkit', role: 'candidate', value: (after.rss - before.rss) / STREAM_COUNT / 1000 }],
    target: { kind: 'value', limit: 30, strict: true },
  };
}

async function disconnectMidCall(server: ServerProcess, revision: Revision, batchCount: number) {
  const startCall = (client: HttpClient) => client.startToolCall('hang');
  for (let batch = 0; batch < batchCount; batch++)
    (await connectClients(server, revision, CLIENTS_PER_BATCH, startCall)).dispose();
}

/** Compares the heap after a workload of `size` with the heap after `warmUpSize`, which loads and compiles the code. */
async function measureHeapGrowth(
  label: string,
  runWorkload: (server: ServerProcess, revision: Revision, size: number) => Promise<void>,
  { warmUpSize, size }: { warmUpSize: number; size: number },
): Promise<Row> {
  await using server = await startInstrumentedServer(SHORT_TIMEOUTS);
  async function measureHeapAfter(workloadSize: number): Promise<number> {
    for (const [, revision] of ERAS) await runWorkload(server, revision, workloadSize);
    await sleep(CLEANUP_DELAY_MS);
    const { heap, pendingCallCount } = await requestMemoryReport(server);
    if (pendingCallCount > 0)
      throw new Error(`${pendingCallCount} calls are still running after their clients disconnected.`);
    return heap / MIB;
  }
  const before = await measureHeapAfter(warmUpSize);
  return {
    table: 'Memory retention',
    label,
    unit: 'MiB',
    figures: [
      { name: 'Before', role: 'reference', value: before },
      { name: 'After', role: 'candidate', value: await measureHeapAfter(size) },
    ],
    baseline: 'Before',
    target: { kind: 'ratio', limit: 1.05 },
  };
}

export const suite: Suite = {
  method: [
    `mcpkit alone, on loopback. Idle streams: the growth in resident memory with ${STREAM_COUNT} open, each a \`subscriptions/listen\``,
    "or a GET with its own session, excluding the kernel's socket buffers. Calls are served concurrently, and every stream",
    'then receives a notification. Heap: usage after a full garbage collection, buffers included, against the same after a warm-up',
    `(${WARM_UP_CALL_COUNT} calls, or ${2 * CLIENTS_PER_BATCH} disconnected clients, of each era). Half of the calls and clients are of each era.`,
    `Handshake-era calls and sessions outlive their clients, so \`resumeMs\` is reduced to ${SHORT_TIMEOUTS.resumeMs} and \`idleMs\` to`,
    `${SHORT_TIMEOUTS.idleMs}, and the heap is read ${CLEANUP_DELAY_MS / 1000} s later. It needs \`ulimit -n\` above ${STREAM_COUNT}.`,
  ].join('\n'),

  async run() {
    const rows: Row[] = [];
    for (const [era, revision] of ERAS) rows.push(await measureIdleStreams(era, revision));
    const clientCount = CLIENTS_PER_BATCH * BATCH_COUNT * ERAS.length;
    return [
      ...rows,
      await measureHeapGrowth(`Heap, ${CALL_COUNT.toLocaleString('en')} calls`, makeCalls, {
        warmUpSize: WARM_UP_CALL_COUNT,
        size: CALL_COUNT / ERAS.length,
      }),
      await measureHeapGrowth(
        `Heap, ${clientCount.toLocaleString('en')} clients disconnect mid-call`,
        disconnectMidCall,
        { warmUpSize: 2, size: BATCH_COUNT },
      ),
    ];
  },
};
