import { isValidTool } from '@mcpkit/client/internal/raw';
import { expect, test } from 'vitest';
import { checkTools } from './tool-findings.ts';

const checkList = (...tools) => checkTools(tools, (tool) => isValidTool(tool, false));
const createTool = (name, fields = {}) => ({ name, inputSchema: { type: 'object' }, ...fields });
const createToolWithInput = (schema) => ({ name: 't', inputSchema: { type: 'object', ...schema } });

test.each([
  ['name-characters', createTool('fs.read'), 'VS Code', 'fs.read'],
  ['description-length', createTool('t', { description: 'x'.repeat(4097) }), 'Claude Code', 't'],
  [
    'schema-dialect',
    createTool('t', { outputSchema: { type: 'object', $schema: 'x' } }),
    'Claude Desktop',
    't',
  ],
  [
    'root-union',
    createToolWithInput({ oneOf: [{ required: ['id'] }, { required: ['name'] }] }),
    'Claude Code',
    't',
  ],
  [
    'schema-ref',
    createToolWithInput({ properties: { a: { $ref: '#/$defs/a' } }, $defs: { a: {} } }),
    'Gemini CLI',
    't: inputSchema.properties.a',
  ],
  [
    'array-items',
    createToolWithInput({ $defs: { a: { anyOf: [{ type: ['array', 'null'] }] } } }),
    'VS Code',
    't: inputSchema.$defs.a.anyOf[0]',
  ],
  [
    'tuple-items',
    createToolWithInput({ properties: { a: { type: 'array', items: [{}] } } }),
    'Claude Code',
    't: inputSchema.properties.a',
  ],
  [
    'property-name',
    createToolWithInput({ properties: { ['p'.repeat(65)]: {} } }),
    'Claude Code',
    't: inputSchema',
  ],
  [
    'unreadable-schema',
    createToolWithInput({ properties: { a: { type: 'str' } } }),
    'Claude Code',
    expect.stringContaining('properties.a.type'),
  ],
])('%s is a warning that names the host and the location', (name, tool, host, location) => {
  expect(checkList(tool, createTool('valid'))).toMatchObject([
    { check: name, severity: 'warning', hosts: expect.arrayContaining([host]), tools: [location] },
  ]);
});

test('a property name or a default value is not treated as a keyword', () => {
  const properties = {
    $ref: { type: 'string' },
    $schema: {},
    anyOf: { default: { type: 'array', $ref: 1 } },
  };
  expect(checkList(createToolWithInput({ properties }))).toEqual([]);
});

test.each([
  [48, []],
  [49, ['Gemini CLI']],
  [58, ['Cursor', 'Gemini CLI', 'VS Code']],
  [129, ['Cursor', 'Gemini CLI', 'VS Code', 'Claude Code']],
])('a name of %i characters exceeds the limits of %j', (length, hosts) => {
  expect(checkList(createTool('a'.repeat(length))).flatMap((finding) => finding.hosts)).toEqual(hosts);
});

test('invalid and duplicate tools are errors, and the other rules still apply to them', () => {
  const union = { name: 'union', inputSchema: { anyOf: [{ type: 'object' }] } };
  const list = createTool('list', { outputSchema: { type: 'array' } });
  expect(checkList(createTool('a'), createTool('a'), createTool('a'), union, 7, list)).toMatchObject([
    { check: 'invalid-tool', severity: 'error', tools: ['union', '(number 5)', 'list'] },
    { check: 'duplicate-name', severity: 'error', tools: ['a'] },
    { check: 'root-union', tools: ['union'] },
  ]);
});

test('warns of a list with too many tools or tokens', () => {
  const createTools = (count, fields) =>
    Array.from({ length: count }, (_, index) => createTool(`t${index}`, fields));
  expect(checkList(...createTools(100))).toEqual([]);
  expect(checkList(...createTools(129))).toMatchObject([
    { check: 'tool-count', hosts: ['Windsurf', 'VS Code'] },
  ]);
  const [cost] = checkList(
    ...createTools(20, { description: 'x'.repeat(2000) }),
    createTool('big', { description: 'x'.repeat(4000) }),
  );
  expect(cost.check).toBe('token-cost');
  expect(cost.tools[0]).toMatch(/^big: about 10\d\d tokens/);
});
