import { expect, test } from 'vitest';
import { PROBLEMATIC_TOOLS } from '../../test/requests.ts';
import { toNativeTool, toSafeName } from './native-tools.ts';

test('toSafeName returns valid and distinct names', () => {
  const names = ['a_b', 'a.b', 'a/b', toSafeName('a.b'), '', '読む', 'x'.repeat(65), 'x'.repeat(66)];
  const safeNames = names.map(toSafeName);
  expect(safeNames[0]).toBe('a_b');
  expect(new Set(safeNames).size).toBe(names.length);
  for (const name of safeNames) expect(name).toMatch(/^[\w-]{1,64}$/);
});

test('references are inlined, and constraints move to the description', () => {
  const inputSchema = {
    type: 'object',
    $defs: { code: { type: 'string', description: 'A code', pattern: '^(?:a)$' } },
    properties: { codes: { type: 'array', items: { $ref: '#/$defs/code' } }, kind: { const: 'x' } },
    required: ['codes'],
  };
  expect(toNativeTool({ name: 't', inputSchema }).parameters).toEqual({
    type: 'object',
    properties: {
      codes: { type: 'array', items: { type: 'string', description: 'A code (pattern: "^(?:a)$")' } },
      kind: { type: 'string', enum: ['x'] },
    },
    required: ['codes'],
  });
});

test.each(PROBLEMATIC_TOOLS)('the schema $name is stripped of keywords that servers reject', (tool) => {
  const { parameters } = toNativeTool(tool);
  expect(parameters).toMatchObject({ type: 'object', properties: {} });
  expect(JSON.stringify(parameters)).not.toMatch(/"(?:pattern|\$ref|max\w+|not|file)"|:true/);
});
