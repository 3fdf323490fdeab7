import { getCpuMicros } from './processes.ts';
import type { Figure, Subject } from './suite.ts';

/**
 * A subject with the function that takes one sample of it. Without `takeSample`, it does not support the benchmark.
 */
export interface SampledSubject extends Subject {
  takeSample?: () => Promise<number>;
}

export function getMedian(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const lowerMiddle = sorted[Math.floor((sorted.length - 1) / 2)];
  const upperMiddle = sorted[Math.floor(sorted.length / 2)];
  if (lowerMiddle === undefined || upperMiddle === undefined)
    throw new Error('A median needs at least one sample.');
  return (lowerMiddle + upperMiddle) / 2;
}

/**
 * Returns each subject's median. The order rotates every round, so that background load affects all subjects equally.
 */
export async function sampleInterleaved(
  subjects: SampledSubject[],
  { warmUp, rounds }: { warmUp: number; rounds: number },
): Promise<Figure[]> {
  const series = subjects.map((subject) => ({ ...subject, samples: [] as number[] }));
  for (let round = 0; round < warmUp + rounds; round++) {
    const firstIndex = round % series.length;
    for (const { takeSample, samples } of [...series.slice(firstIndex), ...series.slice(0, firstIndex)]) {
      if (takeSample) samples.push(await takeSample());
    }
  }
  return series.map(({ name, role, absent, takeSample, samples }) => ({
    name,
    role,
    ...(absent && { absent }),
    value: takeSample ? getMedian(samples.slice(warmUp)) : null,
  }));
}

interface Load {
  calls: number;
  inFlight: number;
  /** Makes call number `index` and validates its result. */
  runCall(index: number): Promise<void>;
}

/** Makes all the calls, `inFlight` at a time. */
export async function runConcurrently({ calls, inFlight, runCall }: Load): Promise<void> {
  let nextIndex = 0;
  const runWorker = async () => {
    while (nextIndex < calls) await runCall(nextIndex++);
  };
  await Promise.all(Array.from({ length: inFlight }, runWorker));
}

/** Runs `load` and returns the CPU time that process `pid` used per call, in microseconds. */
export async function measureCpuPerCall(pid: number, load: Load): Promise<number> {
  const startCpuMicros = getCpuMicros(pid);
  await runConcurrently(load);
  return (getCpuMicros(pid) - startCpuMicros) / load.calls;
}

/** Returns the duration of `operation` in milliseconds. Its result is validated after the timing. */
export async function timeOperation<T>(
  label: string,
  operation: () => Promise<T>,
  isExpected: (result: T) => boolean,
) {
  const startTime = performance.now();
  const result = await operation();
  const elapsedMs = performance.now() - startTime;
  if (isExpected(result)) return elapsedMs;
  throw new Error(`${label} returned an unexpected result: ${JSON.stringify(result)?.slice(0, 500)}`);
}
