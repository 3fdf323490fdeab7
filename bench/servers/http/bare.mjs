// The lower bound: parses, adds and responds, with no routing and no validation.
import { createServer } from 'node:http';
import { createResult } from '../bare-protocol.mjs';

createServer((request, response) => {
  let body = '';
  request.on('data', (chunk) => {
    body += chunk;
  });
  request.on('end', () => {
    const message = JSON.parse(body);
    if (message.id === undefined) return response.writeHead(202).end();
    if (message.method === 'initialize') response.setHeader('mcp-session-id', 'only');
    const json = JSON.stringify({ jsonrpc: '2.0', id: message.id, result: createResult(message) });
    response.writeHead(200, { 'content-type': 'application/json', 'content-length': json.length }).end(json);
  });
}).listen(Number(process.argv[2]), '127.0.0.1');
