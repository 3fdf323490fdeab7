import { serve, tool } from '@mcpkit/server';

const add = tool('add', 'Add two numbers', { a: 'number', b: 'number' }, ({ a, b }) => a + b);
await serve('calc', [add], { http: process.argv[2], auth: process.env.MCPKIT_TOKEN ?? false });
