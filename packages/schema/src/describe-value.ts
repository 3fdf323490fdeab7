import type { JsonSchema } from '@mcpkit/wire';
import { LargeInteger } from '@mcpkit/wire';

const MAX_EXCERPT_LENGTH = 60;

/** The JSON Schema type of `value`; `number` includes integers. */
export function getJsonType(value: unknown): string {
  if (LargeInteger.is(value)) return 'number';
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

export function truncateText(text: string): string {
  return text.length > MAX_EXCERPT_LENGTH ? `${text.slice(0, MAX_EXCERPT_LENGTH).toWellFormed()}…` : text;
}

/** A value as an error message shows it, such as `string "five"`. */
export function describeValue(value: unknown): string {
  const type = getJsonType(value);
  if (value === undefined) return 'nothing';
  if (type === 'null' || type === 'function') return type;
  try {
    return `${type} ${truncateText(type === 'number' ? String(value) : JSON.stringify(value))}`;
  } catch {
    return type;
  }
}

export function getBranches(schema: JsonSchema): JsonSchema[] | undefined {
  return (schema.anyOf ?? schema.oneOf)?.map((branch) => (typeof branch === 'object' ? branch : {}));
}

/** The types that a schema allows, or `undefined` when it allows any. */
export function getAllowedTypes(schema: JsonSchema | boolean | undefined): string[] | undefined {
  if (typeof schema !== 'object') return undefined;
  if (schema.type) return typeof schema.type === 'string' ? [schema.type] : [schema.type].flat();
  if ('const' in schema) return [getJsonType(schema.const)];
  if (schema.enum) return [...new Set(schema.enum.map(getJsonType))];
  const branchTypes = getBranches(schema)?.map(getAllowedTypes);
  if (!branchTypes) return schema.allOf?.map(getAllowedTypes).find(Boolean);
  return branchTypes.every((types) => types !== undefined) ? [...new Set(branchTypes.flat())] : undefined;
}

/** The types that `schema` allows, such as `string`, `number|null` or `any`. */
export function formatType(schema: JsonSchema | boolean | undefined): string {
  return getAllowedTypes(schema)?.join('|') ?? 'any';
}
