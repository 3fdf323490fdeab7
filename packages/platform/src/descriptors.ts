// Loaded on first use: importing `node:fs` from a module adds milliseconds to every server's start.
const loadFs = () => process.getBuiltinModule('node:fs');

let descriptorLimit: number | undefined;

/** The process's limit on open file descriptors (`ulimit -n`); `Infinity` where there is none. */
export function getDescriptorLimit(): number {
  if (descriptorLimit === undefined) {
    const report = process.report as NodeJS.ProcessReport & { excludeNetwork: boolean };
    const { excludeNetwork } = report;
    // Otherwise the report makes a DNS lookup for each open socket.
    report.excludeNetwork = true;
    const { userLimits } = report.getReport() as { userLimits?: { open_files?: { soft: number | string } } };
    report.excludeNetwork = excludeNetwork;
    descriptorLimit = Number(userLimits?.open_files?.soft) || Infinity;
  }
  return descriptorLimit;
}

/**
 * Whether `count` more descriptors can be opened. Node aborts the process when `vm` cannot get them for a timeout.
 * It opens none itself, since that could take the last ones from another thread.
 */
export function hasFreeDescriptors(count: number): boolean {
  const limit = getDescriptorLimit();
  if (limit === Infinity) return true;
  let freeCount = 0;
  // The lowest free number is always assigned first, so the highest are the last to be used.
  for (let fd = limit - 1; fd >= 0 && freeCount < count; fd--) {
    if (!loadFs().existsSync(`/dev/fd/${fd}`)) freeCount++;
  }
  return freeCount === count;
}

/** The message for a call that was not started because `hasFreeDescriptors` was false. */
export const OUT_OF_DESCRIPTORS =
  'the server is out of file descriptors, so nothing was done; try again, or raise its limit (ulimit -n)';

/** Makes a short write to a redirected `process.stdout` an error. Node ignores one, as on a disk that fills. */
export function detectShortWrites(stdout: NodeJS.WriteStream & { fd: number }): void {
  if (!loadFs().fstatSync(stdout.fd).isFile()) return;
  stdout._write = (chunk, _encoding, done) => {
    try {
      loadFs().writeFileSync(stdout.fd, chunk);
    } catch (error) {
      return done(error as Error);
    }
    done();
  };
}
