import { join } from 'node:path';
import { buildExecutable } from '@mcpkit/dev';
import type { Suite } from '../suite.ts';
import { createTemporaryDirectory } from '../temporary-directory.ts';
import { getScriptPath, measureFirstResult, type Program, SPAWN_ROUNDS } from './stdio.ts';

export const suite: Suite = {
  method: [
    "The stdio suite's server, made into an executable by `mcpkit build`, against tmcp's on Node. Time covers the",
    'handshake and one validated call, and memory is read right after it: each the median of',
    `${SPAWN_ROUNDS.rounds} starts. The bare executable is built the same way, and validates nothing.`,
  ].join('\n'),

  async run() {
    using directory = createTemporaryDirectory();
    const buildProgram = async (name: string) => {
      const { path } = await buildExecutable(getScriptPath(`${name}.mjs`), {
        out: join(directory.path, name),
      });
      return { command: path, args: [] };
    };
    const programs: Program[] = [
      { name: 'mcpkit', role: 'candidate', ...(await buildProgram('mcpkit')) },
      { name: 'tmcp on Node', role: 'peer', command: process.execPath, args: [getScriptPath('tmcp.mjs')] },
      { name: 'Bare executable', role: 'reference', ...(await buildProgram('bare')) },
    ];
    return [
      {
        label: 'Spawn to first result',
        unit: 'ms',
        figures: await measureFirstResult(programs, 'elapsedMs', 1),
        target: { kind: 'ratio', limit: 1 / 3 },
      },
      {
        label: 'Resident memory after the first result',
        unit: 'MiB',
        figures: await measureFirstResult(programs, 'residentMiB', 1),
        target: { kind: 'ratio', limit: 0.6 },
      },
    ];
  },
};
