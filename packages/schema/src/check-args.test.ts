import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { type } from 'arktype';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { createFastValidator } from './fast-validator.ts';
import { ArgumentError, checkArgs, checkCall, jsonSchema, tool } from './index.ts';

const checkToolArgs = (params, args) =>
  checkArgs(
    tool('t', 'd', params, () => {}),
    args,
  );

describe('conversion', () => {
  it('parses a string only if the schema rejects strings', () => {
    const params = {
      lines: 'integer',
      recursive: 'boolean',
      paths: 'array',
      content: 'string',
      price: 'number',
    };
    const rawArgs = { lines: '5', recursive: 'false', paths: '["a"]', content: '007', price: '1.50' };
    expect(checkToolArgs(params, Object.freeze(rawArgs))).toEqual({
      lines: 5,
      recursive: false,
      paths: ['a'],
      content: '007',
      price: 1.5,
    });
    expect(checkToolArgs({ id: { type: ['string', 'number'] } }, { id: '5' })).toEqual({ id: '5' });
  });

  it.each([
    ['number', '007'],
    ['number', ''],
    ['number', '0x10'],
    ['number', '1e999'],
    ['number', '9007199254740993'],
    ['number', null],
    ['number', Number.NaN],
    ['integer', '1.5'],
    ['array', '[9007199254740993]'],
    ['array', 'a'],
    ['boolean', 1],
    ['string', 1.1],
  ])('rejects for %s: %j', (paramType, value) => {
    expect(() => checkToolArgs({ a: paramType }, { a: value })).toThrow(ArgumentError);
  });

  it('converts nested values', () => {
    const rows = {
      type: 'array',
      items: { type: 'object', properties: { n: { type: 'number' }, on: { default: true } } },
    };
    expect(checkToolArgs({ rows }, { rows: '[{"n":"2"}]' })).toEqual({ rows: [{ n: 2, on: true }] });
  });

  it('treats null as absent, unless null is allowed', () => {
    const params = {
      a: 'string?',
      b: { type: 'integer', default: 10 },
      c: { type: ['string', 'null'], optional: true },
    };
    expect(checkToolArgs(params, { a: null, b: null, c: null })).toStrictEqual({ b: 10, c: null });
  });

  it('gives each call its own copy of a default', () => {
    const spec = tool('t', 'd', { list: { type: 'array', default: [] } }, () => {});
    checkArgs(spec, {}).list.push(1);
    expect(checkArgs(spec, undefined)).toEqual({ list: [] });
  });
});

describe('an ArgumentError', () => {
  it('names every path, with the expected and the actual value', () => {
    const params = {
      a: 'number',
      b: 'string',
      rows: { type: 'array', items: { type: 'object', properties: { kind: { enum: ['x', 'y'] } } } },
      n: { type: 'integer', minimum: 1 },
    };
    expect(() => checkToolArgs(params, { a: 'five', rows: [{ kind: 'z' }], n: 0, c: 1 })).toThrow(
      'Invalid arguments for t: c: unknown argument, expected one of a, b, rows, n; ' +
        'b: required, expected string, got nothing; a: expected number, got string "five"; ' +
        'rows[0].kind: expected one of "x", "y", got string "z"; n: must be >= 1, got number 0',
    );
  });

  it('shows how to send JSON as text', () => {
    expect(() => checkToolArgs({ content: 'string' }, { content: { on: true } })).toThrow(
      'send it as text: "{\\"on\\":true}"',
    );
  });

  it('stays short for a huge value', () => {
    const list = { type: 'array', items: { type: 'number' } };
    expect(() => checkToolArgs({ list }, { list: Array(200_000).fill('x'.repeat(99)) })).toThrow(
      /^.{1,200}$/,
    );
  });

  it('does not treat inherited property names as arguments', () => {
    expect(() => checkToolArgs({ constructor: 'string' }, {})).toThrow(/constructor: required/);
    expect(() => checkToolArgs({}, JSON.parse('{"__proto__":{"a":1}}'))).toThrow(/__proto__: unknown/);
  });

  it('reports formats and recursive schemas', () => {
    expect(() => checkToolArgs({ to: { type: 'string', format: 'email' } }, { to: 'x' })).toThrow(
      /format "email"/,
    );
    const tree = { type: 'object', properties: { n: { type: 'number' }, next: { $ref: '#' } } };
    expect(() => checkToolArgs({ tree }, { tree: { next: { next: { n: true } } } })).toThrow(
      /tree\.next\.next\.n: expected number/,
    );
  });
});

