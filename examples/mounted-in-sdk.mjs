// Mounts the stock tools in a server that is built on the official SDK.
import { mountTools } from '@mcpkit/server/sdk';
import { all } from '@mcpkit/tools';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const server = new McpServer({ name: 'mounted', version: '1.0.0' });
server.registerTool('hello', { description: 'Say hello' }, () => ({
  content: [{ type: 'text', text: 'Hello' }],
}));

mountTools(server, all({ root: process.argv[2] ?? '.', readonly: true }));
await server.connect(new StdioServerTransport());
