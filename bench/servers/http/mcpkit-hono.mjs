import { serve } from '@hono/node-server';
import { createServer, tool } from '@mcpkit/server';
import { fetchHandler } from '@mcpkit/server/http';
import { Hono } from 'hono';

const add = tool('add', 'Add two numbers', { a: 'number', b: 'number' }, ({ a, b }) => a + b);
const handler = fetchHandler(createServer({ name: 'calc', tools: [add] }));
const app = new Hono().all('/mcp', (c) => handler(c.req.raw));
serve({ fetch: app.fetch, port: Number(process.argv[2]), hostname: '127.0.0.1' });
