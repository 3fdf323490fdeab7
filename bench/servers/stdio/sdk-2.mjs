import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod/v4';

serveStdio(() => {
  const server = new McpServer({ name: 'calc', version: '1.0.0' });
  server.registerTool(
    'add',
    { description: 'Add two numbers', inputSchema: z.object({ a: z.number(), b: z.number() }) },
    ({ a, b }) => ({ content: [{ type: 'text', text: String(a + b) }] }),
  );
  for (let i = 1; i < Number(process.argv[2]); i++) {
    server.registerTool(
      `echo_${i}`,
      { description: `Echo ${i}`, inputSchema: z.object({ text: z.string(), [`n${i}`]: z.number() }) },
      ({ text }) => ({ content: [{ type: 'text', text }] }),
    );
  }
  return server;
});
