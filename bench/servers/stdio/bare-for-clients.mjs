// The minimal server that a real client accepts.
import { createInterface } from 'node:readline';
import { serializeResponse } from '../bare-protocol.mjs';

createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  if (message.id !== undefined) process.stdout.write(`${serializeResponse('2026-07-28', message)}\n`);
});
