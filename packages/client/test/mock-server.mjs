// A hand-written server whose behavior is selected by its arguments, as NAME or NAME=VALUE.
import { spawn } from 'node:child_process';
import { appendFileSync, closeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const flags = Object.fromEntries(process.argv.slice(2).map((argument) => [...argument.split('='), true]));
const logEvent = (event) => flags.eventLog && appendFileSync(flags.eventLog, `${event}\n`);
const write = (text) => process.stdout.write(text);
const send = (message) => write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const createTextResult = (value) => ({ content: [{ type: 'text', text: String(value) }] });
const exitWithError = (code, message) =>
  new Promise(() => process.stderr.write(message, () => process.exit(code)));
const hangForever = () => new Promise(() => {});
const serverInfo = { name: 'mock', version: '1' };
const capabilities = { tools: {} };
const receivedMessages = [];
let isInitialized = false;

logEvent('start');
if (flags.failAtStart) await exitWithError(3, `${'noise\n'.repeat(5000)}\x1b[31mneed FOO\x07\n`);
if (flags.noisy) {
  write('Welcome');
  process.stderr.write('x'.repeat(1_000_000));
}
if (flags.ignoreSigterm) {
  process.on('SIGTERM', () => logEvent('SIGTERM'));
  setTimeout(() => {}, 60_000);
}
if (flags.slow) await sleep(Number(flags.slow));

const tools = {
  pid: () => createTextResult(process.pid),
  env: () => createTextResult(JSON.stringify(process.env)),
  argv: () => createTextResult(JSON.stringify(process.argv.slice(2))),
  cwd: () => createTextResult(process.cwd()),
  received: () => createTextResult(JSON.stringify(receivedMessages)),
  big: ({ bytes }) => createTextResult('x'.repeat(bytes)),
  hang: hangForever,
  crash: () => {
    logEvent('crash');
    return exitWithError(7, 'fatal error\n');
  },
  closeStdout: () => {
    closeSync(1);
    return hangForever();
  },
  spawnChild: () =>
    createTextResult(
      spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], { stdio: 'inherit' }).on(
        'spawn',
        function () {
          this.unref();
        },
      ).pid,
    ),
  raw: ({ output }, id) => {
    write(output.replaceAll('ID', id));
    return hangForever();
  },
  async slow({ steps, ms }, _id, { progressToken }) {
    for (let progress = 1; progress <= steps; progress++) {
      await sleep(ms);
      send({ method: 'notifications/progress', params: { progressToken, progress } });
    }
    return createTextResult('done');
  },
};

function listTools(cursor = '0') {
  const page = Number(cursor);
  const list = [{ name: `tool${page}`, inputSchema: { type: 'object' } }];
  if (flags.badTool)
    list.push(
      { name: 'union', inputSchema: { anyOf: [] } },
      { name: 'list', inputSchema: { type: 'object' }, outputSchema: { type: 'array' } },
    );
  return { tools: list, nextCursor: page + 1 < Number(flags.pages) ? String(page + 1) : undefined };
}

async function handleRequest({ id, method, params }) {
  if (flags.unresponsive) return hangForever();
  if (flags.modern && method === 'server/discover') {
    return { supportedVersions: ['2026-07-28'], capabilities, ttlMs: 0, cacheScope: 'private' };
  }
  if (method === 'initialize') {
    if (flags.modern) throw { code: -32022, message: 'Unsupported', data: { supported: ['2026-07-28'] } };
    isInitialized = true;
    return { protocolVersion: flags.revision ?? '2025-06-18', capabilities, serverInfo };
  }
  if (!isInitialized && flags.probe === 'exit') process.exit(1);
  if (!isInitialized && flags.probe === 'ignore-all') return hangForever();
  if (method === 'ping' && !flags.modern) return {};
  if (method === 'tools/list') return listTools(params?.cursor);
  if (method === 'tools/call' && tools[params.name])
    return tools[params.name](params.arguments, id, params._meta);
  if (flags.probe === 'ignore') return hangForever();
  throw { code: -32601, message: 'Method not found', data: { method } };
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  receivedMessages.push(message);
  if (flags.echo) write(`Received: ${line}\n`);
  if (message.id === undefined) continue;
  handleRequest(message).then(
    (result) =>
      send({ id: message.id, result: flags.modern ? { ...result, resultType: 'complete' } : result }),
    (error) => send({ id: message.id, error }),
  );
}
logEvent('end of input');
