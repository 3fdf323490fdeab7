// A JavaScript number holds integers exactly only up to 2^53, and JSON from other languages has larger ones, such as ids.

// TypeScript's library does not declare it yet.
const toRawJson = (text: string) => (JSON as JSON & { rawJSON(text: string): unknown }).rawJSON(text);

const LARGE_INTEGER = Symbol.for('mcpkit.LargeInteger');
const INTEGER_LITERAL = /^(-?\d+)(?:\.0+)?$/;

/**
 * A JSON integer beyond `Number.MAX_SAFE_INTEGER`. `JSON.stringify`, `String` and `BigInt` give its exact value;
 * `Number` gives the nearest one.
 */
export class LargeInteger {
  /** In decimal, with the sign. */
  readonly digits: string;

  constructor(digits: string) {
    this.digits = digits;
    Object.defineProperty(this, LARGE_INTEGER, { value: true });
  }

  /** Like `instanceof`, and also true for a value from another copy of this package. */
  static is(value: unknown): value is LargeInteger {
    return typeof value === 'object' && value !== null && LARGE_INTEGER in value;
  }

  toJSON(): unknown {
    return toRawJson(this.digits);
  }

  toString(): string {
    return this.digits;
  }

  valueOf(): bigint {
    return BigInt(this.digits);
  }
}

function isUnsafeNumber(value: unknown): boolean {
  return typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER;
}

/** Whether a JSON value has a number beyond the safe range, at any depth. */
export function hasUnsafeNumber(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return isUnsafeNumber(value);
  if (Array.isArray(value)) return value.some(hasUnsafeNumber);
  for (const key in value) if (hasUnsafeNumber((value as Record<string, unknown>)[key])) return true;
  return false;
}

/** `JSON.parse`, with a `LargeInteger` for each integer that it would round. */
export function parseExactJson(text: string): unknown {
  const value = JSON.parse(text);
  // A reviver is several times slower than the parse and this check together.
  return hasUnsafeNumber(value) ? JSON.parse(text, reviveLargeInteger) : value;
}

function reviveLargeInteger(_key: string, value: unknown, context?: { source?: string }): unknown {
  const digits = isUnsafeNumber(value) ? INTEGER_LITERAL.exec(context?.source ?? '')?.[1] : undefined;
  return digits === undefined ? value : new LargeInteger(digits);
}

/** `JSON.stringify`, which also writes a `bigint` as a JSON integer. */
export function stringifyExactJson(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? toRawJson(String(item)) : item));
  }
}

/**
 * `value` with each `LargeInteger` replaced by the result of `replace`. `value` is not mutated, and every subtree
 * without a `LargeInteger` is shared with the result.
 */
export function replaceLargeIntegers<T>(
  value: T,
  replace: (integer: LargeInteger, path: readonly string[]) => unknown,
): T {
  const path: string[] = [];
  function visit(node: unknown): unknown {
    if (typeof node !== 'object' || node === null) return node;
    if (LargeInteger.is(node)) return replace(node, path);
    const members = node as Record<string, unknown>;
    let copy: Record<string, unknown> | undefined;
    for (const key of Array.isArray(node) ? node.keys() : Object.keys(node)) {
      const member = members[key];
      if (typeof member !== 'object') continue;
      path.push(String(key));
      const replaced = visit(member);
      path.pop();
      if (replaced === member) continue;
      copy ??= (Array.isArray(node) ? [...node] : { ...node }) as Record<string, unknown>;
      copy[key] = replaced;
    }
    return copy ?? node;
  }
  return visit(value) as T;
}

/** `value` as `JSON.parse` would return it, for a validator that accepts only numbers. */
export function roundLargeIntegers<T>(value: T): T {
  return replaceLargeIntegers(value, ({ digits }) => Number(digits));
}
