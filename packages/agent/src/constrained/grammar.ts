import type { JsonSchema, Tool } from '@mcpkit/wire';
import {
  flattenSchema,
  getEnumValues,
  getParameterSchema,
  getPropertyNames,
  getSchemaTypes,
} from '../tool-schema.ts';

// Ollama treats `{}` as any object, not any value.
const ANY: JsonSchema = { type: ['string', 'number', 'boolean', 'null', 'array', 'object'] };
const REPLY = createObjectSchema({ reply: { type: 'string', minLength: 1 } });
const MAX_DEPTH = 6;

/** The JSON Schema that restricts a model's output to a call to one of `tools`, or a reply. */
export function createDecisionGrammar(tools: readonly Tool[]): JsonSchema {
  return tools.length > 0 ? { anyOf: [...tools.map(createCallSchema), REPLY] } : REPLY;
}

/** The JSON Schema that restricts a model's output to a call to one of `tools`. */
export function createCallGrammar(tools: readonly Tool[]): JsonSchema {
  return { anyOf: tools.map(createCallSchema) };
}

function createCallSchema(tool: Tool): JsonSchema {
  return createObjectSchema({
    tool: rebuildSchema({ const: tool.name }, 0),
    arguments: rebuildSchema(getParameterSchema(tool), 0),
  });
}

function createObjectSchema(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: 'object', properties, required: Object.keys(properties) };
}

/**
 * Builds from an allowlist of keywords, never by copying: a `pattern` or a large bound can crash Ollama.
 * The loop validates the call against the original schema, which enforces the omitted keywords.
 */
function rebuildSchema(original: JsonSchema | boolean | undefined, depth: number): JsonSchema {
  if (depth > MAX_DEPTH) return ANY;
  const schema = flattenSchema(original);
  const values = getEnumValues(schema);
  if (values.length > 0 && isEscapeFree(values))
    return values.length === 1 ? { const: values[0] } : { enum: values };
  const choices = schema.anyOf
    ? schema.anyOf.map((branch) => rebuildSchema(branch, depth + 1))
    : getSchemaTypes(schema)?.map((type) => rebuildType(type, schema, depth + 1));
  return choices && choices.length > 1 ? { anyOf: choices } : (choices?.[0] ?? ANY);
}

function rebuildType(type: string, schema: JsonSchema, depth: number): JsonSchema {
  if (type === 'array') return { type, items: rebuildSchema(schema.items, depth) };
  if (type !== 'object') return { type };
  const { properties, required = [] } = schema;
  const names = getPropertyNames(schema);
  const isOpen = names.length === 0 && (schema.additionalProperties || schema.patternProperties);
  if (!properties || isOpen || !isEscapeFree(names)) return { type };
  const entries = names.map((name) => [name, rebuildSchema(properties[name], depth)]);
  return { type, properties: Object.fromEntries(entries), required };
}

/** A string that JSON must escape cannot be a grammar literal, where it would be escaped a second time. */
function isEscapeFree(values: readonly unknown[]): boolean {
  return !JSON.stringify(values).includes('\\');
}
