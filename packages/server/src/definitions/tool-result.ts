import type { ToolSpec } from '@mcpkit/schema';
import { checkOutput } from '@mcpkit/schema/internal';
import { type CallToolResult, parseExactJson } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { stringifyStrictly } from '../strict-json.ts';

/** The string fields that each type of content block requires. */
const BLOCK_FIELDS = new Map<unknown, string[]>([
  ['text', ['text']],
  ['image', ['data', 'mimeType']],
  ['audio', ['data', 'mimeType']],
  ['resource_link', ['uri', 'name']],
  ['resource', []],
]);
const RESULT_KEYS = new Set(['content', 'structuredContent', 'isError', '_meta']);

/** Converts a tool's return value to a result. With `spec`, also validates it against the tool's `outputSchema`. */
export function toToolResult(value: unknown, spec?: ToolSpec): CallToolResult {
  const result = isToolResult(value) ? validateResult(value) : toTextResult(value);
  if (!spec?.outputSchema || result.isError) return result;
  const output = result === value ? result.structuredContent : value;
  // Validate what the client will receive: a Date, for example, arrives as a string.
  const structuredContent = output === undefined ? undefined : parseExactJson(stringifyStrictly(output));
  checkOutput(spec, structuredContent);
  return { ...result, structuredContent };
}

function toTextResult(value: unknown): CallToolResult {
  if (value === undefined) return { content: [] };
  const isPrimitive = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
  const text = isPrimitive ? String(value).toWellFormed() : stringifyStrictly(value);
  return { content: [{ type: 'text', text }] };
}

/** False for data that merely has a `content` array, such as a page of search hits. */
function isToolResult(value: unknown): value is CallToolResult {
  return (
    isObject(value) &&
    Array.isArray(value.content) &&
    Object.keys(value).every((key) => RESULT_KEYS.has(key)) &&
    value.content.every((block) => BLOCK_FIELDS.has(block?.type))
  );
}

function validateResult(result: CallToolResult): CallToolResult {
  for (const block of result.content) validateContentBlock(block);
  if (result.structuredContent !== undefined) stringifyStrictly(result.structuredContent);
  return result;
}

/** A malformed block would make the client reject the entire response without a usable reason. */
export function validateContentBlock(block: unknown): void {
  const fields = isObject(block) && BLOCK_FIELDS.get(block.type);
  if (!fields)
    throw new Error(`A content block needs a type, one of: ${[...BLOCK_FIELDS.keys()].join(', ')}`);
  const invalidField = fields.find((field) => typeof block[field] !== 'string');
  if (invalidField)
    throw new Error(`A content block of type ${block.type} needs "${invalidField}" as a string`);
  if (block.type === 'resource' && !(isObject(block.resource) && typeof block.resource.uri === 'string'))
    throw new Error('A content block of type resource needs "resource" with a uri, and text or blob');
}
