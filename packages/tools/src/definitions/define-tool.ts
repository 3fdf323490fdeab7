import { type ArgsOf, type ParamMap, type ToolContext, type ToolSpec, tool } from '@mcpkit/schema';
import type { ToolAnnotations } from '@mcpkit/wire';
import type { Operation } from '../execution/operation.ts';
import { type Call, runOperation } from '../execution/run.ts';
import { translateSystemError } from '../fs/system-errors.ts';
import type { PackOptions } from '../options.ts';
import { createWorkspace, type Workspace } from '../workspace.ts';

const READ_ONLY = { readOnlyHint: true, openWorldHint: false };
export const ADDITIVE = { readOnlyHint: false, destructiveHint: false, openWorldHint: false };
export const DESTRUCTIVE = { ...ADDITIVE, destructiveHint: true };

export const PATH = { path: 'string' } as const;
/** Has no description, since the errors and notes that ask for this argument explain it. */
export const ENCODING = { encoding: 'string?' } as const;

/** Creates one stock tool. Throws a `UsageError` if `options` are invalid. */
export interface ToolFactory<Name extends string = string, P extends ParamMap = ParamMap, Args = unknown> {
  (options: PackOptions): ToolSpec<Name, P, Args>;
  readonly toolName: Name;
  readonly readOnly: boolean;
  /** @internal Lets `all` validate its options once for every tool. */
  createSpec(workspace: Workspace): ToolSpec<Name, P, Args>;
}

/** A function, or an operation to pass to `runOperation`. */
type Handler<Args> = ((args: Args, call: Call) => unknown) | Operation<Args, unknown>;

export function defineTool<const Name extends string, const P extends ParamMap>(
  name: Name,
  description: string,
  params: P,
  annotations: ToolAnnotations,
  handler: Handler<ArgsOf<P>>,
): ToolFactory<Name, P, ArgsOf<P>> {
  function createSpec(workspace: Workspace) {
    const run = (args: ArgsOf<P>, toolContext: ToolContext) => {
      const call = { ...workspace, toolContext };
      const rethrow = (error: unknown) => {
        const { path, destination } = args as { path?: string; destination?: string };
        throw translateSystemError(error, workspace.jail, path ?? destination);
      };
      try {
        const result =
          typeof handler === 'function' ? handler(args, call) : runOperation(handler, args, call);
        return result instanceof Promise ? result.catch(rethrow) : result;
      } catch (error) {
        return rethrow(error);
      }
    };
    return tool(name, description, params, run, { annotations });
  }
  const factory = (options: PackOptions) => createSpec(createWorkspace(options));
  return Object.assign(factory, { toolName: name, readOnly: annotations.readOnlyHint === true, createSpec });
}

export function defineReadOnlyTool<const Name extends string, const P extends ParamMap>(
  name: Name,
  description: string,
  params: P,
  handler: Handler<ArgsOf<P>>,
): ToolFactory<Name, P, ArgsOf<P>> {
  return defineTool(name, description, params, READ_ONLY, handler);
}
