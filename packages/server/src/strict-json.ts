import { getErrorMessage } from '@mcpkit/wire/internal';

const UNSERIALIZABLE_CLASSES = [Map, Set, Promise, Error, RegExp, ArrayBuffer];

/** `JSON.stringify`, but throws for a value that it would silently turn into `{}` or `null`. */
export function stringifyStrictly(value: unknown): string {
  try {
    const json: string | undefined = JSON.stringify(value);
    if (json === undefined) throw new Error(`it is a ${typeof value}`);
    if (ArrayBuffer.isView(value)) throw new Error('it is bytes; return an image, audio or resource block');
    // A replacer is several times slower, so it runs only when data may have been lost.
    if (json.includes('{}') || json.includes('null')) JSON.stringify(value, rejectDataLoss);
    return json;
  } catch (cause) {
    throw createSerializationError(cause);
  }
}

export function createSerializationError(cause: unknown): Error {
  return new Error(`The result cannot be sent as JSON: ${getErrorMessage(cause).split('\n')[0]}`, { cause });
}

function rejectDataLoss(key: string, value: unknown): unknown {
  const lostClass = typeof value === 'object' && UNSERIALIZABLE_CLASSES.find((type) => value instanceof type);
  if (!lostClass && (typeof value !== 'number' || Number.isFinite(value))) return value;
  const description = lostClass ? `a ${lostClass.name}` : value;
  throw new Error(
    `${key ? `"${key}"` : 'it'} is ${description}; use plain objects, arrays and finite numbers`,
  );
}