it('allows undeclared arguments only where the schema says so', () => {
  const schema = { type: 'object', properties: { a: { type: 'number' } } };
  expect(() => checkToolArgs(jsonSchema(schema), { b: 1 })).toThrow(/b: unknown argument/);
  expect(checkToolArgs(jsonSchema({ ...schema, additionalProperties: true }), { b: 1 })).toEqual({ b: 1 });
  expect(checkToolArgs(z.looseObject({}), { b: 1 })).toEqual({ b: 1 });
});

describe.each([
  [
    'Zod',
    z.object({
      n: z
        .number()
        .refine((n) => n % 2 === 0, 'must be even')
        .transform(String),
    }),
  ],
  [
    'ArkType',
    type({
      n: type('number')
        .narrow((n) => n % 2 === 0)
        .pipe((n) => String(n)),
    }),
  ],
  [
    'Valibot',
    toStandardJsonSchema(
      v.object({
        n: v.pipe(
          v.number(),
          v.check((n) => n % 2 === 0),
          v.transform(String),
        ),
      }),
    ),
  ],
])('%s', (_, schema) => {
  it('converts, refines and transforms', () => {
    expect(checkToolArgs(schema, { n: '4' })).toEqual({ n: '4' });
    expect(() => checkToolArgs(schema, { n: 3 })).toThrow(/n: .*got number 3/);
    expect(() => checkToolArgs(schema, { n: 4, m: 1 })).toThrow(/m: unknown argument/);
  });
});

it('awaits an asynchronous refinement', async () => {
  const schema = z.object({ name: z.string().refine(async (name) => name !== 'taken', 'is taken') });
  await expect(checkToolArgs(schema, { name: 'free' })).resolves.toEqual({ name: 'free' });
  await expect(checkToolArgs(schema, { name: 'taken' })).rejects.toThrow(/name: is taken/);
});

it('validates a call to a listed tool, without applying defaults or failing on a malformed schema', () => {
  const properties = { n: { type: 'number' }, m: { default: 1 } };
  const listedTool = { name: 't', inputSchema: { type: 'object', properties } };
  expect(checkCall(listedTool, { n: '1' })).toEqual({ n: 1 });
  expect(() => checkCall(listedTool, { n: 'x' })).toThrow(ArgumentError);
  expect(checkCall({ name: 't', inputSchema: { type: 'object', required: true } }, { n: 1 })).toEqual({
    n: 1,
  });
});

it('the fast validator never accepts a value that ajv rejects', () => {
  const leaves = ['string', 'number', 'integer', 'boolean', 'array', 'object'].flatMap((type) => [
    { type },
    { type, enum: [1, 'a', true, 2.5] },
    { type, minimum: 1, maximum: 2 },
    { type, additionalProperties: false },
    { type, required: ['a'] },
    { type, items: false },
  ]);
  const schemas = leaves.flatMap((leaf) => [
    leaf,
    { type: 'array', items: leaf },
    { type: 'object', properties: { a: leaf } },
  ]);
  const values = [0, 1, 2.5, 3, 'a', 'b', true, null, [], {}].flatMap((value) => [
    value,
    [value],
    { a: value },
  ]);
  const ajv = new Ajv2020({ strict: false });
  const accepted = schemas.flatMap((schema) =>
    values.filter(createFastValidator(schema)).map((value) => [schema, value]),
  );
  expect(accepted.length).toBeGreaterThan(100);
  expect(accepted.filter(([schema, value]) => !ajv.validate(schema, value))).toEqual([]);
});

it('names the invalid argument among thousands', () => {
  const names = Array.from({ length: 3000 }, (_, i) => `p${i}`);
  const params = Object.fromEntries(names.map((name) => [name, { type: 'integer', minimum: 0 }]));
  const args = Object.fromEntries(names.map((name) => [name, 1]));
  expect(() => checkToolArgs(params, { ...args, p2999: -1 })).toThrow(/p2999/);
}, 30_000);
