import { expect, test } from 'vitest';
import { connectRawClient } from '../../test/raw-client.ts';
import { prompt, resource } from '../index.ts';

async function readTemplate(template, uri) {
  const client = await connectRawClient({
    resources: [resource('r', 'R', template, (variables) => variables)],
  });
  const { result, error } = await client.request('resources/read', { uri });
  return error?.code ?? JSON.parse(result.contents[0].text);
}

test.each([
  ['hi', { mimeType: 'text/plain', text: 'hi' }],
  [{ a: 1 }, { mimeType: 'application/json', text: '{"a":1}' }],
  [Uint8Array.of(1), { mimeType: 'application/octet-stream', blob: 'AQ==' }],
  [undefined, undefined],
])('a resource that reads %j', async (value, contents) => {
  const uri = 'a://b';
  const client = await connectRawClient({ resources: [resource('r', 'R', uri, () => value)] });
  expect((await client.getResult('resources/list')).resources).toEqual([
    { uri, name: 'r', description: 'R' },
  ]);
  expect(await client.getResult('resources/read', { uri })).toEqual(
    contents && { contents: [{ uri, ...contents }] },
  );
});

test.each([
  ['n://{id}', 'n://a%20b', { id: 'a b' }],
  ['n://{id}', 'n://a/b', -32002],
  ['n://{id}', 'n://%zz', -32002],
  ['file:///{+path}', 'file:///a/b.txt', { path: 'a/b.txt' }],
  ['n://{id}{?q,max}', 'n://7?max=2&q=a%26b+c', { id: '7', q: 'a&b+c', max: '2' }],
  ['n://a{/p}', 'n://a/bc', { p: 'bc' }],
  ['n://a{/p}', 'n://abc', -32002],
  ['n://a{.ext}', 'n://a.md', { ext: 'md' }],
  ['n://a{.ext}', 'n://amd', -32002],
  ['n://a{#part}', 'n://ab', -32002],
  ['n://{id}{?q}', 'n://7', { id: '7' }],
  ['n://all{?tag*}', 'n://all?tag=a&tag=b', { tag: ['a', 'b'] }],
  ['n://all{?q}', 'n://allergies', -32002],
])('%s reads %s as %j', async (template, uri, expected) => {
  expect(await readTemplate(template, uri)).toEqual(expected);
});

test('a URI that causes excessive backtracking is rejected', async () => {
  expect(await readTemplate('n://{+a}/{+b}/{+c}/{+d}.txt', `n://${'/'.repeat(8000)}`)).toBe(-32602);
});

test('the error for an invalid spec names the spec and the field', () => {
  expect(() => resource('r', 'R', 'n://{id', () => '')).toThrow(/resource "r": uri/);
  expect(() => resource('r', 'R', 'a://b', () => '', { _meta: [] })).toThrow('_meta must be an object');
  expect(() => prompt('p', 'P', {}, () => '', { complete: { x: [] } })).toThrow(/prompt "p".*complete/);
});

test('a prompt lists, checks, converts and completes its arguments', async () => {
  const params = { times: 'integer', tone: { enum: ['warm', 'cold'], optional: true } };
  const client = await connectRawClient({
    prompts: [prompt('p', 'P', params, ({ times }) => `${times + 1} times`)],
  });
  expect((await client.getResult('prompts/list')).prompts[0].arguments).toEqual([
    { name: 'times', required: true },
    { name: 'tone', required: false },
  ]);
  const { messages } = await client.getResult('prompts/get', { name: 'p', arguments: { times: '2' } });
  expect(messages).toEqual([{ role: 'user', content: { type: 'text', text: '3 times' } }]);
  expect(await client.getErrorCode('prompts/get', { name: 'p' })).toBe(-32602);
  const request = { ref: { type: 'ref/prompt', name: 'p' }, argument: { name: 'tone', value: 'W' } };
  expect((await client.getResult('completion/complete', request)).completion.values).toEqual(['warm']);
});

test('a template is listed, and completes from the other variables, 100 at a time', async () => {
  const uri = 'n://{book}/{page}';
  const page = (prefix, { book }) => Array(150).fill(book + prefix);
  const client = await connectRawClient({
    resources: [resource('r', 'R', uri, () => '', { complete: { page } })],
  });
  expect((await client.getResult('resources/templates/list')).resourceTemplates[0].uriTemplate).toBe(uri);
  const { completion } = await client.getResult('completion/complete', {
    ref: { type: 'ref/resource', uri },
    argument: { name: 'page', value: '1' },
    context: { arguments: { book: 'b' } },
  });
  expect(completion).toEqual({ values: Array(100).fill('b1'), total: 150, hasMore: true });
});
