import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { connect } from '@mcpkit/client';
import { createStockServer } from '@mcpkit/stock-server';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../../../../test/files.ts';
import { toolTypes } from './tool-types.ts';

const resolveRelativePath = (path) => fileURLToPath(new URL(path, import.meta.url));
const resolvePackageFile = (name, path) =>
  join(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), path);
const getReferenceServer = (name, ...args) => ({
  command: process.execPath,
  args: [resolvePackageFile(`@modelcontextprotocol/${name}`, 'dist/index.js'), ...args],
});
const createObjectSchema = (properties, required = [], keywords = {}) => ({
  type: 'object',
  properties,
  required,
  ...keywords,
});
const STRING = { type: 'string' };

async function listTools(target) {
  const server = await connect(target);
  return server.listTools().finally(() => server.close());
}

/** Expects `tsc` to accept each of `validLines` and reject each of `invalidLines`. */
function expectTypeCheck(tools, validLines, invalidLines) {
  const usage = [
    "import { connect } from '@mcpkit/client';",
    "import type { Tools } from './tools.ts';",
    "const c = await connect<Tools>('server');",
    ...validLines,
    ...invalidLines.map((line) => `// @ts-expect-error\n${line}`),
  ];
  const config = {
    extends: resolveRelativePath('../../../../tsconfig.json'),
    compilerOptions: { strict: true, typeRoots: [resolveRelativePath('../../../../node_modules/@types')] },
    include: ['*.ts'],
    exclude: [],
  };
  const directory = createTemporaryDirectory({
    'package.json': '{ "type": "module" }',
    'tools.ts': toolTypes(tools),
    'usage.ts': usage.join('\n'),
    'tsconfig.json': JSON.stringify(config),
  });
  symlinkSync(resolveRelativePath('../../node_modules'), join(directory, 'node_modules'), 'junction');
  const args = [resolvePackageFile('typescript', 'bin/tsc'), '-p', directory];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([stdout + stderr, status]).toEqual(['', 0]);
}

test('types the tools of server-everything', async () => {
  expectTypeCheck(
    await listTools(getReferenceServer('server-everything')),
    [
      "c.callTool('get-sum', { a: 1, b: 2 });",
      "c.callTool('get-env');",
      "(await c.callTool('get-structured-content', { location: 'Chicago' })).structuredContent?.temperature.toFixed();",
    ],
    [
      "c.callTool('get-sum', { a: 1, b: '2' });",
      "c.callTool('get-sum');",
      "c.callTool('get-summ', { a: 1, b: 2 });",
      "c.callTool('get-env', { extra: 1 });",
      "c.callTool('get-structured-content', { location: 'Paris' });",
      "(await c.callTool('get-structured-content', { location: 'Chicago' })).structuredContent?.wind;",
    ],
  );
});

test('types the tools of server-filesystem', async () => {
  expectTypeCheck(
    await listTools(getReferenceServer('server-filesystem', resolveRelativePath('.'))),
    ["c.callTool('edit_file', { path: 'a', edits: [{ oldText: 'a', newText: 'b' }] });"],
    ["c.callTool('edit_file', { path: 'a', edits: [{ oldText: 'a' }] });"],
  );
});

test('types the stock tools', async () => {
  expectTypeCheck(
    await listTools(await createStockServer({ root: resolveRelativePath('.') })),
    ["c.callTool('fs_head', { path: 'a', lines: 3 });", "c.callTool('fs_list');"],
    ["c.callTool('fs_head', { path: 'a', line: 3 });", "c.callTool('fs_write', { path: 'a' });"],
  );
});

