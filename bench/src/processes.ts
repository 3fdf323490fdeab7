import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const execFileAsync = promisify(execFile);
export const CLI_PATH = fileURLToPath(new URL('../../apps/cli/dist/main.cjs', import.meta.url));

/**
 * Returns the milliseconds from spawn to exit of a Node program. Throws unless its stdout matches `expectedOutput`.
 */
export async function timeNodeProgram(
  args: string[],
  expectedOutput: RegExp,
  homeDirectory: string,
): Promise<number> {
  const startTime = performance.now();
  const execution = execFileAsync(process.execPath, args, {
    cwd: homeDirectory,
    env: { PATH: process.env.PATH, HOME: homeDirectory },
    maxBuffer: 2 ** 28,
  });
  execution.child.stdin?.end();
  const { stdout } = await execution;
  const elapsedMs = performance.now() - startTime;
  if (!expectedOutput.test(stdout))
    throw new Error(
      `${args.join(' ')} printed output that does not match ${expectedOutput}: ${stdout.slice(0, 200)}`,
    );
  return elapsedMs;
}

/**
 * Returns the CPU time that the live threads of a process have used, in microseconds. It reads `schedstat`, which
 * counts nanoseconds, because `stat` counts ticks of 10 ms.
 */
export function getCpuMicros(pid: number): number {
  let nanos = 0;
  for (const threadId of readdirSync(`/proc/${pid}/task`)) {
    nanos += Number.parseInt(readFileSync(`/proc/${pid}/task/${threadId}/schedstat`, 'utf8'), 10);
  }
  return nanos / 1000;
}

/** Returns the current resident memory of a process, in MiB. */
export const getResidentMiB = (pid: number): number => readStatusMiB(pid, 'VmRSS');

/** Returns the peak resident memory of a process, in MiB. */
export const getPeakMiB = (pid: number): number => readStatusMiB(pid, 'VmHWM');

function readStatusMiB(pid: number, field: string): number {
  const match = new RegExp(`^${field}:\\s+(\\d+) kB`, 'm').exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
  if (!match) throw new Error(`Process ${pid} reports no ${field}; it has probably exited.`);
  return Number(match[1]) / 1024;
}
