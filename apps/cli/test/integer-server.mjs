// Echoes the text of a call's arguments without parsing it, as a server in a language with 64-bit integers would.
import { createInterface } from 'node:readline';

const ID = '{"type":"integer","maximum":9223372036854775807}';
const SCHEMA = `{"type":"object","properties":{"id":${ID},"ids":{"type":"array"},"name":{"type":"string"}}}`;

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method } = JSON.parse(line);
  const args = /"arguments":(\{.*?\})/.exec(line)?.[1];
  const result = {
    initialize:
      '{"protocolVersion":"2025-11-25","capabilities":{"tools":{}},"serverInfo":{"name":"ids","version":"1"}}',
    'tools/list': `{"tools":[{"name":"echo","inputSchema":${SCHEMA},"outputSchema":${SCHEMA}}]}`,
    'tools/call': `{"content":[{"type":"text","text":${JSON.stringify(args)}}],"structuredContent":${args}}`,
  }[method];
  const body = result ? `"result":${result}` : '"error":{"code":-32601,"message":"Method not found"}';
  if (id !== undefined) console.log(`{"jsonrpc":"2.0","id":${JSON.stringify(id)},${body}}`);
}
