import { readFileSync } from 'node:fs';

/** Returns this process's peak resident memory, on Linux. `maxRSS` would include its parent's. */
export const getPeakMiB = () =>
  Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]) / 1024;
