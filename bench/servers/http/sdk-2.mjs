import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { NodeStreamableHTTPServerTransport, toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod/v4';

const inputSchema = z.object({ a: z.number(), b: z.number() });

function createCalcServer() {
  const server = new McpServer({ name: 'calc', version: '1.0.0' });
  server.registerTool('add', { description: 'Add two numbers', inputSchema }, ({ a, b }) => ({
    content: [{ type: 'text', text: String(a + b) }],
  }));
  return server;
}

const handleStatelessRequest = toNodeHandler(
  createMcpHandler(createCalcServer, { legacy: 'reject', responseMode: 'json' }),
);
// The benchmark opens one session.
const sessionTransport = new NodeStreamableHTTPServerTransport({
  sessionIdGenerator: randomUUID,
  enableJsonResponse: true,
});
await createCalcServer().connect(sessionTransport);

createServer((request, response) =>
  request.headers['mcp-method']
    ? handleStatelessRequest(request, response)
    : sessionTransport.handleRequest(request, response),
).listen(Number(process.argv[2]), '127.0.0.1');
