import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parse } from 'yaml';

export const REVISIONS = ['2025-11-25', '2026-07-28'];

interface CheckResult {
  id: string;
  status: string;
  errorMessage?: string;
}

const SUITE_DIRECTORY = dirname(
  createRequire(import.meta.url).resolve('@modelcontextprotocol/conformance/package.json'),
);

/**
 * Runs the scenarios that `revision` requires of `role`, prints the counts, and resolves to whether all of them
 * passed. `commandPrefix` is prepended to the suite's command line.
 */
export async function runSuite(
  role: string,
  revision: string,
  targetArgs: string[],
  commandPrefix: string[] = [],
): Promise<boolean> {
  const requiredScenarios: string[] = parse(
    readFileSync(join(SUITE_DIRECTORY, `requirements/${revision}.yaml`), 'utf8'),
  )[role];
  const resultsDirectory = mkdtempSync(join(tmpdir(), 'mcpkit-conformance-'));
  const args = [role, ...targetArgs, '--requirements', revision, '-o', resultsDirectory];
  const [command = '', ...commandArgs] = [
    ...commandPrefix,
    process.execPath,
    join(SUITE_DIRECTORY, 'dist/index.js'),
    ...args,
  ];
  const suite = spawn(command, commandArgs, { cwd: resultsDirectory });
  const [, stderr, [exitCode]] = await Promise.all([
    text(suite.stdout),
    text(suite.stderr),
    once(suite, 'close'),
  ]);

  let passedScenarioCount = 0;
  let passedCheckCount = 0;
  for (const scenario of requiredScenarios) {
    const checks = readCheckResults(resultsDirectory, role, scenario);
    const countChecks = (status: string) => checks.filter((check) => check.status === status).length;
    passedCheckCount += countChecks('SUCCESS');
    if (countChecks('SUCCESS') > 0 && countChecks('FAILURE') === 0) passedScenarioCount++;
    else console.log(`FAILED ${scenario}`);
    for (const { status, id, errorMessage = '' } of checks) {
      if (status !== 'SUCCESS' && status !== 'INFO')
        console.log(`  ${status} ${scenario}: ${id} ${errorMessage}`);
    }
  }
  console.log(
    `${role} ${revision}: ${passedScenarioCount} of ${requiredScenarios.length} required scenarios pass (${passedCheckCount} checks)`,
  );

  const passed = exitCode === 0 && passedScenarioCount === requiredScenarios.length;
  if (passed) rmSync(resultsDirectory, { recursive: true });
  else console.error(`${stderr}The suite exited with ${exitCode}. Its results are in ${resultsDirectory}`);
  return passed;
}

/** The suite names a scenario's directory `[ROLE-]SCENARIO-TIMESTAMP`. A scenario that never ran has none. */
function readCheckResults(resultsDirectory: string, role: string, scenario: string): CheckResult[] {
  const directory = readdirSync(resultsDirectory, { recursive: true, encoding: 'utf8' }).find((name) =>
    new RegExp(`^(${role}-)?${scenario}-\\d{4}-\\d\\d-\\d\\dT[^/]*$`).test(name),
  );
  const file = directory && join(resultsDirectory, directory, 'checks.json');
  return file && existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];
}
