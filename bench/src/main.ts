import { readdirSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { writePage } from './page.ts';
import { describeMachine, evaluateRow, formatTables } from './report.ts';
import type { Suite, SuiteResult } from './suite.ts';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: { type: 'string' }, page: { type: 'string' } },
  });
  const suiteNames = readdirSync(new URL('suites', import.meta.url))
    .filter((file) => !file.endsWith('.test.ts'))
    .map((file) => basename(file, '.ts'));
  const unknownName = positionals.find((name) => !suiteNames.includes(name));
  if (unknownName)
    throw new Error(`Unknown suite "${unknownName}". Expected one of: ${suiteNames.join(', ')}.`);
  if (process.platform !== 'linux') throw new Error('The benchmarks read /proc; run them on Linux.');

  // pnpm runs scripts in the package directory, and passes the caller's working directory in INIT_CWD.
  const [jsonFile, pageFile] = [values.json, values.page].map(
    (path) => path && resolve(process.env.INIT_CWD ?? '', path),
  );
  const results: SuiteResult[] = [];
  const machine = describeMachine();
  const rows: object[] = [];
  // Called before the first suite, so that an invalid path fails early, and after each suite, so that a later failure
  // loses no results.
  const saveJson = () =>
    jsonFile && writeFileSync(jsonFile, `${JSON.stringify({ machine, rows }, null, 2)}\n`);
  saveJson();

  console.log(
    `# Benchmarks\n\n${machine}.\nLower is better. A ratio is mcpkit's value divided by the best peer's.`,
  );
  for (const name of positionals.length > 0 ? positionals : suiteNames) {
    const { suite }: { suite: Suite } = await import(`./suites/${name}.ts`);
    console.log(`\n## ${name}\n\n${suite.method}\n`);
    const suiteRows = await suite.run();
    console.log(formatTables(suiteRows));
    rows.push(...suiteRows.map((row) => ({ suite: name, ...row, ...evaluateRow(row) })));
    results.push({ name, method: suite.method, rows: suiteRows });
    saveJson();
  }
  if (pageFile) writePage(pageFile, machine, results);
}

try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
