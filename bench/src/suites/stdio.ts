import { fileURLToPath } from 'node:url';
import { getPeakMiB, getResidentMiB } from '../processes.ts';
import { measureCpuPerCall, type SampledSubject, sampleInterleaved } from '../sampling.ts';
import { StdioClient } from '../stdio-client.ts';
import type { Figure, Subject, Suite } from '../suite.ts';
import type { Revision } from '../validating-client.ts';

interface ServerSubject extends Subject {
  file: string;
  unsupportedRevision?: Revision;
}

interface RunningServer extends SampledSubject {
  client?: StdioClient;
}

export interface Program extends Subject {
  command: string;
  args: string[];
}

const SERVERS: ServerSubject[] = [
  { name: 'mcpkit', role: 'candidate', file: 'mcpkit.mjs' },
  { name: 'tmcp', role: 'peer', file: 'tmcp.mjs' },
  { name: 'SDK 1', role: 'peer', file: 'sdk-1.mjs', unsupportedRevision: '2026-07-28' },
  { name: 'SDK 2', role: 'peer', file: 'sdk-2.mjs' },
  { name: 'Bare Node', role: 'reference', file: 'bare.mjs' },
];

const LOAD = { calls: 20_000, inFlight: 64 };
const LOAD_ROUNDS = { warmUp: 2, rounds: 7 };
export const SPAWN_ROUNDS = { warmUp: 1, rounds: 15 };

export const getScriptPath = (file: string) =>
  fileURLToPath(new URL(`../../servers/stdio/${file}`, import.meta.url));

/** Rejects if a server skips argument validation or tool registration. Call it after the timing. */
async function verifyServerSetup({ role }: Subject, client: StdioClient, toolCount: number): Promise<void> {
  if (role === 'reference') return;
  await client.expectArgumentValidation();
  await client.expectToolCount(toolCount);
}

async function measureUnderLoad(revision: Revision): Promise<{ cpu: Figure[]; memory: Figure[] }> {
  await using cleanup = new AsyncDisposableStack();
  const subjects = SERVERS.map(({ file, unsupportedRevision, ...subject }): RunningServer => {
    if (unsupportedRevision === revision) return subject;
    const client = cleanup.use(new StdioClient(process.execPath, [getScriptPath(file), '1'], revision));
    const runCall = (index: number) => client.expectSum(index);
    return { ...subject, client, takeSample: () => measureCpuPerCall(client.pid, { ...LOAD, runCall }) };
  });
  for (const { client } of subjects) await client?.open();
  const cpu = await sampleInterleaved(subjects, LOAD_ROUNDS);
  const memory = subjects.map(({ name, role, client }) => ({
    name,
    role,
    value: client ? getPeakMiB(client.pid) : null,
  }));
  for (const subject of subjects) if (subject.client) await verifyServerSetup(subject, subject.client, 1);
  return { cpu, memory };
}

/** Measures the time from spawn to the first tool result, or the resident memory right after that result. */
export function measureFirstResult(
  programs: Program[],
  metric: 'elapsedMs' | 'residentMiB',
  toolCount: number,
) {
  async function measureProgram(program: Program): Promise<number> {
    const startTime = performance.now();
    await using client = new StdioClient(program.command, [...program.args, String(toolCount)], '2025-06-18');
    await client.open();
    await client.expectSum(2);
    const value = metric === 'elapsedMs' ? performance.now() - startTime : getResidentMiB(client.pid);
    await verifyServerSetup(program, client, toolCount);
    return value;
  }
  const subjects = programs.map((program) => ({ ...program, takeSample: () => measureProgram(program) }));
  return sampleInterleaved(subjects, SPAWN_ROUNDS);
}

export const suite: Suite = {
  method: [
    'A validated `add` call. SDK 1 is `@modelcontextprotocol/sdk`; SDK 2 is `@modelcontextprotocol/server`.',
    `CPU covers all the server's threads, with ${LOAD.inFlight} calls in flight: the median of`,
    `${LOAD_ROUNDS.rounds} rounds of ${LOAD.calls} calls. Spawn to first result covers the handshake and one call:`,
    `the median of ${SPAWN_ROUNDS.rounds} starts. Bare Node validates nothing and registers no tools.`,
  ].join('\n'),

  async run() {
    const handshake = await measureUnderLoad('2025-06-18');
    const stateless = await measureUnderLoad('2026-07-28');
    const command = process.execPath;
    const programs = SERVERS.map((server) => ({ ...server, command, args: [getScriptPath(server.file)] }));
    const belowBestPeer = { kind: 'ratio', limit: 1, strict: true } as const;
    return [
      {
        label: 'Server CPU per call, handshake era',
        unit: 'µs',
        figures: handshake.cpu,
        target: { kind: 'ratio', limit: 1 / 2 },
      },
      {
        label: 'Server CPU per call, 2026-07-28',
        unit: 'µs',
        figures: stateless.cpu,
        target: { kind: 'ratio', limit: 1 / 3 },
      },
      {
        label: 'Spawn to first result, 1 tool',
        unit: 'ms',
        figures: await measureFirstResult(programs, 'elapsedMs', 1),
        target: belowBestPeer,
      },
      {
        label: 'Spawn to first result, 200 tools',
        unit: 'ms',
        figures: await measureFirstResult(programs, 'elapsedMs', 200),
        target: belowBestPeer,
      },
      { label: 'Peak memory under load, handshake era', unit: 'MiB', figures: handshake.memory },
    ];
  },
};
