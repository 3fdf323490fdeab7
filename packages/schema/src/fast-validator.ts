import { type JsonSchema, roundLargeIntegers } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';

type Predicate = (value: unknown) => boolean;

const TYPE_PREDICATES = new Map<unknown, Predicate>([
  ['string', (value) => typeof value === 'string'],
  ['number', Number.isFinite],
  ['integer', Number.isInteger],
  ['boolean', (value) => typeof value === 'boolean'],
  ['array', (value) => Array.isArray(value) && roundLargeIntegers(value) === value],
  ['object', (value) => isObject(value) && roundLargeIntegers(value) === value],
]);
const SUPPORTED_KEYWORDS = new Set([
  ...['type', 'enum', 'minimum', 'maximum', 'items', 'properties', 'required', 'additionalProperties'],
  ...['description', 'title', 'default', 'examples', '$schema'],
]);
const REJECT_ALL: Predicate = () => false;

/**
 * A predicate that accepts valid values of a simple schema, so that most servers never spend 25 to 50 ms loading ajv.
 * `false` is inconclusive: ajv then validates the value and reports the errors.
 */
export function createFastValidator(schema: JsonSchema | boolean | undefined): Predicate {
  if (typeof schema !== 'object' || !Object.keys(schema).every((keyword) => SUPPORTED_KEYWORDS.has(keyword)))
    return REJECT_ALL;
  const hasType = TYPE_PREDICATES.get(schema.type);
  if (!hasType) return REJECT_ALL;
  const { enum: choices, minimum = -Infinity, maximum = Infinity } = schema;
  if (choices) {
    const { enum: _, ...rest } = schema;
    const matchesRest = createFastValidator(rest);
    return (value) => choices.includes(value) && matchesRest(value);
  }
  if (
    schema.type === 'object' &&
    (schema.properties || schema.required || 'additionalProperties' in schema)
  ) {
    return createObjectValidator(schema);
  }
  if (schema.type === 'array' && 'items' in schema) {
    const matchesItem = createFastValidator(schema.items);
    return (value) => Array.isArray(value) && value.every(matchesItem);
  }
  if (!('minimum' in schema || 'maximum' in schema)) return hasType;
  return (value) =>
    hasType(value) && typeof value === 'number' && value >= Number(minimum) && value <= Number(maximum);
}

function createObjectValidator({ properties = {}, required = [] }: JsonSchema): Predicate {
  const predicates = new Map(
    Object.entries(properties).map(([name, schema]) => [name, createFastValidator(schema)]),
  );
  return (value) => {
    if (!isObject(value)) return false;
    for (const name in value) if (!predicates.get(name)?.(value[name])) return false;
    for (const name of required) if (!Object.hasOwn(value, name)) return false;
    return true;
  };
}
