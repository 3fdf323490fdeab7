import { ValibotJsonSchemaAdapter } from '@tmcp/adapter-valibot';
import { StdioTransport } from '@tmcp/transport-stdio';
import { McpServer } from 'tmcp';
import * as v from 'valibot';

const server = new McpServer(
  { name: 'calc', version: '1.0.0', description: 'A calculator' },
  { adapter: new ValibotJsonSchemaAdapter(), capabilities: { tools: {} } },
);
server.tool(
  { name: 'add', description: 'Add two numbers', schema: v.object({ a: v.number(), b: v.number() }) },
  ({ a, b }) => ({ content: [{ type: 'text', text: String(a + b) }] }),
);
for (let i = 1; i < Number(process.argv[2]); i++) {
  server.tool(
    {
      name: `echo_${i}`,
      description: `Echo ${i}`,
      schema: v.object({ text: v.string(), [`n${i}`]: v.number() }),
    },
    ({ text }) => ({ content: [{ type: 'text', text }] }),
  );
}
new StdioTransport(server).listen();
