import { type JsonObject, parseExactJson } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';

/** The value of JSON text, or `text` itself if it is not JSON. */
export function parseJsonOrText(text: string): unknown {
  try {
    return parseExactJson(text);
  } catch {
    return text;
  }
}

// Compatible servers differ in which fields they omit or set to null, so a value of the wrong type reads as empty.
export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asObjects = (value: unknown): JsonObject[] =>
  Array.isArray(value) ? value.filter(isObject) : [];
export const asString = (value: unknown): string => (typeof value === 'string' ? value : '');
export const asNumber = (value: unknown): number => (typeof value === 'number' ? value : 0);
