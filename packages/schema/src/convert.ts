import {
  exceedsContainerCount,
  exceedsDepth,
  type JsonSchema,
  LargeInteger,
  MAX_JSON_CONTAINERS,
  MAX_JSON_DEPTH,
  parseExactJson,
} from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { getAllowedTypes, getBranches, getJsonType } from './describe-value.ts';

type Schema = JsonSchema | boolean | undefined;

// A failed parse is slow, and one is enough to reject the call.
const MAX_FAILED_PARSES = 1000;

/**
 * Converts arguments that hosts and models send in the wrong form: JSON values as strings, and `null` for an omitted
 * argument. A value changes only if `schema` rejects its type and the conversion is lossless. `rawValue` is not
 * mutated.
 */
export function convertValue(schema: Schema, rawValue: unknown, failures = { parseCount: 0 }): unknown {
  if (typeof schema !== 'object') return rawValue;
  const value =
    typeof rawValue === 'string' ? parseIfTypeMatches(rawValue, getAllowedTypes(schema), failures) : rawValue;
  if (typeof value !== 'object' || value === null || LargeInteger.is(value)) return value;
  const branchSchema = selectBranch(schema, value);
  if (Array.isArray(value)) {
    const prefixItems = (branchSchema.prefixItems ?? []) as Schema[];
    return value.map((item, index) => convertValue(prefixItems[index] ?? branchSchema.items, item, failures));
  }
  const { properties = {}, required = [], additionalProperties, patternProperties } = branchSchema;
  const additionalSchema = patternProperties ? undefined : (additionalProperties as Schema);
  if (!branchSchema.properties && !additionalSchema) return value;
  const entries: [string, unknown][] = [];
  for (const [name, member] of Object.entries(value)) {
    const isDeclared = Object.hasOwn(properties, name);
    const isAbsent =
      member === null && isDeclared && !required.includes(name) && excludesNull(properties[name]);
    if (member === undefined || isAbsent) continue;
    entries.push([name, convertValue(isDeclared ? properties[name] : additionalSchema, member, failures)]);
  }
  return Object.fromEntries(entries);
}

function excludesNull(schema: Schema): boolean {
  return getAllowedTypes(schema)?.includes('null') === false && !(isObject(schema) && schema.nullable);
}

/** The only branch of a union that allows the type of `value`; otherwise `schema`. */
function selectBranch(schema: JsonSchema, value: object): JsonSchema {
  const matchingBranches = getBranches(schema)?.filter(
    (branch) => getAllowedTypes(branch)?.includes(getJsonType(value)) ?? true,
  );
  return matchingBranches?.length === 1 && !schema.properties && !schema.items
    ? (matchingBranches[0] as JsonSchema)
    : schema;
}

function parseIfTypeMatches(
  text: string,
  types: string[] | undefined,
  failures: { parseCount: number },
): unknown {
  if (failures.parseCount >= MAX_FAILED_PARSES) return text;
  if (!types || types.includes('string') || exceedsDepth(text, MAX_JSON_DEPTH)) return text;
  if (exceedsContainerCount(text, MAX_JSON_CONTAINERS)) return text;
  let value: unknown;
  try {
    value = parseExactJson(text);
  } catch {
    failures.parseCount++;
    return text;
  }
  const isInteger = Number.isInteger(value) || LargeInteger.is(value);
  const matchesType = types.includes(getJsonType(value)) || (types.includes('integer') && isInteger);
  return matchesType && parsesWithoutRounding(text) ? value : text;
}

function parsesWithoutRounding(json: string): boolean {
  const getSignificantDigits = (number: string) =>
    number.replace(/e.*|\D/gi, '').replace(/^0+|(?<!0)0+$/g, '');
  const numbers =
    json
      .replace(/\\./g, '')
      .replace(/"[^"]*"/g, '')
      .match(/\d[\d.e+-]*/gi) ?? [];
  return numbers.every(
    (number) =>
      /^\d+$/.test(number) || getSignificantDigits(number) === getSignificantDigits(String(Number(number))),
  );
}

/** Applies each `default`, at any depth. Returns `value` itself if none applies. */
export function applyDefaults(schema: Schema, value: unknown): unknown {
  if (typeof schema !== 'object' || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    return isObject(schema.items) && schema.items.properties
      ? value.map((item) => applyDefaults(schema.items, item))
      : value;
  }
  let result = value as Record<string, unknown>;
  for (const name in schema.properties) {
    const property = schema.properties[name];
    if (typeof property !== 'object') continue;
    const currentValue = Object.hasOwn(result, name) ? result[name] : undefined;
    const initialValue =
      currentValue === undefined && 'default' in property ? cloneValue(property.default) : currentValue;
    const defaultedValue = applyDefaults(property, initialValue);
    if (defaultedValue !== currentValue) result = { ...result, [name]: defaultedValue };
  }
  return result;
}

// A tool that mutates its arguments must not mutate the default.
function cloneValue(value: unknown): unknown {
  return typeof value === 'object' ? structuredClone(value) : value;
}
