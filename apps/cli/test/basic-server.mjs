import { writeFileSync } from 'node:fs';
import { jsonSchema, serve, tool } from '@mcpkit/server';

const rowSchema = { type: 'object', properties: { size: { type: 'number', description: 'How big' } } };
const mixedSchema = jsonSchema({
  type: 'object',
  properties: {
    content: { type: 'string' },
    lines: { type: 'integer', default: 10 },
    paths: { type: 'array', items: { type: 'string' } },
    table: { type: 'object', properties: { rows: { type: 'array', items: rowSchema } } },
    'dotted.name': { type: 'boolean' },
    anything: {},
  },
});

await serve(
  'fixture',
  [
    tool('add', 'Add two numbers', { a: 'number', b: 'number' }, ({ a, b }) => a + b),
    tool('mirror', 'Give back the arguments', mixedSchema, (args) => args),
    tool('say', 'Say \x1b[31mit', { text: 'string' }, ({ text }) => text),
    tool('touch', 'Make a file', { path: 'string' }, ({ path }) => writeFileSync(path, '')),
    tool('flood', 'Say a lot', {}, () => 'line\n'.repeat(1_000_000)),
    tool('picture', 'Give an image', {}, () => ({
      content: [{ type: 'image', mimeType: 'image/png', data: 'AAAA' }],
    })),
    tool('fail', 'Fail', {}, () => {
      throw new Error('broken \x1b[2J');
    }),
    tool('die', 'Exit', {}, () => process.kill(process.pid, 'SIGKILL')),
    tool('hang', 'Wait until cancelled', {}, async (_, { signal }) => {
      writeFileSync('started', '');
      await new Promise((resolve) => signal.addEventListener('abort', resolve));
      writeFileSync('cancelled', '');
    }),
  ],
  { instructions: 'Call add for sums.' },
);
