// The minimal server that a real client accepts. It supports only the revision in its second argument.
import { createServer } from 'node:http';
import { serializeResponse } from '../bare-protocol.mjs';

const [port, revision] = process.argv.slice(2);
createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
  if (request.method !== 'POST') return response.writeHead(405).end();
  let body = '';
  request.on('data', (chunk) => {
    body += chunk;
  });
  request.on('end', () => {
    const message = JSON.parse(body);
    if (message.id === undefined) return response.writeHead(202).end();
    if (message.method === 'initialize') response.setHeader('mcp-session-id', 'only');
    const json = serializeResponse(revision, message);
    response.writeHead(200, { 'content-type': 'application/json', 'content-length': json.length }).end(json);
  });
}).listen(Number(port), '127.0.0.1');
