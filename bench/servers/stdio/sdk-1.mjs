import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import * as z from 'zod/v4';

const server = new McpServer({ name: 'calc', version: '1.0.0' });
server.registerTool(
  'add',
  { description: 'Add two numbers', inputSchema: { a: z.number(), b: z.number() } },
  ({ a, b }) => ({ content: [{ type: 'text', text: String(a + b) }] }),
);
for (let i = 1; i < Number(process.argv[2]); i++) {
  server.registerTool(
    `echo_${i}`,
    { description: `Echo ${i}`, inputSchema: { text: z.string(), [`n${i}`]: z.number() } },
    ({ text }) => ({ content: [{ type: 'text', text }] }),
  );
}
await server.connect(new StdioServerTransport());
