import { fileURLToPath } from 'node:url';
import { type Connection, connect, type Target } from '@mcpkit/client';
import { getMedian, timeOperation } from '../sampling.ts';
import type { Figure, Row } from '../suite.ts';

export const MAX_GROWTH_RATIO = 13;
export const SERVER_PATH = fileURLToPath(new URL('../../servers/scale.mjs', import.meta.url));

/** Durations in milliseconds, keyed by row label. */
type TimesByLabel = Record<string, number>;

interface Sizes {
  /** An extra, smaller size. It is reported, and has no target. */
  referenceSize?: number;
  baseSize: number;
}

/** Calls `measure` with `baseSize` and with ten times `baseSize`, and returns one row per label. */
export async function measureGrowth(
  table: string,
  { referenceSize, baseSize }: Sizes,
  measure: (size: number) => Promise<TimesByLabel>,
): Promise<Row[]> {
  const columns: (Omit<Figure, 'value'> & { times: TimesByLabel })[] = [];
  for (const size of [...(referenceSize ? [referenceSize] : []), baseSize, baseSize * 10]) {
    const role = size > baseSize ? 'candidate' : 'reference';
    columns.push({ name: size.toLocaleString('en'), role, times: await measure(size) });
  }
  return Object.keys(columns[0]?.times ?? {}).map((label) => ({
    table,
    label,
    unit: 'ms',
    figures: columns.map(({ times, ...column }) => ({ ...column, value: times[label] ?? null })),
    baseline: baseSize.toLocaleString('en'),
    target: { kind: 'ratio', limit: MAX_GROWTH_RATIO },
  }));
}

/** Returns the median duration of `operation`. Each result is validated after its timing. */
export async function measureMedianMs<T>(
  rounds: number,
  operation: () => Promise<T>,
  isExpected: (result: T) => boolean,
) {
  const samples: number[] = [];
  while (samples.length < rounds) samples.push(await timeOperation(String(operation), operation, isExpected));
  return getMedian(samples);
}

export const createServerTarget = (kind: 'many' | 'deep' | 'wide', size: number) => ({
  command: process.execPath,
  args: [SERVER_PATH, kind, String(size)],
});

export async function withConnection<T>(target: Target, callback: (connection: Connection) => Promise<T>) {
  const connection = await connect(target);
  try {
    return await callback(connection);
  } finally {
    await connection.close();
  }
}
