import { expect, test } from 'vitest';
import { describeTool } from '../tool-schema.ts';
import { createDecisionGrammar } from './grammar.ts';

const createTool = (schema) => ({
  name: 't',
  description: 'Does\n it',
  inputSchema: { type: 'object', ...schema },
});
const getArgumentsGrammar = (schema) =>
  createDecisionGrammar([createTool(schema)]).anyOf[0].properties.arguments;
const string = { type: 'string' };
const any = { type: ['string', 'number', 'boolean', 'null', 'array', 'object'] };

test.each([
  [{ type: 'string', pattern: '^(?:a)\\d$', maxLength: 9999, format: 'email' }, string],
  [{ type: 'integer', maximum: Number.MAX_SAFE_INTEGER }, { type: 'integer' }],
  [{ $ref: '#/$defs/name' }, string],
  [true, any],
  [{ description: 'anything' }, any],
  [{ enum: ['a', 'b'] }, { enum: ['a', 'b'] }],
  [{ enum: ['a"b', 'c'] }, string],
  [{ oneOf: [string, { type: 'null' }] }, { anyOf: [string, { type: 'null' }] }],
  [
    { type: 'array', maxItems: 5000 },
    { type: 'array', items: any },
  ],
  [{ type: 'object', properties: {}, additionalProperties: string }, { type: 'object' }],
  [
    { allOf: [{ properties: { a: string }, required: ['a'] }, { properties: { b: string } }] },
    { type: 'object', properties: { a: string, b: string }, required: ['a'] },
  ],
])('rebuilds %j', (schema, expected) => {
  expect(getArgumentsGrammar({ properties: { x: schema }, $defs: { name: string } }).properties.x).toEqual(
    expected,
  );
});

test('alternatives at the root keep all their properties', () => {
  const anyOf = [{ properties: { a: string }, required: ['a'] }, { properties: { b: string } }];
  expect(getArgumentsGrammar({ anyOf })).toEqual({
    type: 'object',
    properties: { a: string, b: string },
    required: [],
  });
});

test('a malformed schema allows any object', () => {
  expect(getArgumentsGrammar({ properties: { x: { $ref: '#/nowhere' } } })).toEqual({ type: 'object' });
});

test('a tool is described on one line', () => {
  const properties = {
    p: { ...string, description: 'Where' },
    n: { type: 'array', items: { enum: [1, 2] }, default: [1] },
  };
  expect(describeTool(createTool({ properties, required: ['p'] }))).toBe(
    't(p: string (Where), n?: [1|2] = [1]): Does it',
  );
});
