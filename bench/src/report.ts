import { availableParallelism, cpus, loadavg } from 'node:os';
import type { Row, SuiteResult } from './suite.ts';

const numberFormat = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const percentFormat = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 2 });

interface Evaluation {
  /** The name of the subject that `ratio` compares with. */
  against?: string;
  ratio?: number;
  met?: boolean;
  /** The relative distance from the limit: 0.25 is 25% above it, and a negative value is below it. */
  excess?: number;
}

/** Compares the candidate's value with the baseline's, and with the target if the row has one. */
export function evaluateRow({ label, figures, baseline, target }: Row): Evaluation {
  const measuredFigures = figures.flatMap(({ value, ...subject }) =>
    value === null ? [] : { ...subject, value },
  );
  const candidate = measuredFigures.find(({ role }) => role === 'candidate');
  if (!candidate) throw new Error(`"${label}" has no value for its candidate.`);
  const [best] = measuredFigures
    .filter(({ name, role }) => (baseline ? name === baseline : role === 'peer'))
    .sort((a, b) => a.value - b.value);
  const comparison = best && { against: best.name, ratio: candidate.value / best.value };
  if (!target) return { ...comparison };

  const actual = target.kind === 'value' ? candidate.value : comparison?.ratio;
  if (actual === undefined) throw new Error(`"${label}" has a ratio target but no baseline value.`);
  const met = target.strict ? actual < target.limit : actual <= target.limit;
  return { ...comparison, met, excess: actual / target.limit - 1 };
}

/** Describes the machine. The load average shows whether other processes were competing for it. */
export function describeMachine(): string {
  const system = `${process.platform} ${process.arch}, load ${loadavg()[0]?.toFixed(2)} at the start`;
  return `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}, ${system}`;
}

/** Formats a suite's rows as Markdown tables, with one column per subject. */
export function formatTables(rows: Row[]): string {
  return [...new Set(rows.map(({ table }) => table))]
    .map(
      (table) => (table ? `### ${table}\n\n` : '') + formatTable(rows.filter((row) => row.table === table)),
    )
    .join('\n\n');
}

export function formatTable(rows: Row[]): string {
  const names = [...new Set(rows.flatMap((row) => row.figures.map(({ name }) => name)))];
  const header = ['', ...names, 'Ratio', 'Target', 'Result'];
  const body = rows.map((row) => {
    const evaluation = evaluateRow(row);
    return [
      `${row.label} (${row.unit})`,
      ...names.map((name) => formatFigure(row, name)),
      evaluation.ratio === undefined ? '' : `${numberFormat.format(evaluation.ratio)}× ${evaluation.against}`,
      formatTarget(row),
      formatResult(evaluation),
    ];
  });
  return formatMarkdownTable(header, body);
}

/** Formats the rows that have a target, from all suites, as one table. */
export function formatSummary(suites: SuiteResult[]): string {
  const body = suites.flatMap(({ name, rows }) =>
    rows
      .filter(({ target }) => target)
      .map((row) => {
        const evaluation = evaluateRow(row);
        const { against, ratio } = evaluation;
        const candidateCell = formatFigure(
          row,
          row.figures.find(({ role }) => role === 'candidate')?.name ?? '',
        );
        const comparisonCells =
          against && ratio !== undefined
            ? [`${against}: ${formatFigure(row, against)}`, `${numberFormat.format(ratio)}×`]
            : ['', ''];
        return [
          name,
          `${row.table ? `${row.table}: ` : ''}${row.label} (${row.unit})`,
          candidateCell,
          ...comparisonCells,
          formatTarget(row),
          formatResult(evaluation),
        ];
      }),
  );
  return formatMarkdownTable(['Suite', '', 'mcpkit', 'Baseline', 'Ratio', 'Target', 'Result'], body);
}

function formatMarkdownTable(header: string[], body: string[][]): string {
  return [header, header.map(() => '---'), ...body].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function formatFigure({ figures }: Row, name: string): string {
  const figure = figures.find((subject) => subject.name === name);
  if (!figure) return '';
  if (figure.absent) return 'not installed';
  return figure.value === null ? 'unsupported' : numberFormat.format(figure.value);
}

function formatTarget({ target, unit }: Row): string {
  if (!target) return '';
  return `${target.strict ? '<' : '≤'} ${numberFormat.format(target.limit)}${target.kind === 'ratio' ? '×' : ` ${unit}`}`;
}

function formatResult({ met, excess }: Evaluation): string {
  if (excess === undefined) return '';
  return met
    ? `met, ${percentFormat.format(Math.abs(excess))} margin`
    : `**missed by ${percentFormat.format(excess)}**`;
}
