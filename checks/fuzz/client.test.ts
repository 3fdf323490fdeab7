import { fileURLToPath } from 'node:url';
import { ClientError, connect, RpcError, text } from '@mcpkit/client';
import { expect, onTestFinished, test } from 'vitest';
import { startHttpServer } from '../../test/http.ts';
import { createResponseLines } from './test/echo-server.mjs';
import { INTERNAL_ERROR_PATTERN } from './test/fuzz-server.ts';
import { createMutator } from './test/mutator.ts';

const ECHO_SERVER_PATH = fileURLToPath(new URL('test/echo-server.mjs', import.meta.url));
const SEEDS = [
  { id: 'ID', result: { content: [{ type: 'text', text: 'a' }], structuredContent: {}, isError: false } },
  { id: 'ID', result: { content: [{ type: 'resource', resource: { uri: 'n://a', text: 'a' } }] } },
  { id: 'ID', error: { code: -32602, message: 'No', data: {} } },
  { method: 'notifications/progress', params: { progressToken: 1, progress: 1 } },
  { method: 'notifications/message', params: { level: 'info', data: 'a' } },
  { method: 'notifications/tools/list_changed' },
  { method: 'notifications/resources/updated', params: { uri: 'n://a' } },
  { id: 'remote', method: 'ping' },
  { id: 'remote', method: 'roots/list', params: {} },
].map((message) => ({ jsonrpc: '2.0', ...message }));

function startHttpEchoServer(useEventStream: boolean, splitIntoChunks) {
  return startHttpServer((body, response) => {
    const lines = body ? createResponseLines(body) : [];
    if (lines.length === 0) return response.writeHead(body ? 202 : 405).end();
    if (!useEventStream) return response.writeHead(200, { 'content-type': 'application/json' }).end(lines[0]);
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const events = lines.flatMap((line) => [Buffer.from('data: '), line, Buffer.from('\r\n\r\n')]);
    for (const chunk of splitIntoChunks(Buffer.concat(events))) response.write(chunk);
    response.end();
  });
}

// A JSON body has only the mutated message, so a call succeeds only if that is still a valid result.
test.each([
  ['stdio', 600],
  ['JSON', 25],
  ['an event stream', 600],
])('every call settles despite mutated responses over %s', async (transport, minSuccessCount) => {
  const { splitIntoChunks, mutateJson, pickItem } = createMutator();
  const target =
    transport === 'stdio'
      ? { command: process.execPath, args: [ECHO_SERVER_PATH, '--stdio'] }
      : await startHttpEchoServer(transport !== 'JSON', splitIntoChunks);
  const server = await connect(target, { onWarning() {}, onLog() {} });
  onTestFinished(() => server.close());
  const callEcho = (bytes, payloadOnly) =>
    server.callTool('echo', { latin1: bytes.toString('latin1'), payloadOnly });
  const violations = [];
  let successCount = 0;
  for (let round = 0; round < 800; round++) {
    const bytes = mutateJson(pickItem(SEEDS));
    try {
      text(await callEcho(bytes, transport === 'JSON'));
      successCount++;
    } catch (error) {
      const isDocumentedError = error instanceof ClientError || error instanceof RpcError;
      if (!isDocumentedError || INTERNAL_ERROR_PATTERN.test(error.message))
        violations.push(`${bytes}: ${error}`);
    }
  }
  expect(violations.slice(0, 5)).toEqual([]);
  expect(successCount, 'calls that resolved').toBeGreaterThan(minSuccessCount);
  const nullMetaResponse = { ...SEEDS[0], result: { ...SEEDS[0].result, _meta: null } };
  expect(text(await callEcho(Buffer.from(JSON.stringify(nullMetaResponse)), true))).toBe('a');
});
