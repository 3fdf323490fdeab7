import { HttpClient } from '../http/http-client.ts';
import { type ServerScript, startServer } from '../http/server-process.ts';
import { measureCpuPerCall, type SampledSubject, sampleInterleaved } from '../sampling.ts';
import type { Row, Subject, Suite } from '../suite.ts';
import type { Revision } from '../validating-client.ts';

interface ServerSubject extends Subject, ServerScript {
  /** Slower servers get fewer calls, so that all rounds take about the same time. */
  callsPerRound: number;
  unsupportedRevision?: Revision;
}

const SERVERS: ServerSubject[] = [
  { name: 'mcpkit', role: 'candidate', file: 'mcpkit.mjs', callsPerRound: 5000 },
  { name: 'With a token', role: 'candidate', file: 'mcpkit.mjs', callsPerRound: 5000, token: 'x'.repeat(32) },
  { name: 'On Hono', role: 'candidate', file: 'mcpkit-hono.mjs', callsPerRound: 4000 },
  {
    name: 'mcp-lite',
    role: 'peer',
    file: 'mcp-lite.mjs',
    callsPerRound: 5000,
    unsupportedRevision: '2026-07-28',
  },
  { name: 'tmcp', role: 'peer', file: 'tmcp.mjs', callsPerRound: 4000 },
  { name: 'SDK 2', role: 'peer', file: 'sdk-2.mjs', callsPerRound: 1500 },
  {
    name: 'fastmcp',
    role: 'peer',
    file: 'fastmcp.mjs',
    callsPerRound: 1500,
    unsupportedRevision: '2026-07-28',
  },
  { name: 'Bare node:http', role: 'reference', file: 'bare.mjs', callsPerRound: 5000 },
];

const CONNECTION_COUNT = 32;
const ROUNDS = { warmUp: 9, rounds: 5 };

async function measureRound(pid: number, client: HttpClient, calls: number): Promise<number> {
  const runCall = (index: number) => client.expectSum(index);
  // Connect before the timing, and in every round, because Node closes a connection that is idle for 5 s.
  await Promise.all(Array.from({ length: CONNECTION_COUNT }, (_, index) => runCall(index)));
  return measureCpuPerCall(pid, { calls, inFlight: CONNECTION_COUNT, runCall }).finally(() => client.close());
}

async function measureRow(era: string, revision: Revision, limit: number): Promise<Row> {
  await using cleanup = new AsyncDisposableStack();
  const subjects: (SampledSubject & { client?: HttpClient })[] = [];
  for (const subject of SERVERS) {
    if (subject.unsupportedRevision === revision) {
      subjects.push(subject);
      continue;
    }
    const server = cleanup.use(await startServer(subject));
    const client = cleanup.use(new HttpClient(server, revision));
    await client.open();
    client.close();
    subjects.push({
      ...subject,
      client,
      takeSample: () => measureRound(server.pid, client, subject.callsPerRound),
    });
  }
  const figures = await sampleInterleaved(subjects, ROUNDS);
  // A server that skips argument validation would not be comparable.
  for (const { role, client } of subjects) if (role !== 'reference') await client?.expectArgumentValidation();
  return { label: `Server CPU per call, ${era}`, unit: 'µs', figures, target: { kind: 'ratio', limit } };
}

export const suite: Suite = {
  method: [
    `A validated \`add\` call on ${CONNECTION_COUNT} keep-alive connections, with every result validated; in the handshake era, in one`,
    `session. CPU covers all the server's threads: the median of ${ROUNDS.rounds} rounds of 1,500 to 5,000 calls, after ${ROUNDS.warmUp} to warm up.`,
    'The ratio is for `serve` without a token, as the peers have none; the next two columns are mcpkit with a bearer token,',
    'and its `fetchHandler` in a Hono app. mcp-lite and tmcp run directly on `@hono/node-server` 2. SDK 2 and fastmcp',
    'respond with JSON, not streams. Bare node:http validates nothing.',
  ].join('\n'),

  async run() {
    return [
      await measureRow('2026-07-28', '2026-07-28', 1 / 4),
      await measureRow('handshake era', '2025-06-18', 1 / 2),
    ];
  },
};
