import { type JsonObject, LargeInteger } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { describeValue } from './describe-value.ts';
import { SpecError } from './errors.ts';
import { PARAM_TYPES } from './spec.ts';

type Rule = [expected: string, holds: (value: unknown) => boolean];

const JSON_TYPES: unknown[] = [...PARAM_TYPES, 'null'];
const NUMBER: Rule = ['a number', (value) => Number.isFinite(value) || LargeInteger.is(value)];
const NON_EMPTY_ARRAY: Rule = [
  'a list that is not empty',
  (value) => Array.isArray(value) && value.length > 0,
];
const MAP: Rule = ['an object', isObject];

const RULES = new Map<string, Rule>([
  [
    'type',
    [`one of ${JSON_TYPES.join(', ')}`, (value) => [value].flat().every((type) => JSON_TYPES.includes(type))],
  ],
  [
    'required',
    ['a list of names', (value) => Array.isArray(value) && value.every((name) => typeof name === 'string')],
  ],
  ['pattern', ['a regular expression', isPattern]],
  ['description', ['text', (value) => typeof value === 'string']],
  ['uniqueItems', ['true or false', (value) => typeof value === 'boolean']],
  ...['properties', 'patternProperties'].map((keyword) => [keyword, MAP] as const),
  ...['enum', 'anyOf', 'oneOf', 'allOf'].map((keyword) => [keyword, NON_EMPTY_ARRAY] as const),
  ...[
    'minimum',
    'maximum',
    'exclusiveMinimum',
    'exclusiveMaximum',
    'multipleOf',
    'minLength',
    'maxLength',
    'minItems',
    'maxItems',
    'minProperties',
    'maxProperties',
  ].map((keyword) => [keyword, NUMBER] as const),
]);

/** Patterns use Unicode mode, except those that only parse without it, such as `\-`. */
export function compilePattern(pattern: string, flags = ''): RegExp {
  try {
    return new RegExp(pattern, `${flags}u`);
  } catch {
    return new RegExp(pattern, flags);
  }
}

function isPattern(value: unknown): boolean {
  try {
    return typeof value === 'string' && Boolean(compilePattern(value));
  } catch {
    return false;
  }
}

/** Throws a `SpecError` for common mistakes in the keywords of one schema object, without loading ajv. */
export function checkKeywords(schema: JsonObject, path: string): void {
  for (const keyword in schema) {
    const rule = RULES.get(keyword);
    const value = schema[keyword];
    if (rule && value !== undefined && !rule[1](value)) {
      throw new SpecError(`${path}.${keyword} must be ${rule[0]}, got ${describeValue(value)}`);
    }
  }
}
