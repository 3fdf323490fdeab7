// The entry point of a worker thread. The build bundles it into the string that `execution/worker-pool.ts` runs.
import { parentPort } from 'node:worker_threads';
import { runWithWatchdog, TIMED_OUT } from '@mcpkit/platform/watchdog';
import { Refusal } from '@mcpkit/schema';
import type { Operation, OperationContext } from './execution/operation.ts';
import type { WorkerRequest, WorkerResponse } from './execution/worker-pool.ts';
import { translateSystemError } from './fs/system-errors.ts';
import { Jail } from './jail/jail.ts';
import * as find from './operations/find.ts';
import * as grep from './operations/grep.ts';
import * as lines from './operations/lines.ts';
import * as metadata from './operations/metadata.ts';
import * as read from './operations/read.ts';
import * as replace from './operations/replace.ts';
import * as validateTree from './operations/validate-tree.ts';
import { BacktrackLimitError } from './text/regex.ts';

const OPERATIONS = [find, grep, lines, metadata, read, replace, validateTree].flatMap((module) =>
  Object.values<Operation<object, unknown>>(module),
);

function handleRequest({ name, args, jailConfig, settings }: WorkerRequest): WorkerResponse {
  const operation = OPERATIONS.find((candidate) => candidate.name === name) as Operation<object, unknown>;
  const jail = new Jail(jailConfig);
  const context: OperationContext = { ...settings, jail, requireWorker() {} };
  const partialResult = operation.createPartialResult?.();
  const createStopResponse = (limit: string) => {
    const location = context.currentPath ? `, at ${jail.toDisplayPath(context.currentPath)}` : '';
    return { result: partialResult, stopReason: `stopped at ${limit}${location}` };
  };
  const response = runWithWatchdog(settings.deadlineMs, () => {
    try {
      return { result: operation.run(args, context, partialResult) };
    } catch (thrown) {
      if (thrown instanceof BacktrackLimitError)
        return createStopResponse("the regex engine's backtracking limit");
      const error = translateSystemError(thrown, jail, args.path);
      return Refusal.is(error) ? { refusalMessage: error.message } : { error };
    }
  });
  if (response !== TIMED_OUT) return response;
  return createStopResponse(`the deadline of ${settings.deadlineMs / 1000} s`);
}

parentPort?.on('message', (request: WorkerRequest) => parentPort?.postMessage(handleRequest(request)));
