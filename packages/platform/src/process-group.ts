import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Whether a child can lead a process group, so that one signal reaches its descendants. False on Windows. */
export const HAS_PROCESS_GROUPS = process.platform !== 'win32';
const POLL_MS = 10;

/** Sends `signal` to the group of `pid`. Returns whether the group had any process. */
export function signalProcessGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

/** Kills the process `pid` and its descendants immediately. */
export function killProcessGroup(pid: number): void {
  if (HAS_PROCESS_GROUPS) signalProcessGroup(pid, 'SIGKILL');
  else {
    const taskkill = join(process.env.SYSTEMROOT ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    spawnSync(taskkill, ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
  }
}

/** Sends SIGTERM to the group of `pid`, and SIGKILL after `graceMs`, in which git can remove its lock files. */
export async function terminateProcessGroup(pid: number, graceMs = 300): Promise<void> {
  if (HAS_PROCESS_GROUPS) {
    if (!signalProcessGroup(pid, 'SIGTERM')) return;
    for (const deadline = performance.now() + graceMs; performance.now() <= deadline;) {
      await sleep(POLL_MS);
      if (!signalProcessGroup(pid, 0)) return;
    }
  }
  killProcessGroup(pid);
}
