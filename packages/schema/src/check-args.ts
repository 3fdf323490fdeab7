import type { JsonObject, JsonSchema, Tool } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { applyDefaults, convertValue } from './convert.ts';
import { describeValue } from './describe-value.ts';
import { ArgumentError, formatProblems } from './errors.ts';
import { formatStandardIssue, formatUndeclaredArgument } from './format-problems.ts';
import type { ArgsOf } from './infer.ts';
import { findProblemsAfterRounding, rejectLargeIntegers } from './large-integers.ts';
import { type ResolvedParams, resolveParams } from './params.ts';
import { jsonSchema, type Params, type ToolDescriptor, type WrappedJsonSchema } from './spec.ts';
import type { StandardResult, StandardSchema } from './standard-schema.ts';
import type { ToolSpec } from './tool.ts';

const MAX_REPORTED_VALUES = 100_000;

/** The return type of `checkArgs`: a Standard Schema may validate asynchronously; the other forms never do. */
export type CheckedArgs<P> = P extends StandardSchema ? ArgsOf<P> | Promise<ArgsOf<P>> : ArgsOf<P>;

/** Returns `args` converted and with defaults applied, as the tool receives them. Throws an `ArgumentError`. */
export function checkArgs<P extends Params>(spec: ToolDescriptor<string, P>, args: unknown): CheckedArgs<P>;
export function checkArgs({ name, parameters }: ToolDescriptor, args: unknown): unknown {
  const params = resolveParams(parameters);
  const { published, standard, validator } = params;
  if (!standard) return applyDefaults(published, convertAndValidate(name, params, args, rejectLargeIntegers));

  const converted = rejectLargeIntegers(name, convertArgs(name, published, args));
  // Standard Schema libraries collect every issue, which exhausts memory for a very large value.
  if (countValues(converted, MAX_REPORTED_VALUES) > MAX_REPORTED_VALUES)
    assertNoProblems(name, validator.findProblems(converted));
  const unwrapResult = (result: StandardResult) => {
    const problems = [...(result.issues ?? [])].map((issue) => formatStandardIssue(issue, converted));
    assertNoProblems(name, [...findUndeclaredArguments(published, converted), ...problems]);
    return result.value;
  };
  const result = standard.validate(converted);
  return result instanceof Promise ? result.then(unwrapResult) : unwrapResult(result);
}

/** The number of JSON values in `value`, itself included. Counting stops past `limit`. */
function countValues(value: unknown, limit: number): number {
  let count = 1;
  if (typeof value !== 'object' || value === null) return count;
  for (const member of Array.isArray(value) ? value : Object.values(value)) {
    if (count > limit) break;
    count += countValues(member, limit - count);
  }
  return count;
}

const paramsByInputSchema = new WeakMap<JsonSchema, WrappedJsonSchema>();

/**
 * `checkArgs` for a tool that a server listed, before the call is sent. Defaults are left to the server,
 * and so is the whole check when its schema is malformed. A `LargeInteger` stays exact.
 */
export function checkCall(tool: Pick<Tool, 'name' | 'inputSchema'>, args: unknown): JsonObject {
  const parameters = paramsByInputSchema.get(tool.inputSchema) ?? jsonSchema(tool.inputSchema);
  paramsByInputSchema.set(tool.inputSchema, parameters);
  try {
    return convertAndValidate(tool.name, resolveParams(parameters), args);
  } catch (error) {
    if (error instanceof ArgumentError) throw error;
    return convertArgs(tool.name, {}, args);
  }
}

/** Throws if `output` does not match the tool's `outputSchema`. */
export function checkOutput({ name, outputSchema }: ToolSpec, output: unknown): void {
  if (!outputSchema) return;
  const problems = findProblemsAfterRounding(
    output,
    resolveParams(outputSchema, 'output').validator.findProblems,
  );
  if (problems.length > 0) {
    throw new Error(`The result of ${name} does not match its outputSchema: ${formatProblems(problems)}`);
  }
}

function convertAndValidate(
  name: string,
  { published, validator }: ResolvedParams,
  args: unknown,
  checkIntegers = (_name: string, converted: JsonObject) => converted,
): JsonObject {
  if (validator.accepts(args)) return args as JsonObject;
  const converted = checkIntegers(name, convertArgs(name, published, args));
  assertNoProblems(name, [
    ...findUndeclaredArguments(published, converted),
    ...findProblemsAfterRounding(converted, validator.findProblems),
  ]);
  return converted;
}

function convertArgs(name: string, schema: JsonSchema, args: unknown): JsonObject {
  const converted = convertValue(schema, args ?? {});
  if (isObject(converted)) return converted;
  throw new ArgumentError(name, [`(root): expected an object of arguments, got ${describeValue(args)}`]);
}

/** Stricter than JSON Schema, which allows undeclared properties: a misspelled argument must not be ignored. */
function findUndeclaredArguments(schema: JsonSchema, args: JsonObject): string[] {
  const { properties, required = [] } = schema;
  if (!properties || allowsUndeclared(schema)) return [];
  const undeclared = Object.keys(args).filter(
    (name) => !Object.hasOwn(properties, name) && !required.includes(name),
  );
  const reportedNames = undeclared.length > MAX_REPORTED_VALUES ? undeclared.slice(0, 1) : undeclared;
  return reportedNames.map((name) => formatUndeclaredArgument([name], schema));
}

const OPEN_OBJECT_KEYWORDS = [
  ...['additionalProperties', 'patternProperties', 'unevaluatedProperties', 'dependentSchemas'],
  ...['anyOf', 'oneOf', 'allOf', 'if'],
];

/** Whether `schema` allows arguments beyond its `properties`. */
export function allowsUndeclared(schema: JsonSchema): boolean {
  return OPEN_OBJECT_KEYWORDS.some((keyword) => schema[keyword]);
}

function assertNoProblems(name: string, problems: string[]): void {
  if (problems.length > 0) throw new ArgumentError(name, [...new Set(problems)]);
}
