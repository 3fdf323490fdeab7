import type { JsonObject } from './json.ts';

/** Whether `value` is an object other than an array or `null`. */
export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The message of any thrown value. Never throws, even if a getter of `thrown` does. */
export function getErrorMessage(thrown: unknown): string {
  try {
    if (typeof thrown !== 'object' || thrown === null) return String(thrown);
    const { message } = thrown as { message?: unknown };
    if (typeof message === 'string' && message !== '') return message;
    return thrown instanceof Error ? String(thrown.name) : String(JSON.stringify(thrown));
  } catch {
    return 'the thrown value cannot be converted to a string';
  }
}
