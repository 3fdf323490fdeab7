import { prompt, resource, serve, tool } from '@mcpkit/server';
import { z } from 'zod';
import { getPeakMiB } from './peak-memory.mjs';

const numberArraySchema = { type: 'array', items: { type: 'number' } };
const region = { type: 'string', 'x-mcp-header': 'Region' };
const tools = [
  tool('echo', 'Echo', { region, count: 'integer?' }, (args) => args),
  tool('size', 'Size', { text: 'string?', any: { optional: true } }, ({ text = '' }) => text.length),
  tool('count', 'Count', { items: numberArraySchema }, ({ items }) => items.length),
  tool('zod', 'Count', z.object({ items: z.array(z.number()) }), ({ items }) => items.length),
  tool('fails', 'Fails', {}, () => Promise.reject(new Error('It failed'))),
  tool('elicit', 'Elicit a name', {}, (_, { elicit }) => elicit('Name?', { name: 'string' })),
  tool('peak', 'Peak resident memory, in MiB', {}, getPeakMiB),
];

await serve('target', tools, {
  resources: [resource('note', 'A note', 'n://notes/{id}{?q}', (variables) => variables)],
  prompts: [prompt('greet', 'Greet', { name: 'string' }, ({ name }) => name, { complete: { name: ['a'] } })],
  http: process.argv[2] && { port: 0, auth: 'token', ...JSON.parse(process.argv[2]) },
});
