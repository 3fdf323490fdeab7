import { Refusal, type ToolContext } from '@mcpkit/schema';
import type { Workspace } from '../workspace.ts';
import type { Operation, Scan } from './operation.ts';
import { retryOnSymlinkChange } from './symlink-changes.ts';
import { sendToWorker } from './worker-pool.ts';

/** One call of a tool, with the workspace that it runs in. */
export interface Call extends Workspace {
  /** `undefined` when a tool's `run` is called directly without a context. */
  toolContext: Pick<ToolContext, 'signal' | 'progress'> | undefined;
}

/** The result of a scan, which is partial if `stopReason` is set. */
export type ScanResult<Result> = Result & { stopReason?: string };

class WorkerRequiredError extends Error {}

function requireWorker(isSlow = true): void {
  if (isSlow) throw new WorkerRequiredError();
}

/** Runs `operation` on this thread, which is several times faster. Returns `undefined` if it requires a worker. */
export function tryRunInline<Args, Result>(operation: Operation<Args, Result>, args: Args, call: Call) {
  try {
    return { result: operation.run(args, { ...call, requireWorker }) };
  } catch (error) {
    if (error instanceof WorkerRequiredError) return undefined;
    throw error;
  }
}

/** Runs `operation` synchronously if it is small, and otherwise in a worker. */
export function runOperation<Args extends object, Result>(
  operation: Operation<Args, Result>,
  args: Args,
  call: Call,
): Result | Promise<Result> {
  const inline = tryRunInline(operation, args, call);
  return inline ? inline.result : runInWorker(operation.name, args, call);
}

/** Runs the operation called `name` in a worker. Rejects if it is stopped before it completes. */
export async function runInWorker<Result>(name: string, args: object, call: Call) {
  const { result, stopReason } = await requestOperation(name, args, call);
  assertCompleted(stopReason);
  return result as Result;
}

/** Runs `scan` in a worker, until it completes or is stopped. */
export async function runScan<Args extends object, Result>(
  scan: Scan<Args, Result>,
  args: Args,
  call: Call,
): Promise<ScanResult<Result>> {
  const { result, stopReason } = await requestOperation(scan.name, args, call);
  return { ...(result as Result), stopReason };
}

export function assertCompleted(stopReason: string | undefined): void {
  if (stopReason) throw new Refusal(`${stopReason}; use a narrower path or a simpler pattern`);
}

async function requestOperation(name: string, args: object, call: Call) {
  const { jail, maxOutput, maxEditBytes, deadlineMs, encoding } = call;
  const settings = { maxOutput, maxEditBytes, deadlineMs, encoding };
  const request = { name, args, jailConfig: jail.config, settings };
  const response = await retryOnSymlinkChange(() => sendToWorker(request, call.toolContext?.signal));
  if ('refusalMessage' in response) throw new Refusal(response.refusalMessage);
  if ('error' in response) throw response.error;
  return response;
}
