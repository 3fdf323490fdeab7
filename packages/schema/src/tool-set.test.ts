import { expect, it } from 'vitest';
import * as schema from './index.ts';

const sub = schema.tool(
  'sub',
  'Subtract\n  two numbers',
  { b: 'number', a: 'number', note: 'string?' },
  () => 0,
);
const add = schema.tool('add', 'Add', { list: 'array', base: { type: 'integer', default: 0 } }, () => 0);
const tools = [sub, add];

it('inspects parameters', () => {
  expect(schema.types()).toEqual(['string', 'number', 'boolean', 'array', 'object', 'integer']);
  expect(schema.paramNames(sub)).toEqual(['a', 'b', 'note']);
  expect(schema.paramCount(sub)).toBe(3);
  expect([schema.hasParam(sub, 'a'), schema.hasParam(sub, 'toString')]).toEqual([true, false]);
  expect([schema.paramType(sub, 'note'), schema.paramType(sub, 'x')]).toEqual(['string', undefined]);
  expect([schema.paramsOfType(sub, 'number'), schema.paramsOfType(sub, 'array')]).toEqual([['a', 'b'], []]);
});

it('validates a set, including specs that are object literals', () => {
  expect(schema.validateAll([...tools, { name: 'own', description: 'd', parameters: {}, run() {} }])).toBe(3);
  expect(() => schema.validateAll([sub, sub])).toThrow(/tool "sub": duplicate/);
  expect(() => schema.validateAll([{ name: 'x', description: 'd', parameters: {} }])).toThrow(/"x": run/);
  expect([tools, [sub, sub], sub, [null]].map(schema.isValid)).toEqual([true, false, false, false]);
});

it('looks tools up', () => {
  expect(schema.toolNames(tools)).toEqual(['add', 'sub']);
  expect([schema.find(tools, 'add'), schema.find(tools, 'x')]).toEqual([add, undefined]);
  expect(schema.toolMap(tools).sub).toBe(sub);
  expect(schema.toolMap(tools).constructor).toBeUndefined();
});

it('summarizes each tool on one line', () => {
  const lines = [
    'sub(b:number, a:number, note?:string) - Subtract two numbers',
    'add(list:array, base?:integer) - Add',
  ];
  expect(schema.summaries(tools)).toEqual(lines);
  expect(schema.describe(tools)).toBe(lines.join('\n'));
});

it('converts to a tools/list result and back', () => {
  expect(schema.fromToolList(schema.toToolList(tools))).toEqual(tools.map(({ run, ...rest }) => rest));
  expect(() => schema.fromJsonSchema({ type: 'array' })).toThrow(/object schema/);
  expect(() => schema.fromJsonSchema({ type: 'object', properties: { a: {} } })).toThrow(/a has no type/);
});
