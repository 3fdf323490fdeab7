import type { JsonObject, JsonSchema } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { checkKeywords } from './check-keywords.ts';
import { describeValue } from './describe-value.ts';
import { SpecError } from './errors.ts';

const DROPPED_KEYWORDS = new Set(['$schema', '$id', '$anchor', '$defs', 'definitions', '$ref']);
/** Keywords whose value maps names to schemas. */
export const SCHEMA_MAP_KEYWORDS = new Set([
  'properties',
  'patternProperties',
  'dependentSchemas',
  '$defs',
  'definitions',
]);
/** Keywords whose value is a schema or an array of schemas. */
export const SUBSCHEMA_KEYWORDS = new Set([
  ...['items', 'prefixItems', 'additionalItems', 'unevaluatedItems', 'contains'],
  ...['additionalProperties', 'unevaluatedProperties', 'propertyNames'],
  ...['anyOf', 'oneOf', 'allOf', 'not', 'if', 'then', 'else'],
]);
// References that fan out can make a small schema exponentially large.
const MAX_NODES = 50_000;

/**
 * A copy of a schema that any host can read: no `$schema`, references inlined, and `items` on every array. A recursive
 * reference is replaced by its `type`. Throws a `SpecError` that starts with `path` for a malformed schema.
 */
export function portableSchema(root: JsonSchema, path = 'schema'): JsonSchema {
  const ancestors = new Set<unknown>();
  let nodeCount = 0;

  function copySchema(schema: unknown, location: string): JsonSchema | boolean {
    if (typeof schema === 'boolean') return schema;
    if (!isObject(schema))
      throw new SpecError(`${location} must be a JSON Schema, got ${describeValue(schema)}`);
    if (++nodeCount > MAX_NODES)
      throw new SpecError(`${path} has over ${MAX_NODES} subschemas once references are inlined`);
    if (ancestors.has(schema)) return normalizeItems(schema.type ? { type: schema.type } : {});
    checkKeywords(schema, location);
    ancestors.add(schema);
    const target =
      '$ref' in schema ? copySchema(resolveReference(root, schema.$ref, location), location) : {};
    const entries = Object.entries(schema)
      .filter(([keyword, value]) => value !== undefined && !DROPPED_KEYWORDS.has(keyword))
      .map(([keyword, value]) => [keyword, copyKeyword(keyword, value, location)]);
    ancestors.delete(schema);
    // Not by assignment, which would make a `__proto__` key the copy's prototype.
    return normalizeItems({ ...(isObject(target) && target), ...Object.fromEntries(entries) });
  }

  function copyKeyword(keyword: string, value: unknown, parentLocation: string): unknown {
    const location = `${parentLocation}.${keyword}`;
    if (SCHEMA_MAP_KEYWORDS.has(keyword) && isObject(value)) {
      return Object.fromEntries(
        Object.entries(value).map(([name, subschema]) => [
          name,
          copySchema(subschema, `${location}.${name}`),
        ]),
      );
    }
    if (!SUBSCHEMA_KEYWORDS.has(keyword)) return value;
    return Array.isArray(value)
      ? value.map((subschema, index) => copySchema(subschema, `${location}[${index}]`))
      : copySchema(value, location);
  }

  return copySchema(root, path) as JsonSchema;
}

function resolveReference(root: JsonSchema, reference: unknown, location: string): unknown {
  const pointer = typeof reference === 'string' ? /^#(\/.*)?$/.exec(reference) : null;
  let target: unknown = pointer ? root : undefined;
  for (const segment of pointer?.[1]?.split('/').slice(1) ?? []) {
    const key = decodeURIComponent(segment).replaceAll('~1', '/').replaceAll('~0', '~');
    target = (target as JsonObject | undefined)?.[key];
  }
  if (target !== undefined) return target;
  throw new SpecError(
    `${location}.$ref must point into this schema, like "#/$defs/name", got ${describeValue(reference)}`,
  );
}

/**
 * Draft 7 and 2020-12 write tuples differently; `prefixItems` plus an `items` that allows every element is valid in
 * both.
 */
function normalizeItems(schema: JsonObject): JsonSchema {
  const [prefixItems, rest] = Array.isArray(schema.items)
    ? [schema.items, schema.additionalItems]
    : [schema.prefixItems, schema.items];
  if (Array.isArray(prefixItems)) {
    const { additionalItems: _, ...otherKeywords } = schema;
    const isClosed = rest === false || schema.maxItems === prefixItems.length;
    const anyOf = isClosed ? prefixItems : isObject(rest) ? [...prefixItems, rest] : [];
    const items = anyOf.length > 0 ? { anyOf } : {};
    return { ...otherKeywords, prefixItems, items, ...(isClosed && { maxItems: prefixItems.length }) };
  }
  if ([schema.type].flat().includes('array')) schema.items ??= {};
  return schema;
}
