export { type CheckedArgs, checkArgs, checkCall } from './check-args.ts';
export type { ContextState, InputRequestOptions, ToolContext } from './context.ts';
export { ArgumentError, Refusal, SpecError } from './errors.ts';
export type { ArgsOf, InputOf } from './infer.ts';
export { hasParam, paramCount, paramNames, paramsOfType, paramType, toolSummary } from './inspect.ts';
export { portableSchema } from './portable-schema.ts';
export {
  jsonSchema,
  type Param,
  type ParamMap,
  type Params,
  type ParamType,
  type ToolDescriptor,
  types,
  type WrappedJsonSchema,
} from './spec.ts';
export { rename, type ToolOptions, type ToolSpec, tool } from './tool.ts';
export { fromJsonSchema, fromToolList, toJsonSchema, toToolList } from './tool-list.ts';
export { describe, find, isValid, summaries, toolMap, toolNames, validateAll } from './tool-set.ts';
