import { hash } from 'node:crypto';
import type { JsonObject, JsonSchema, Tool } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { parseJsonOrText } from '../json.ts';
import type { ToolCall } from '../provider.ts';
import {
  flattenSchema,
  getEnumValues,
  getParameterSchema,
  getPropertyNames,
  getSchemaTypes,
} from '../tool-schema.ts';

const MAX_DEPTH = 8;
// llama.cpp treats a schema without a type as an object or an error, and OpenAI requires `items` for every array.
const NON_ARRAY_TYPES = ['string', 'number', 'boolean', 'null', 'object'];
const ANY: JsonSchema = { type: [...NON_ARRAY_TYPES, 'array'], items: { type: NON_ARRAY_TYPES } };
const DESCRIBED_KEYWORDS = [
  ...['default', 'format', 'pattern'],
  ...['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'],
  ...['minLength', 'maxLength', 'minItems', 'maxItems'],
];

/**
 * A tool name that every API accepts. It depends on no other tool, so it is stable throughout a conversation.
 * A name that already ends like a hash suffix gets one too, so that it cannot collide with a converted name.
 */
export function toSafeName(name: string): string {
  if (/^[\w-]{1,64}$/.test(name) && !/_[0-9a-f]{8}$/.test(name)) return name;
  const digest = hash('sha256', name).slice(0, 8);
  return `${name.replace(/[^\w-]/g, '_').slice(0, 55)}_${digest}`;
}

/** A tool definition that uses only the schema keywords that all servers support. */
export function toNativeTool(tool: Tool): { name: string; description?: string; parameters: JsonSchema } {
  const parameters = {
    type: 'object',
    properties: {},
    ...simplifyProperties(getParameterSchema(tool), 0),
  } as const;
  return { name: toSafeName(tool.name), description: tool.description, parameters };
}

/** The tools of one request as an API sees them, with the conversion of calls in both directions. */
export class NativeTools {
  readonly definitions: ReturnType<typeof toNativeTool>[] = [];
  /** By safe name. `safeKeys` has only the parameters that were renamed. */
  readonly #tools = new Map<string, { name: string; safeKeys: Map<string, string> }>();

  /** With `hasRestrictedKeys`, a parameter such as `$filter` is renamed, since Anthropic would reject the request. */
  constructor(tools: readonly Tool[], { hasRestrictedKeys }: { hasRestrictedKeys: boolean }) {
    for (const tool of tools) {
      const definition = toNativeTool(tool);
      const { properties = {}, required } = definition.parameters;
      const invalidKeys = Object.keys(properties).filter(
        (key) => hasRestrictedKeys && !/^[\w.-]{1,64}$/.test(key),
      );
      const safeKeys = new Map(invalidKeys.map((key) => [key, toSafeName(key)]));
      const parameters = {
        ...definition.parameters,
        properties: renameKeys(properties, safeKeys),
        required: required?.map((key) => safeKeys.get(key) ?? key),
      };
      this.definitions.push({ ...definition, parameters });
      this.#tools.set(definition.name, { name: tool.name, safeKeys });
    }
  }

  encodeArguments({ name, arguments: args }: ToolCall): JsonObject {
    return renameKeys(args, this.#tools.get(toSafeName(name))?.safeKeys ?? new Map());
  }

  /** Invalid JSON is passed on as a string, which the loop asks the model to repair. */
  decodeCall(safeName: string, json: string): { name: string; arguments: unknown } {
    const { name = safeName, safeKeys = [] } = this.#tools.get(safeName) ?? {};
    const args = json.trim() === '' ? {} : parseJsonOrText(json);
    const originalKeys = new Map([...safeKeys].map(([key, safeKey]) => [safeKey, key]));
    return { name, arguments: isObject(args) ? renameKeys(args, originalKeys) : args };
  }
}

function renameKeys<T>(object: Readonly<Record<string, T>>, newKeys: Map<string, string>): Record<string, T> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [newKeys.get(key) ?? key, value]));
}

/** Servers ignore or reject constraints, so they move to the description. The loop validates them afterwards. */
function simplifySchema(original: JsonSchema | boolean | undefined, depth: number): JsonSchema {
  if (depth > MAX_DEPTH) return ANY;
  const schema = flattenSchema(original);
  const constraints = DESCRIBED_KEYWORDS.flatMap((keyword) => {
    const value = (schema as JsonObject)[keyword];
    const isUnbounded = typeof value === 'number' && Math.abs(value) >= Number.MAX_SAFE_INTEGER;
    return value === undefined || isUnbounded ? [] : `(${keyword}: ${JSON.stringify(value)})`;
  });
  const description = [schema.description ?? [], constraints].flat().join(' ') || undefined;
  return { ...simplifyStructure(schema, depth + 1), description };
}

function simplifyStructure(schema: JsonSchema, depth: number): JsonSchema {
  const types = getSchemaTypes(schema);
  const type = types?.length === 1 ? types[0] : types;
  const values = getEnumValues(schema);
  if (values.length > 0) return { type, enum: values };
  if (schema.anyOf) return { anyOf: schema.anyOf.map((branch) => simplifySchema(branch, depth)) };
  if (!types?.length) return ANY;
  return {
    type,
    ...(types.includes('array') && { items: simplifySchema(schema.items, depth) }),
    ...(types.includes('object') && simplifyProperties(schema, depth)),
  };
}

function simplifyProperties(schema: JsonSchema, depth: number): JsonSchema {
  const { properties = {}, required = [], additionalProperties: additional } = schema;
  const names = getPropertyNames(schema);
  const entries = names.map((name) => [name, simplifySchema(properties[name], depth)]);
  return {
    ...(names.length > 0 && { properties: Object.fromEntries(entries) }),
    ...(required.length > 0 && { required }),
    ...(additional ? { additionalProperties: simplifySchema(additional as JsonSchema | true, depth) } : {}),
  };
}
