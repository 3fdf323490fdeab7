import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { serve, tool } from '@mcpkit/server';
import { createStockServer } from '../dist/index.js';

const descriptors = [];

function leaveFree({ freeCount }) {
  try {
    for (;;) descriptors.push(openSync(devNull));
  } catch {
    for (const fd of descriptors.splice(0, freeCount)) closeSync(fd);
  }
}

const tools = [
  tool('leave_free', 'Opens descriptors until freeCount remain', { freeCount: 'integer' }, leaveFree),
  tool('timed', 'Has a timeout', {}, () => 'done', { timeoutMs: 1000 }),
];
await serve(createStockServer({ tools }));
