import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { startFixture } from './server/fixture.ts';
import { REVISIONS, runSuite } from './suite.ts';

const OPEN_NETWORK_FLAG = '--open-network';
const argv = process.argv.slice(2);

/** A command prefix that runs the command in a new network namespace, which has only loopback. */
const LOOPBACK_ONLY_PREFIX = ['unshare', '-rn', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];

/** Returns the error from running a command with `LOOPBACK_ONLY_PREFIX`, or `undefined` if it works. */
function getIsolationError(): string | undefined {
  const [command = '', ...args] = LOOPBACK_ONLY_PREFIX;
  const { error, status, stderr } = spawnSync(command, [...args, 'true'], { encoding: 'utf8' });
  return status === 0 ? undefined : (error?.message ?? stderr.trim());
}

/** Each function resolves to whether all required scenarios of its role passed. */
const CHECKS_BY_ROLE = new Map([
  ['server', checkServer],
  ['client', checkClient],
]);

async function checkServer(): Promise<boolean> {
  const fixture = await startFixture();
  const passed = await checkRevisions('server', ['--url', fixture.url]);
  await fixture.close(0);
  return passed;
}

async function checkClient(): Promise<boolean> {
  const commandPrefix = argv.includes(OPEN_NETWORK_FLAG) ? [] : LOOPBACK_ONLY_PREFIX;
  const isolationError = commandPrefix === LOOPBACK_ONLY_PREFIX ? getIsolationError() : undefined;
  if (isolationError !== undefined) {
    console.error(
      `The client scenarios listen on every interface and resolve a fictitious host name, so they run under "unshare -rn", which failed here: ${isolationError}\nTo run them on the host network, pass ${OPEN_NETWORK_FLAG}.`,
    );
    return false;
  }
  const driverPath = fileURLToPath(new URL('../dist/driver.js', import.meta.url));
  return checkRevisions('client', ['--command', `"${process.execPath}" "${driverPath}"`], commandPrefix);
}

async function checkRevisions(
  role: string,
  targetArgs: string[],
  commandPrefix?: string[],
): Promise<boolean> {
  let passed = true;
  for (const revision of REVISIONS)
    passed = (await runSuite(role, revision, targetArgs, commandPrefix)) && passed;
  return passed;
}

const requestedRoles = argv.filter((arg) => arg !== OPEN_NETWORK_FLAG);
for (const role of requestedRoles.length > 0 ? requestedRoles : CHECKS_BY_ROLE.keys()) {
  const checkRole = CHECKS_BY_ROLE.get(role);
  if (!checkRole) {
    console.error(
      `Unknown role "${role}". Usage: pnpm conformance [${[...CHECKS_BY_ROLE.keys()].join('|')}] [${OPEN_NETWORK_FLAG}]`,
    );
    process.exit(2);
  }
  if (!(await checkRole())) process.exitCode = 1;
}
