import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { startServer } from '../http/server-process.ts';
import { getCpuMicros } from '../processes.ts';
import { sampleInterleaved } from '../sampling.ts';
import type { Row, Subject, Suite } from '../suite.ts';

const SUBJECTS: Subject[] = [
  { name: 'mcpkit', role: 'candidate' },
  { name: 'SDK 2', role: 'peer' },
];
const LOAD = { calls: 2000, inFlight: 32 };
const ROUNDS = { warmUp: 5, rounds: 5 };

function waitForMessage(child: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    const handleExit = () => reject(new Error('A client process exited early; see its stderr above.'));
    child.once('exit', handleExit).once('message', () => resolve(void child.off('exit', handleExit)));
  });
}

async function measureRound(child: ChildProcess): Promise<number> {
  const startCpuMicros = getCpuMicros(Number(child.pid));
  child.send(LOAD);
  await waitForMessage(child);
  return (getCpuMicros(Number(child.pid)) - startCpuMicros) / LOAD.calls;
}

async function measureRow(label: string, target: string, revision: string, limit: number): Promise<Row> {
  const program = new URL('../../clients/call-loop.mjs', import.meta.url);
  const clients = SUBJECTS.map((subject) => {
    // Under this load the SDK emits thousands of listener warnings, and printing them would add to its CPU time.
    const child = fork(program, [subject.name, target, revision], { env: {}, execArgv: ['--no-warnings'] });
    return { ...subject, child, exited: once(child, 'exit'), takeSample: () => measureRound(child) };
  });
  try {
    await Promise.all(clients.map(({ child }) => waitForMessage(child)));
    const figures = await sampleInterleaved(clients, ROUNDS);
    return { label: `Client CPU per call, ${label}`, unit: 'µs', figures, target: { kind: 'ratio', limit } };
  } finally {
    for (const { child } of clients) child.kill();
    await Promise.all(clients.map(({ exited }) => exited));
  }
}

async function measureHttpRow(era: string, revision: string): Promise<Row> {
  const file = 'bare-for-clients.mjs';
  await using server = await startServer({ name: 'The bare server', file, args: [revision] });
  return await measureRow(`HTTP, ${era}`, `http://127.0.0.1:${server.port}/mcp`, revision, 1 / 4);
}

export const suite: Suite = {
  method: [
    `An \`add\` call to a bare server, ${LOAD.inFlight} at a time, with default options and every result validated. CPU covers all the`,
    `client's threads: the median of ${ROUNDS.rounds} rounds of ${LOAD.calls} calls, after ${ROUNDS.warmUp} to warm up.`,
  ].join('\n'),

  async run() {
    const script = fileURLToPath(new URL('../../servers/stdio/bare-for-clients.mjs', import.meta.url));
    return [
      await measureHttpRow('2026-07-28', '2026-07-28'),
      await measureHttpRow('handshake era', '2025-11-25'),
      await measureRow('stdio', script, '2026-07-28', 1),
    ];
  },
};
