import { once } from 'node:events';
import { spawn } from 'cross-spawn';

/** Runs `command` until it exits. On a nonzero exit code, rejects with its stderr as the message. */
export async function runProgram(
  command: string,
  args: string[],
  cwd: string,
  signal?: AbortSignal,
): Promise<void> {
  const child = spawn(command, args, { cwd, signal, stdio: ['ignore', 'ignore', 'pipe'] });
  let stderr = '';
  child.stderr?.setEncoding('utf8').on('data', (text) => {
    stderr += text;
  });
  const [code] = await once(child, 'close').catch((cause) => {
    signal?.throwIfAborted();
    const reason = cause.code === 'ENOENT' ? 'it is not installed, or not on PATH' : cause.message;
    throw new Error(`Cannot run ${command}: ${reason}`, { cause });
  });
  if (code !== 0) throw new Error(stderr.trim() || `${command} exited with code ${code}`);
}
