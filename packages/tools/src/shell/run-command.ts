import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { settlesWithin } from '@mcpkit/platform/async';
import { formatCount } from '@mcpkit/platform/format';
import {
  HAS_PROCESS_GROUPS,
  killProcessGroup,
  signalProcessGroup,
  terminateProcessGroup,
} from '@mcpkit/platform/process-group';
import { Refusal } from '@mcpkit/schema';
import { ERROR_PREFIX } from '@mcpkit/wire';
import type { Call } from '../execution/run.ts';
import type { LaunchPlan } from './launch.ts';
import { OutputCapture } from './output-capture.ts';

const PROGRESS_INTERVAL_MS = 1000;
const DRAIN_TIMEOUT_MS = 250;
const BACKGROUND_NOTE =
  '\n[background processes were killed when the command exited; run them in the foreground]';
const SPAWN_ERROR_DESCRIPTIONS: Record<string, string> = {
  ENOENT: 'it, or its interpreter, was not found',
  EACCES: 'permission denied',
  E2BIG: 'the command is too long; put the data in a file',
};

/** Runs a command and returns its output. No process in its group outlives the call. */
export async function runCommand(launch: LaunchPlan, cwd: string, timeoutSeconds: number, call: Call) {
  const { maxOutput, toolContext } = call;
  const { onExit } = await import('signal-exit');
  const { spawn } = await import('cross-spawn');
  toolContext?.signal.throwIfAborted();

  const { file, args, ...launchOptions } = launch;
  // A detached process also has no terminal on which to prompt for a password.
  const spawnOptions = { ...launchOptions, cwd, detached: HAS_PROCESS_GROUPS, windowsHide: true };
  let child: ChildProcess;
  try {
    child = spawn(file, args, { ...spawnOptions, stdio: ['ignore', 'pipe', 'pipe'] });
    if (child.pid === undefined) await once(child, 'spawn');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    const reason = SPAWN_ERROR_DESCRIPTIONS[code] ?? code;
    throw new Refusal(`cannot start ${launch.argv0 ?? 'the shell'}: ${reason}`, { cause: error });
  }
  const pid = child.pid as number;
  const removeExitHandler = onExit(() => killProcessGroup(pid));
  const streams = [child.stdout, child.stderr].filter((stream) => stream !== null);
  const output = new OutputCapture(maxOutput);
  for (const stream of streams) output.attach(stream);
  const closed = new Promise((resolve) => child.once('close', resolve));

  const failure = await waitForExit(child, output, timeoutSeconds, toolContext);
  const hasExited = child.exitCode !== null;
  const note = hasExited && HAS_PROCESS_GROUPS && signalProcessGroup(pid, 0) ? BACKGROUND_NOTE : '';
  // On Windows the PID of an exited process may already have been reused.
  if (HAS_PROCESS_GROUPS || !hasExited) await terminateProcessGroup(pid);
  removeExitHandler();
  // A daemon that left the process group can keep the pipes open indefinitely.
  await settlesWithin(closed, DRAIN_TIMEOUT_MS);
  for (const stream of streams) stream.destroy();

  toolContext?.signal.throwIfAborted();
  const outputLimit = maxOutput - note.length;
  if (!failure) return (output.getText(outputLimit) || '[exit code 0, no output]') + note;
  const text = output.getText(outputLimit - ERROR_PREFIX.length - failure.length - 1);
  throw new Refusal((text ? `${failure}\n${text}` : failure) + note);
}

/** Waits for exit, timeout or cancellation. Resolves to a description of the failure, if any. */
function waitForExit(
  child: ChildProcess,
  output: OutputCapture,
  timeoutSeconds: number,
  toolContext: Call['toolContext'],
) {
  return new Promise<string | undefined>((resolve) => {
    let seconds = 0;
    const progressTimer = setInterval(
      () =>
        toolContext?.progress(++seconds, undefined, `${formatCount(output.totalBytes, 'byte')} of output`),
      PROGRESS_INTERVAL_MS,
    );
    const timer = setTimeout(
      () => finish(`timed out after ${timeoutSeconds} s and was stopped; increase timeout_seconds`),
      timeoutSeconds * 1000,
    );
    const cancel = () => finish('cancelled');
    function finish(failure: string | undefined) {
      clearInterval(progressTimer);
      clearTimeout(timer);
      toolContext?.signal.removeEventListener('abort', cancel);
      resolve(failure);
    }
    toolContext?.signal.addEventListener('abort', cancel);
    child.on('error', (error) => finish(error.message));
    child.once('exit', (code, signal) => {
      if (signal) finish(`killed by signal ${signal}`);
      else finish(code === 0 ? undefined : `exit code ${code}`);
    });
  });
}