test('escapes names, descriptions and values that contain syntax or control characters', () => {
  const texts = [
    ...[
      '*/ export const x = 1; /*',
      '**//',
      '"; } //',
      "'`\\",
      'a\nb\r\u2028\u2029\u0085c',
      '\ud800',
      '\u001b[2J\u202e\0',
    ],
    ...[
      '@ts-expect-error',
      '\n// @ts-nocheck',
      '',
      '__proto__',
      'new',
      'readonly',
      '1',
      'é',
      '<<<<<<< a',
      '*',
    ],
  ];
  const tools = texts.map((text) => ({
    name: text,
    description: text,
    inputSchema: createObjectSchema({ [text]: { description: text, enum: [text] } }, [text]),
  }));
  const formatCall = (text, value) => `c.callTool(${text}, { ${text}: ${value} });`;
  const quoted = texts.map((text) =>
    JSON.stringify(text).replace(/[^ -~]/g, (char) => `\\u{${char.charCodeAt(0).toString(16)}}`),
  );
  expectTypeCheck(
    tools,
    quoted.map((text) => formatCall(text, text)),
    [...quoted.map((text) => formatCall(text, '0')), "import { x } from './tools.ts';"],
  );
  expect(toolTypes(tools)).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}\p{Cs}]/u);
});

test('types nested inputs and outputs', () => {
  const node = createObjectSchema(
    { id: { type: 'integer' }, children: { type: 'array', items: { $ref: '#/$defs/node' } } },
    ['id'],
  );
  const tree = createObjectSchema({ root: { $ref: '#/$defs/node' } }, ['root'], { $defs: { node } });
  const shapes = createObjectSchema({
    pair: { type: 'array', items: [STRING, { type: 'number' }], minItems: 2, maxItems: 2 },
    maybe: { anyOf: [STRING, { type: 'null' }] },
    counts: { type: 'object', additionalProperties: { type: 'number' } },
    both: { allOf: [createObjectSchema({ a: STRING }, ['a']), createObjectSchema({ b: STRING }, ['b'])] },
    free: createObjectSchema({}),
    unlisted: createObjectSchema({ a: STRING }, ['b']),
    constructor: STRING,
  });
  const either = createObjectSchema({}, [], {
    oneOf: [createObjectSchema({ id: STRING }, ['id']), createObjectSchema({ name: STRING }, ['name'])],
  });
  expectTypeCheck(
    [
      { name: 'tree', inputSchema: tree, outputSchema: tree },
      { name: 'shapes', inputSchema: shapes, outputSchema: { type: 'array', items: STRING } },
      { name: 'either', inputSchema: either },
      { name: 'broken', inputSchema: createObjectSchema({ a: { type: 'str' } }) },
    ],
    [
      "(await c.callTool('tree', { root: { id: 1, children: [{ id: 2 }] } })).structuredContent?.root.id.toFixed();",
      "c.callTool('shapes', { pair: ['a', 1], maybe: null, counts: { a: 1 }, both: { a: '', b: '' } });",
      "c.callTool('shapes', { free: { any: 1 } });",
      "c.callTool('shapes', { unlisted: { b: 1 }, constructor: 'a' });",
      "(await c.callTool('shapes')).structuredContent?.[0]?.trim();",
      "c.callTool('either', { name: 'a' });",
      "c.callTool('broken', { a: 1 });",
    ],
    [
      "c.callTool('tree', { root: { id: '1' } });",
      "(await c.callTool('tree', { root: { id: 1 } })).structuredContent?.root.id.trim();",
      "c.callTool('shapes', { pair: [1, 'a'] });",
      "c.callTool('shapes', { counts: { a: 'b' } });",
      "c.callTool('shapes', { both: { a: '' } });",
      "c.callTool('shapes', { unlisted: { a: '' } });",
      "c.callTool('shapes', { constructor: 1 });",
      "c.callTool('either', {});",
    ],
  );
});

test('rejects every tool name when the list is empty', () => {
  expectTypeCheck([], ['c.close();'], ["c.callTool('any');"]);
});

test('does not print a type name that JSON Schema does not define', () => {
  const property = JSON.parse('{ "__proto__": { "type": "bogus" } }');
  const source = toolTypes([{ name: 'tool', inputSchema: createObjectSchema({ property }) }]);
  expect(source).toContain('property?: unknown;');
});
