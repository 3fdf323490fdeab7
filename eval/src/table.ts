import type { CaseResult } from './run-case.ts';

const HEADINGS = [
  'Cases',
  'Strategy',
  'Right',
  'Malformed calls sent',
  'Prompt tokens to the first call',
  'To the first call (ms)',
];

function formatMedian(results: CaseResult[], key: 'promptTokens' | 'msToFirstCall'): string {
  const values = results.flatMap((result) => result[key] ?? []).sort((a, b) => a - b);
  return String(values[values.length >> 1] ?? 'none');
}

const countFailures = (results: CaseResult[]) => results.filter(({ passed }) => !passed).length;

/** A Markdown table with a row for each group and strategy, and the agent's failures relative to the best baseline's. */
export function formatTable(results: CaseResult[]): string {
  const strategies = [...new Set(results.map(({ strategy }) => strategy))];
  const selectResults = (strategy: string, group = 'all') =>
    results.filter((result) => result.strategy === strategy && (group === 'all' || result.group === group));
  const rows = [...new Set(results.map(({ group }) => group)), 'all'].flatMap((group) =>
    strategies.map((strategy) => {
      const subset = selectResults(strategy, group);
      const score = `${subset.length - countFailures(subset)} of ${subset.length}`;
      const malformedCount = subset.reduce((sum, { malformed }) => sum + malformed, 0);
      const medians = [formatMedian(subset, 'promptTokens'), formatMedian(subset, 'msToFirstCall')];
      return [group, strategy, score, malformedCount, ...medians];
    }),
  );
  const table = [HEADINGS, HEADINGS.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
  const baselines = strategies.filter((name) => name !== 'ours');
  if (baselines.length === 0 || !strategies.includes('ours')) return table;
  const baselineFailures = Math.min(...baselines.map((name) => countFailures(selectResults(name))));
  const ratio = countFailures(selectResults('ours')) / baselineFailures;
  const verdict = `the target of 0.5 is ${ratio <= 0.5 ? 'met' : 'missed'}`;
  return `${table}\n\nFailures: ${ratio.toFixed(2)} times the better baseline's; ${verdict}.`;
}
