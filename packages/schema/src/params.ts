import { type JsonSchema, roundLargeIntegers } from '@mcpkit/wire';
import { getErrorMessage, isObject } from '@mcpkit/wire/internal';
import { describeValue } from './describe-value.ts';
import { SpecError } from './errors.ts';
import { portableSchema } from './portable-schema.ts';
import {
  isStandardSchema,
  isWrappedJsonSchema,
  jsonSchema,
  PARAM_TYPES,
  type Params,
  type StandardParams,
} from './spec.ts';
import { createValidator, type Validator } from './validator.ts';

/** Parameters in any of their three forms, normalized. */
export interface ResolvedParams {
  /** The schema that clients see. */
  published: JsonSchema;
  /** Validates against the original schema, including recursive references. */
  validator: Validator;
  standard?: StandardParams['~standard'];
}

type Side = 'input' | 'output';

// Keyed on the parameters, so that renamed and wrapped copies of a tool share the work.
const caches = {
  input: new WeakMap<object, ResolvedParams>(),
  output: new WeakMap<object, ResolvedParams>(),
};
const SHORTHAND = new RegExp(`^(${PARAM_TYPES.join('|')})(\\?)?$`);

/** Normalizes `params`, with a cache. Throws a `SpecError` whose message starts with the invalid field. */
export function resolveParams(params: Params | JsonSchema, side: Side = 'input'): ResolvedParams {
  let resolved = caches[side].get(params);
  if (!resolved) {
    resolved = resolveUncached(params, side);
    caches[side].set(params, resolved);
  }
  return resolved;
}

function resolveUncached(params: unknown, side: Side): ResolvedParams {
  const field = side === 'input' ? 'params' : 'outputSchema';
  if (isStandardSchema(params)) {
    const standard = params['~standard'];
    return { ...resolveJsonSchema(convertStandardSchema(standard, side, field), field), standard };
  }
  if (!isObject(params)) {
    throw new SpecError(
      `${field} must be a map such as { a: 'number' }, jsonSchema({...}) or a Standard Schema, got ${describeValue(params)}`,
    );
  }
  if (isWrappedJsonSchema(params)) return resolveJsonSchema(params['~jsonSchema'], field);
  if (side === 'output' && isUnwrappedJsonSchema(params)) return resolveUncached(jsonSchema(params), side);
  if (params.type === 'object' && isObject(params.properties) && typeof params.properties.type !== 'string') {
    throw new SpecError(`${field} looks like a complete JSON Schema: wrap it in jsonSchema({...})`);
  }
  return resolveParamMap(params, field);
}

function isUnwrappedJsonSchema(value: Record<string, unknown>): boolean {
  const isShorthandEntry = ([key, member]: [string, unknown]) =>
    key !== 'type' && SHORTHAND.test(String(member));
  return (
    ['type', 'anyOf', 'oneOf', '$ref'].some((key) => key in value) &&
    !Object.entries(value).some(isShorthandEntry)
  );
}

function resolveJsonSchema(schema: JsonSchema, field: string): ResolvedParams {
  if (!isObject(schema)) throw new SpecError(`${field} must be a JSON Schema, got ${describeValue(schema)}`);
  const published = portableSchema(schema, field);
  const rounded = roundLargeIntegers(published);
  // Only a listed schema has a `LargeInteger`. One that was built in code may be cyclic, so it is not traversed.
  return {
    published: rounded,
    validator: createValidator(rounded === published ? schema : roundLargeIntegers(schema)),
  };
}

function convertStandardSchema(standard: StandardParams['~standard'], side: Side, field: string): JsonSchema {
  if (!standard.jsonSchema) {
    throw new SpecError(
      `${field} is a ${standard.vendor} schema that cannot produce its JSON Schema: use Zod 4.2 or later, ArkType, or Valibot through toStandardJsonSchema()`,
    );
  }
  // Refinements have no JSON Schema. They are still enforced, since the library's validator runs.
  const libraryOptions = {
    errorMode: 'ignore',
    fallback: { predicate: (predicate: { base: unknown }) => predicate.base },
  };
  try {
    return standard.jsonSchema[side]({ target: 'draft-2020-12', libraryOptions });
  } catch (cause) {
    throw new SpecError(`${field} has no JSON Schema: ${getErrorMessage(cause)}`, { cause });
  }
}

function resolveParamMap(map: Record<string, unknown>, field: string): ResolvedParams {
  const params = Object.entries(map).map(([name, param]) => ({
    name,
    ...parseParam(param, `${field}.${name}`),
  }));
  const required = params.filter(({ optional }) => !optional).map(({ name }) => name);
  const createObjectSchema = (mapProperty: (name: string, schema: JsonSchema) => JsonSchema): JsonSchema => ({
    type: 'object',
    properties: Object.fromEntries(params.map(({ name, schema }) => [name, mapProperty(name, schema)])),
    required,
  });
  // An `$id` keeps an argument's references pointing into that argument.
  const scopeReferences = (name: string, schema: JsonSchema) =>
    JSON.stringify(schema).includes('"$ref"')
      ? { $id: `urn:argument:${encodeURIComponent(name)}`, ...schema }
      : schema;
  return {
    published: createObjectSchema((name, schema) => portableSchema(schema, `${field}.${name}`)),
    validator: createValidator(createObjectSchema(scopeReferences)),
  };
}

function parseParam(param: unknown, path: string): { schema: JsonSchema; optional: boolean } {
  if (isStandardSchema(param)) {
    throw new SpecError(
      `${path} is a schema object inside a map: pass one schema for all arguments, such as z.object({...})`,
    );
  }
  if (isObject(param)) {
    const { optional, ...schema } = param;
    return { schema, optional: optional === true || 'default' in schema };
  }
  const shorthand = typeof param === 'string' ? SHORTHAND.exec(param) : null;
  if (shorthand) return { schema: { type: shorthand[1] }, optional: shorthand[2] === '?' };
  throw new SpecError(
    `${path} must be one of ${PARAM_TYPES.join(', ')} (with ? if optional) or a JSON Schema, got ${describeValue(param)}`,
  );
}
