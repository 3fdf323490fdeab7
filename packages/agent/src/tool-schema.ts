import { portableSchema, SpecError } from '@mcpkit/schema';
import { getAllowedTypes } from '@mcpkit/schema/internal';
import type { JsonSchema, Tool } from '@mcpkit/wire';

const MAX_TOOL_DESCRIPTION_LENGTH = 300;
const MAX_PARAMETER_TEXT_LENGTH = 100;
const MAX_ENUM_VALUES = 20;
const MAX_SIGNATURE_DEPTH = 4;

/** A tool's input schema with references inlined. A malformed one becomes "any object", for its server to validate. */
export function getParameterSchema(tool: Tool): JsonSchema {
  try {
    return { ...flattenSchema(portableSchema(tool.inputSchema)), type: 'object' };
  } catch (error) {
    if (error instanceof SpecError) return { type: 'object' };
    throw error;
  }
}

/**
 * Reduces the top level of `schema` to an `anyOf`, or to a type with `properties` or `items`.
 * The result may accept more values than `schema`.
 */
export function flattenSchema(schema: JsonSchema | boolean | undefined): JsonSchema {
  if (typeof schema !== 'object') return {};
  const { allOf = [], anyOf, oneOf, ...keywords } = schema;
  const merged = allOf
    .map(flattenSchema)
    .reduce<JsonSchema>((sum, part) => mergeSchemas(part, sum), keywords);
  const branches: JsonSchema[] = (anyOf ?? oneOf ?? merged.anyOf)?.map(flattenSchema) ?? [];
  const base: JsonSchema = { ...merged, anyOf: undefined };
  if (branches.length === 0) return base;
  if (!base.properties && base.type !== 'object') {
    const shared = base.type ? { type: base.type, items: base.items } : {};
    return { ...base, anyOf: branches.map((branch) => ({ ...shared, ...branch })) };
  }
  return branches.reduce((union, { properties = {} }) => {
    const widened = Object.entries(properties).map(([name, property]) => {
      const existing = union.properties?.[name];
      return [name, base.properties?.[name] ?? (existing ? { anyOf: [existing, property] } : property)];
    });
    return widened.length > 0 ? mergeSchemas(union, { properties: Object.fromEntries(widened) }) : union;
  }, base);
}

function mergeSchemas(first: JsonSchema, second: JsonSchema): JsonSchema {
  const merged = { ...first, ...second };
  if (merged.properties) merged.properties = { ...first.properties, ...second.properties };
  merged.required &&= [...new Set([...(first.required ?? []), ...(second.required ?? [])])];
  return merged;
}

/** The types of a flattened schema, or `undefined` for any type. */
export function getSchemaTypes(schema: JsonSchema): string[] | undefined {
  return getAllowedTypes(schema) ?? (schema.properties ? ['object'] : undefined);
}

/** The values of `const` or `enum`; empty if the schema has neither. */
export function getEnumValues(schema: JsonSchema): readonly unknown[] {
  return 'const' in schema ? [schema.const] : (schema.enum ?? []);
}

/** The names in `properties`, followed by those that are only in `required`. */
export function getPropertyNames({ properties = {}, required = [] }: JsonSchema): string[] {
  return [...new Set([...Object.keys(properties), ...required])];
}

/** A tool's signature on one line, such as `add(a: number, b?: number = 1): Add two numbers`. */
export function describeTool(tool: Tool): string {
  const description = formatExcerpt(tool.description ?? tool.title, MAX_TOOL_DESCRIPTION_LENGTH);
  return `${tool.name}(${formatProperties(getParameterSchema(tool), 0)})${description && `: ${description}`}`;
}

function formatProperties({ properties = {}, required = [] }: JsonSchema, depth: number): string {
  // A model generates arguments in the order of the signature, and a grammar expects the required ones first.
  return Object.entries(properties)
    .sort(([a], [b]) => Number(required.includes(b)) - Number(required.includes(a)))
    .map(([name, property]) => {
      const schema = flattenSchema(property);
      const declaration = `${name}${required.includes(name) ? '' : '?'}: ${formatSchema(schema, depth)}`;
      const initializer = 'default' in schema ? ` = ${formatExcerpt(JSON.stringify(schema.default))}` : '';
      const description = formatExcerpt(schema.description);
      return `${declaration}${initializer}${description && ` (${description})`}`;
    })
    .join(', ');
}

function formatSchema(schema: JsonSchema, depth: number): string {
  const values = getEnumValues(schema);
  if (values.length > 0) {
    const literals = values.slice(0, MAX_ENUM_VALUES).map((value) => JSON.stringify(value));
    return literals.join('|') + (values.length > MAX_ENUM_VALUES ? '|…' : '');
  }
  if (schema.anyOf) return schema.anyOf.map((branch) => formatSchema(flattenSchema(branch), depth)).join('|');
  const types = (getSchemaTypes(schema) ?? ['any']).map((type) => {
    if (depth >= MAX_SIGNATURE_DEPTH) return type;
    if (type === 'array') return `[${formatSchema(flattenSchema(schema.items), depth + 1)}]`;
    return type === 'object' && schema.properties ? `{${formatProperties(schema, depth + 1)}}` : type;
  });
  return types.join('|');
}

function formatExcerpt(text: unknown, maxLength = MAX_PARAMETER_TEXT_LENGTH): string {
  const line = typeof text === 'string' ? text.replace(/\s+/g, ' ').trim() : '';
  return line.length > maxLength ? `${line.slice(0, maxLength).toWellFormed()}…` : line;
}
