import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { evaluateRow, formatSummary } from './report.ts';
import type { SuiteResult } from './suite.ts';

const [LABEL_WIDTH, PEER_WIDTH, ROW_HEIGHT, TOP_MARGIN] = [400, 220, 22, 44];

/** Writes the performance page to `path`, and its chart to the same path with the extension `.svg`. */
export function writePage(path: string, machine: string, suites: SuiteResult[]): void {
  const chartPath = path.replace(/(\.md)?$/, '.svg');
  writeFileSync(chartPath, renderChart(suites));
  const sections = [
    '# Performance',
    `Every target, from one run of \`pnpm bench --page docs/performance.md\`, which writes this page. Lower is better.\nMachine: ${machine}.`,
    `![mcpkit's values relative to its peers'](${basename(chartPath)})`,
    formatSummary(suites),
    '## Method',
    "Samples of the subjects are interleaved, and every result is validated. A ratio is to the best peer unless the row names another.\n`pnpm bench SUITE` also prints each peer's value, and the rows that have no target. It needs Linux.\nThe agent's accuracy is in [The agent](agent.md#accuracy).",
    ...suites.map(({ name, method }) => `### ${name}\n\n${method}`),
  ];
  writeFileSync(path, `${sections.join('\n\n')}\n`);
}

const escapeXml = (text: string) => text.replace(/[&<]/g, (char) => (char === '&' ? '&amp;' : '&lt;'));

/**
 * Renders an SVG with one bar per row that has a ratio target against a peer: mcpkit's value divided by the peer's.
 */
function renderChart(suites: SuiteResult[]): string {
  const bars = suites.flatMap(({ name, rows }) =>
    rows.flatMap((row) => {
      const { ratio, against, met } = evaluateRow(row);
      const isAgainstPeer = row.figures.some((figure) => figure.name === against && figure.role === 'peer');
      return ratio !== undefined && isAgainstPeer && row.target?.kind === 'ratio'
        ? { label: `${name}: ${row.label}`, ratio, against, met }
        : [];
    }),
  );
  const width = LABEL_WIDTH + PEER_WIDTH * Math.max(1, ...bars.map(({ ratio }) => ratio)) + 160;
  const height = TOP_MARGIN + bars.length * ROW_HEIGHT + 10;
  const peerLineX = LABEL_WIDTH + PEER_WIDTH;
  const barElements = bars.map(({ label, ratio, against, met }, index) => {
    const [y, barWidth] = [TOP_MARGIN + index * ROW_HEIGHT, Math.round(ratio * PEER_WIDTH)];
    return [
      `<text x="${LABEL_WIDTH - 8}" y="${y + 12}" text-anchor="end">${escapeXml(label)}</text>`,
      `<rect x="${LABEL_WIDTH}" y="${y}" width="${barWidth}" height="15" fill="${met ? '#2f7ed8' : '#d9822b'}"/>`,
      `<text x="${LABEL_WIDTH + barWidth + 6}" y="${y + 12}">${ratio.toFixed(2)} × ${escapeXml(against ?? '')}</text>`,
    ].join('');
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${Math.round(width)}" height="${height}" font-family="sans-serif" font-size="12">`,
    '<title>mcpkit against its peers</title><rect width="100%" height="100%" fill="#fff"/>',
    `<text x="${LABEL_WIDTH - 8}" y="24" text-anchor="end">Shorter is better. Orange misses its target.</text>`,
    `<text x="${peerLineX}" y="24" text-anchor="middle">the peer</text>`,
    `<line x1="${peerLineX}" x2="${peerLineX}" y1="30" y2="${height}" stroke="#bbb" stroke-dasharray="4"/>`,
    ...barElements,
    '</svg>\n',
  ].join('\n');
}
