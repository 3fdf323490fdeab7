import type { FileContext } from '../fs/context.ts';
import type { Settings } from '../workspace.ts';

export interface OperationContext extends FileContext, Settings {}

/**
 * Synchronous work that modifies no file, so that it can be stopped at any point and restarted on another thread.
 * `Args` and `Result` must be cloneable. `src/worker.ts` must import the module that exports it.
 */
export interface Operation<Args, Result> {
  /** Identifies the operation to a worker. */
  name: string;
  run(args: Args, context: OperationContext, partialResult?: Result): Result;
  createPartialResult?(): Result;
}

/** An operation that builds its result incrementally, so that a stopped one still has a partial result. */
export type Scan<Args, Result> = Required<Operation<Args, Result>>;

export function defineOperation<Args, Result>(
  name: string,
  run: (args: Args, context: OperationContext) => Result,
): Operation<Args, Result> {
  return { name, run };
}

export function defineScan<Args, Result>(
  name: string,
  createPartialResult: () => Result,
  updateResult: (args: Args, context: OperationContext, result: Result) => void,
): Scan<Args, Result> {
  const run = (args: Args, context: OperationContext, result = createPartialResult()) => {
    updateResult(args, context, result);
    return result;
  };
  return { name, run, createPartialResult };
}
