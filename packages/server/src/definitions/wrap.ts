import { checkArgs, type ToolContext, type ToolSpec, validateAll } from '@mcpkit/schema';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { log, logPath } from '../log.ts';
import { andThen, attempt } from '../maybe-promise.ts';
import { toToolErrorResult } from './tool-errors.ts';
import { toToolResult } from './tool-result.ts';

type Run<Args> = (args: Args, context: ToolContext) => unknown;

// A registered symbol, since a tool may come from another copy of this package.
const CHECKS_ARGUMENTS = Symbol.for('mcpkit.checksItself');

/** Whether `run` was created by `checked`. A second check would apply a schema's transforms to their own output. */
export function checksArguments(run: object): boolean {
  return CHECKS_ARGUMENTS in run;
}

function copyMarker<Args>(run: Run<Args>, wrapper: Run<Args>): Run<Args> {
  return checksArguments(run) ? Object.assign(wrapper, { [CHECKS_ARGUMENTS]: true }) : wrapper;
}

/** Wraps `run` so that a failure is logged under `name` and returned as an `ERROR: ` result instead of thrown. */
export function wrap<Args>(name: string, run: Run<Args>): Run<Args> {
  const recover = (error: unknown) => {
    const result = toToolErrorResult(error, 'run');
    if (!result) throw error;
    log(`${name} failed: ${getErrorMessage(error)}`);
    return result;
  };
  return copyMarker(run, (args, context) => attempt(() => run(args, context), recover));
}

/** Like `wrap`, and also logs each success with the size of its result. */
export function audit<Args>(name: string, run: Run<Args>): Run<Args> {
  const logResult = (value: unknown) => {
    if (logPath() === undefined) return value;
    const { content, isError } = toToolResult(value);
    const text = content.map((block) => (block.type === 'text' ? block.text : JSON.stringify(block)));
    log(`${name} ${isError ? 'failed' : 'ok'}, ${Buffer.byteLength(text.join(''))} bytes`);
    return value;
  };
  const auditedRun = copyMarker(run, (args, context) => andThen(run(args, context), logResult));
  return wrap(name, auditedRun);
}

/** A copy of a tool whose `run` validates its arguments first, for calling it without a server. */
export function checked<Spec extends ToolSpec>(spec: Spec): Spec {
  if (checksArguments(spec.run)) return { ...spec };
  const run: Run<unknown> = (args, context) =>
    andThen(checkArgs(spec, args), (validArgs) => spec.run(validArgs, context));
  return { ...spec, run: Object.assign(run, { [CHECKS_ARGUMENTS]: true }) };
}

/** Copies of `tools`, with `wrap` applied to each `run`. Throws a `SpecError` for an invalid or duplicate tool. */
export function wrapAll<Spec extends ToolSpec>(tools: readonly Spec[]): Spec[] {
  validateAll(tools);
  return tools.map((spec) => ({ ...spec, run: wrap(spec.name, spec.run) }));
}

/** Like `wrapAll`, with `checked` applied to each tool first. */
export function wrapAllChecked<Spec extends ToolSpec>(tools: readonly Spec[]): Spec[] {
  validateAll(tools);
  return wrapAll(tools.map(checked));
}
