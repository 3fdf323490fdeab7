import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { jsonSchema, rename, SpecError, toJsonSchema, tool, toToolList } from './index.ts';

const run = () => 'ok';
const createObjectSchema = (schema) => jsonSchema({ type: 'object', ...schema });

describe('an invalid spec', () => {
  it.each([
    [['1st', 'd', {}, run], /tool "1st": name must be/],
    [['a'.repeat(129), 'd', {}, run], /name must be/],
    [['t', ' ', {}, run], /tool "t": description/],
    [['t', 'd', [], run], /tool "t": params must be a map/],
    [['t', 'd', undefined, run], /tool "t": params must be a map/],
    [['t', 'd', { a: 'float' }, run], /tool "t": params\.a must be one of string.*got string "float"/],
    [['t', 'd', { a: { type: 'str' } }, run], /params\.a\.type must be one of/],
    [['t', 'd', { a: { type: 'string', pattern: '(' } }, run], /params\.a\.pattern/],
    [['t', 'd', { a: { type: 'array', items: { minimum: '1' } } }, run], /params\.a\.items\.minimum/],
    [['t', 'd', { a: z.string() }, run], /params\.a .*z\.object/],
    [['t', 'd', { type: 'object', properties: { a: { type: 'string' } } }, run], /wrap it in jsonSchema/],
    [
      ['t', 'd', createObjectSchema({ properties: { a: { $ref: '#/$defs/gone' } } }), run],
      /properties\.a\.\$ref/,
    ],
    [
      ['t', 'd', createObjectSchema({ properties: { a: { $ref: 'https://example.com/a' } } }), run],
      /point into this schema/,
    ],
    [['t', 'd', jsonSchema({ type: 'string' }), run], /params\.type must be "object"/],
    [['t', 'd', z.union([z.object({ id: z.number() }), z.object({ name: z.string() })]), run], /at the top/],
    [['t', 'd', z.object({ a: z.date() }), run], /tool "t": params has no JSON Schema/],
    [['t', 'd', {}, 'run'], /tool "t": run must be a function/],
    [['t', 'd', {}, run, { _meta: [] }], /_meta must be an object/],
    [['t', 'd', {}, run, { timeoutMs: 0 }], /timeoutMs/],
    [['t', 'd', {}, run, { timeout: 5 }], /unknown option "timeout". Did you mean timeoutMs/],
    [['t', 'd', {}, run, { outputSchema: { n: 'float' } }], /outputSchema\.n/],
  ])('throws from tool(): %#', (args, message) => {
    expect(() => tool(...args)).toThrow(message);
    expect(() => tool(...args)).toThrow(SpecError);
  });

  it('is rejected quickly when references expand exponentially', () => {
    const $defs = { d0: { type: 'string' } };
    for (let n = 1; n < 40; n++)
      $defs[`d${n}`] = { anyOf: [1, 2].map(() => ({ $ref: `#/$defs/d${n - 1}` })) };
    expect(() =>
      tool('t', 'd', createObjectSchema({ $defs, properties: { a: { $ref: '#/$defs/d39' } } }), run),
    ).toThrow(/subschemas/);
  });
});

it.each(['fs.read', 'a'.repeat(58), '_x-y'])('accepts the name %s', (name) => {
  expect(tool(name, 'd', {}, run).name).toBe(name);
});

it('renames a copy and checks the new name', () => {
  const original = tool('a', 'd', { x: 'string' }, run, { title: 'A' });
  expect(rename(original, 'b')).toEqual({ ...original, name: 'b' });
  expect(original.name).toBe('a');
  expect(() => rename(original, 'b c')).toThrow(/name must be/);
});

it('lists _meta unchanged', () => {
  const _meta = { ui: { resourceUri: 'ui://a' }, 'acme/limit': null };
  expect(toToolList([tool('t', 'd', {}, run, { _meta })])[0]._meta).toEqual(_meta);
  expect(toToolList([tool('t', 'd', {}, run)])[0]).not.toHaveProperty('_meta');
});

describe('the published schema', () => {
  const getPublishedSchema = (params) => toJsonSchema(tool('t', 'd', params, run));

  it('is derived from a map', () => {
    expect(
      getPublishedSchema({ a: 'number', b: 'array?', c: { type: 'string', optional: true }, type: 'string' }),
    ).toEqual({
      type: 'object',
      properties: {
        a: { type: 'number' },
        b: { type: 'array', items: {} },
        c: { type: 'string' },
        type: { type: 'string' },
      },
      required: ['a', 'type'],
    });
  });

  it('inlines a schema that is used twice', () => {
    const point = { type: 'object', properties: { x: { type: 'number' } } };
    const properties = { from: { $ref: '#/$defs/point' }, to: { $ref: '#/$defs/point', description: 'End' } };
    expect(
      getPublishedSchema(
        createObjectSchema({
          $schema: 'http://json-schema.org/draft-07/schema#',
          $defs: { point },
          properties,
        }),
      ),
    ).toEqual({
      type: 'object',
      properties: { from: point, to: { ...point, description: 'End' } },
    });
  });

  it('has no recursive reference', () => {
    const tree = z.object({ children: z.lazy(() => z.array(tree)) });
    expect(JSON.stringify(getPublishedSchema(z.object({ tree })))).not.toMatch(/\$/);
  });

  it('keeps arguments and values that are named like keywords', () => {
    const properties = { $ref: { type: 'object', default: { $ref: 'x' } }, definitions: { type: 'string' } };
    expect(getPublishedSchema(createObjectSchema({ properties })).properties).toEqual(properties);
  });

  it('treats __proto__ as an unknown keyword', () => {
    const property = JSON.parse('{"__proto__":{"type":"array"}}');
    const { a } = getPublishedSchema(createObjectSchema({ properties: { a: property } })).properties;
    expect(JSON.stringify(a)).toBe('{"__proto__":{"type":"array"}}');
  });

  it('writes tuples in a form that is valid in both dialects', () => {
    const itemSchemas = [{ type: 'string' }, { type: 'number' }];
    expect(
      getPublishedSchema({ pair: { type: 'array', items: itemSchemas, additionalItems: false } }).properties
        .pair,
    ).toEqual({
      type: 'array',
      prefixItems: itemSchemas,
      items: { anyOf: itemSchemas },
      maxItems: 2,
    });
  });
});
