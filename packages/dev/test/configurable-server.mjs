// A stdio server whose behavior is set by its argument, a JSON object.
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const behavior = JSON.parse(process.argv[2]);
const { revisions = ['2025-06-18', '2025-11-25'], tools = [], name = 'mock' } = behavior;
const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const capabilities = behavior.capabilities ?? { tools: {} };
let revision;

if (behavior.stdout) process.stdout.write(behavior.stdout);
if (behavior.stderr) process.stderr.write(behavior.stderr);
if (behavior.exit) process.exit(behavior.exit);
if (behavior.ignoresEndOfInput) setTimeout(() => {}, 60_000);
if (behavior.log) appendFileSync(behavior.log, `pid ${process.pid}\n`);
if (behavior.slowMs) await sleep(behavior.slowMs);

function handleRequest(method, params) {
  if (method === 'server/discover' && revisions.includes('2026-07-28'))
    return { supportedVersions: ['2026-07-28'], capabilities };
  if (method === 'initialize' && revisions[0] !== '2026-07-28') {
    const requestedRevision = params.protocolVersion;
    revision =
      behavior.echoesRevision || revisions.includes(requestedRevision) ? requestedRevision : revisions.at(-1);
    return { protocolVersion: revision, capabilities, serverInfo: name && { name, version: '1' } };
  }
  if (method !== 'tools/list' || (revision && revision === behavior.failsInRevision)) return undefined;
  if (behavior.repeatsCursor) return { tools, nextCursor: 'again' };
  return params.cursor === '' ? { tools: tools.slice(1) } : { tools: tools.slice(0, 1), nextCursor: '' };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (behavior.log) appendFileSync(behavior.log, `${method}\n`);
  if (id === undefined || behavior.ignores?.includes(method)) continue;
  if (method === behavior.exitsOn) process.exit(1);
  const result = handleRequest(method, params);
  send(result ? { id, result } : { id, error: { code: -32601, message: 'No such method' } });
}
if (behavior.stdoutAtExit) process.stdout.write(behavior.stdoutAtExit);
