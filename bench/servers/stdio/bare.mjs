// The lower bound: parses, adds and responds, with no routing and no validation.
import { createResult } from '../bare-protocol.mjs';

let partialLine = '';
process.stdin.setEncoding('utf8').on('data', (chunk) => {
  const lines = (partialLine + chunk).split('\n');
  partialLine = lines.pop();
  let responses = '';
  for (const line of lines) {
    const request = JSON.parse(line);
    if (request.id === undefined) continue;
    responses += `${JSON.stringify({ jsonrpc: '2.0', id: request.id, result: createResult(request) })}\n`;
  }
  if (responses) process.stdout.write(responses);
});
