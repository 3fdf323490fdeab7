import type { Server as V1Server } from '@modelcontextprotocol/sdk/server/index.js';
import type { McpServer as V1McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { StdioServerTransport as V1Stdio } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { StreamableHTTPServerTransport as V1Http } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import type { Transport as V1Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type { McpServer, Server, Transport } from '@modelcontextprotocol/server';
import type { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { expectTypeOf } from 'vitest';
import { createServer, prompt, resource, tool } from './index.ts';
import { mountTools } from './sdk.ts';

declare const transport: V1Transport | V1Stdio | V1Http | Transport | StdioServerTransport;
declare const host: V1Server | V1McpServer | Server | McpServer;

const add = tool('add', 'Add', { a: 'number' }, ({ a }) => a);
const note = resource('note', 'Note', 'notes://{book}/{+path}{?q,max}', (variables) => {
  expectTypeOf(variables.book).toEqualTypeOf<string>();
  expectTypeOf(variables.path).toEqualTypeOf<string>();
  expectTypeOf(variables.max).toEqualTypeOf<string | undefined>();
  expectTypeOf(variables).not.toHaveProperty('other');
});
const greet = prompt('greet', 'Greet', { who: 'string', times: 'integer?' }, ({ who, times }) => {
  expectTypeOf(who).toEqualTypeOf<string>();
  expectTypeOf(times).toEqualTypeOf<number | undefined>();
  return who;
});

void createServer({ name: 'test', tools: [add], resources: [note], prompts: [greet] }).connect(transport);
mountTools(host, [add]);

declare module './index.ts' {
  interface ContextState {
    tenantId?: string;
  }
}

createServer({
  name: 'test',
  tools: [
    tool('get_tenant', 'Get', {}, (_, { state }) =>
      expectTypeOf(state.tenantId).toEqualTypeOf<string | undefined>(),
    ),
  ],
  methods: {
    'acme/search': async ({ query }, { state }) => ({ query, tenantId: state.tenantId?.trim() }),
    'notifications/acme/seen': { handler() {}, capabilities: { experimental: { seen: {} } } },
  },
});
