import type { JsonSchema } from '@mcpkit/wire';
import type { StandardJsonSchema, StandardSchema } from './standard-schema.ts';

export const PARAM_TYPES = ['string', 'number', 'boolean', 'array', 'object', 'integer'] as const;
/** A type name that a map of parameters accepts. */
export type ParamType = (typeof PARAM_TYPES)[number];

/** One argument: a type (`?` makes it optional) or a JSON Schema. */
export type Param = ParamType | `${ParamType}?` | (JsonSchema & { optional?: boolean });
/** Parameters as a map from each argument's name to its type or schema. */
export type ParamMap = Readonly<Record<string, Param>>;
/** What `jsonSchema()` returns. */
export type WrappedJsonSchema<Schema = JsonSchema> = { readonly '~jsonSchema': Schema };
export type StandardParams = StandardSchema & StandardJsonSchema;
/** A tool's parameters: a map, `jsonSchema({...})`, or a Standard Schema such as Zod's. */
export type Params = ParamMap | WrappedJsonSchema | StandardParams;

/** A tool without its code, as a client sees it. */
export interface ToolDescriptor<Name extends string = string, P extends Params = Params> {
  readonly name: Name;
  readonly description: string;
  readonly parameters: P;
}

/** Wraps a complete JSON Schema, to distinguish it from a map of parameters. */
export function jsonSchema<const Schema extends JsonSchema>(schema: Schema): WrappedJsonSchema<Schema> {
  return { '~jsonSchema': schema };
}

export function isWrappedJsonSchema(params: object): params is WrappedJsonSchema {
  return '~jsonSchema' in params;
}

export function isStandardSchema(value: unknown): value is StandardParams {
  // ArkType's schemas are functions.
  return (typeof value === 'object' || typeof value === 'function') && value !== null && '~standard' in value;
}

/** The types that a map of arguments can name. */
export function types(): ParamType[] {
  return [...PARAM_TYPES];
}
