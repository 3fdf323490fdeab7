import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { z } from 'zod';
import { addFeatures, echoParams, OPTIONS } from './sdk-features.mjs';

const server = new McpServer({ name: 'peer', version: '1' }, OPTIONS);
addFeatures(server, {
  log: (_context, data) => server.sendLoggingMessage({ level: 'info', data }),
  elicit: async (_context, params, createResult) =>
    createResult((await server.server.elicitInput(params)).content),
});
server.server.setRequestHandler(z.object({ method: z.literal('acme/echo'), params: z.any() }), ({ params }) =>
  echoParams(params),
);
server.server.setRequestHandler(z.object({ method: z.literal('acme/client') }), () => ({
  clientInfo: server.server.getClientVersion(),
  capabilities: server.server.getClientCapabilities(),
}));
await server.connect(new StdioServerTransport());
