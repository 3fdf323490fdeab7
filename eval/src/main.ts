import { appendFileSync, existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ollama } from '@mcpkit/agent';
import { loadBfclCases } from './bfcl.ts';
import { readJsonLines } from './json-lines.ts';
import { type CaseResult, runCase } from './run-case.ts';
import { STRATEGIES } from './strategies.ts';
import { formatTable } from './table.ts';
import { createTaskCases } from './tasks.ts';

const USAGE = `Usage: pnpm eval [--model NAME] [--base-url URL] [--bfcl DIRECTORY] [--size N] [--split tune|report]
                 [--strategies ours,plain,native] [--only TEXT] [--results FILE]

--bfcl     A directory with BFCL_v4_multiple.json, BFCL_v4_irrelevance.json and possible_answer/
--size     The number of cases from each of those two files (default: 60)
--only     Runs only the groups whose name contains TEXT
--results  Appends each result to FILE as a JSON line, and skips the cases that FILE already contains`;

const { values } = parseArgs({
  options: {
    model: { type: 'string', default: 'qwen2.5:1.5b' },
    'base-url': { type: 'string', default: 'http://127.0.0.1:11434' },
    bfcl: { type: 'string' },
    size: { type: 'string', default: '60' },
    split: { type: 'string', default: 'report' },
    strategies: { type: 'string', default: 'ours,plain,native' },
    only: { type: 'string', default: '' },
    results: { type: 'string' },
    help: { type: 'boolean' },
  },
});
const { model, 'base-url': baseUrl, split, bfcl, only } = values;
const strategies = values.strategies.split(',');
const isValidSplit = split === 'tune' || split === 'report';
if (values.help || !isValidSplit || !strategies.every((name) => STRATEGIES.has(name))) {
  console.error(USAGE);
  process.exit(values.help ? 0 : 2);
}

// pnpm runs this script in its package's directory; INIT_CWD is where the user ran pnpm.
const resolveUserPath = (path: string) => resolve(process.env.INIT_CWD ?? '.', path);
const resultsPath = values.results && resolveUserPath(values.results);
const savedResults =
  resultsPath && existsSync(resultsPath) ? readJsonLines<CaseResult & { model: string }>(resultsPath) : [];
const bfclCases = bfcl ? loadBfclCases(resolveUserPath(bfcl), split, Number(values.size)) : [];
const cases = [...bfclCases, ...createTaskCases(split)].filter(({ group }) => group.includes(only));
await ollama({ model, baseUrl }).check();

const results: CaseResult[] = [];
for (const strategy of strategies) {
  for (const testCase of cases) {
    const { id } = testCase;
    const savedResult = savedResults.find(
      (row) => row.id === id && row.strategy === strategy && row.model === model,
    );
    const result = savedResult ?? (await runCase(testCase, strategy, { model, baseUrl }));
    if (resultsPath && !savedResult) appendFileSync(resultsPath, `${JSON.stringify({ model, ...result })}\n`);
    console.error(`${strategy} ${id}: ${result.passed ? 'right' : `wrong ${result.error ?? ''}`}`);
    results.push(result);
  }
}
console.log(`${model}, the ${split} split\n\n${formatTable(results)}`);
