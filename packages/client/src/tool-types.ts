import type { InputOf, ToolDescriptor } from '@mcpkit/schema';
import type { JsonObject } from '@mcpkit/wire';

/** Each tool's arguments and structured result, by name. `mcpkit types` writes one of these. */
export type ToolTypes = Record<string, { input: JsonObject; output?: unknown }>;

/** `ToolTypes` inferred from a list of tool specs. Any other type is unchanged. */
export type InferToolTypes<Tools> = Tools extends readonly ToolDescriptor[]
  ? { [Spec in Tools[number] as Spec['name']]: { input: InputOf<Spec['parameters']> } }
  : Tools;

type ToolInput<Tool> = Tool extends { input: infer Args } ? Args : never;
// An empty object type would accept any argument.
type ExactArguments<Args> = [keyof Args] extends [never] ? Record<string, never> : Args;

/** The parameters after a tool's name. `args` is optional if the tool has no required argument. */
export type CallParameters<Tool, Options> =
  Record<never, never> extends ToolInput<Tool>
    ? [args?: ExactArguments<ToolInput<Tool>>, options?: Options]
    : [args: ToolInput<Tool>, options?: Options];

export type ToolOutput<Tool> = Tool extends { output: infer Output } ? Output : unknown;
