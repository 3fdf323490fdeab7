import { serve } from '@hono/node-server';
import { InMemorySessionAdapter, McpServer, StreamableHttpTransport } from 'mcp-lite';
import * as z from 'zod/v4';

const server = new McpServer({
  name: 'calc',
  version: '1.0.0',
  schemaAdapter: (schema) => z.toJSONSchema(schema),
});
server.tool('add', {
  description: 'Add two numbers',
  inputSchema: z.object({ a: z.number(), b: z.number() }),
  handler: ({ a, b }) => ({ content: [{ type: 'text', text: String(a + b) }] }),
});
const sessionAdapter = new InMemorySessionAdapter({ maxEventBufferSize: 1024 });
const handler = new StreamableHttpTransport({ sessionAdapter }).bind(server);
serve({ fetch: (request) => handler(request), port: Number(process.argv[2]), hostname: '127.0.0.1' });
