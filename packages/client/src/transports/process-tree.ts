import { spawn } from 'node:child_process';
import { settlesWithin } from '@mcpkit/platform/async';
import {
  HAS_PROCESS_GROUPS,
  killProcessGroup,
  signalProcessGroup,
  terminateProcessGroup,
} from '@mcpkit/platform/process-group';
import { onExit } from 'signal-exit';

const GRACE_MS = 1000;

/**
 * Ensures that a child and its descendants do not outlive this process. Returns a function that terminates them, to
 * be called after the child's stdin is closed: it waits, sends SIGTERM, waits, and sends SIGKILL.
 */
export function superviseProcessTree(pid: number, exited: Promise<unknown>): () => Promise<void> {
  const removeExitHandler = onExit(() => terminateTreeOnExit(pid));
  return async () => {
    const hasExited = await settlesWithin(exited, GRACE_MS);
    if (HAS_PROCESS_GROUPS) await terminateProcessGroup(pid, GRACE_MS);
    else if (!hasExited) killProcessGroup(pid);
    await settlesWithin(exited, GRACE_MS);
    removeExitHandler();
  };
}

/** An exiting process cannot wait for the grace period, so a detached shell sends the SIGKILL. */
function terminateTreeOnExit(pid: number): void {
  if (!HAS_PROCESS_GROUPS) killProcessGroup(pid);
  else if (signalProcessGroup(pid, 'SIGTERM')) {
    const script = `sleep ${GRACE_MS / 1000}; kill -s KILL -- -${pid}`;
    spawn('/bin/sh', ['-c', script], { detached: true, stdio: 'ignore', cwd: '/' })
      .on('error', () => {})
      .unref();
  }
}
