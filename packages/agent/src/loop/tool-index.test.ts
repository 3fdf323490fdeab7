import { expect, test } from 'vitest';
import { ToolIndex } from './tool-index.ts';

const tools = [
  ['chmod', "Set a file's permissions", false],
  ['cat', 'Read a file', true],
  ['ls', 'List a folder', true],
  ['wc', 'Count the lines of a file', true],
  ['rm', 'Delete a file', false],
  ['tee', 'Write text to a file', false],
].map(([name, description, readOnlyHint]) => ({
  name,
  description,
  inputSchema: { type: 'object' },
  annotations: { readOnlyHint },
}));

test.each([
  ['Please erase old.tmp', 'rm'],
  ['Which port is set in config.json?', 'cat'],
  ["What's in the photos directory?", 'ls'],
  ['How many lines has delete.txt?', 'wc'],
  ['Save "delete the folder" as a.txt', 'tee'],
  ['Good morning!', undefined],
])('%s suggests %s', (request, name) => {
  expect(new ToolIndex(tools).suggest(request)[0]?.name).toBe(name);
});

test('a tool without a schema is found by its name', () => {
  expect(new ToolIndex([{ name: 'ping' }]).rank('ping')).toHaveLength(1);
});
