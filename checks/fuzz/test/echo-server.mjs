// A handshake-era server that responds to a tool call with the bytes in its `latin1` argument. A valid response
// follows them, unless `payloadOnly` is set.
import { createInterface } from 'node:readline';

/** Returns the lines to send in response to the message `text`. */
export function createResponseLines(text) {
  const { id, method, params } = JSON.parse(text);
  const serializeResponse = (fields) => Buffer.from(JSON.stringify({ jsonrpc: '2.0', id, ...fields }));
  if (id === undefined || method === undefined) return [];
  if (method === 'initialize') {
    const serverInfo = { name: 'echo', version: '1' };
    return [
      serializeResponse({
        result: { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo },
      }),
    ];
  }
  if (method !== 'tools/call') return [serializeResponse({ error: { code: -32601, message: 'Not found' } })];
  const { latin1, payloadOnly } = params.arguments;
  const payload = Buffer.from(latin1.replace('"id":"ID"', `"id":${JSON.stringify(id)}`), 'latin1');
  return payloadOnly
    ? [payload]
    : [payload, serializeResponse({ result: { content: [{ type: 'text', text: 'valid' }] } })];
}

if (process.argv[2] === '--stdio') {
  for await (const line of createInterface(process.stdin))
    for (const response of createResponseLines(line))
      process.stdout.write(Buffer.concat([response, Buffer.from('\n')]));
}
