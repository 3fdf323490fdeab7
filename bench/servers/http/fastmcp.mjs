import { FastMCP } from 'fastmcp';
import * as z from 'zod/v4';

const server = new FastMCP({ name: 'calc', version: '1.0.0' });
server.addTool({
  name: 'add',
  description: 'Add two numbers',
  parameters: z.object({ a: z.number(), b: z.number() }),
  execute: async ({ a, b }) => String(a + b),
});
await server.start({
  transportType: 'httpStream',
  httpStream: { port: Number(process.argv[2]), host: '127.0.0.1', enableJsonResponse: true },
});
