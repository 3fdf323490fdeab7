import { META } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { expect } from 'vitest';
import { createSeedMessages } from './messages.ts';
import { createMutator } from './mutator.ts';
import { startServer } from './raw-clients.ts';

/** Matches a stack frame, a source path, or the message of a `TypeError` that V8 throws. */
export const INTERNAL_ERROR_PATTERN =
  /\bat .*:\d+:\d+|node_modules|file:\/\/|\/(src|dist|test)\/|Cannot (read|convert)|is not (a function|iterable)/;

/** Returns the response that JSON-RPC requires for `message`, derived independently of the server's code. */
function getExpectedResponse(message) {
  if (!isObject(message)) return {};
  const { jsonrpc, id, method, params = {} } = message;
  if (method === undefined && ('result' in message || 'error' in message)) return { isOneWay: true };
  if (id === undefined)
    return { isOneWay: jsonrpc === '2.0' && typeof method === 'string' && typeof params === 'object' };
  return { id: typeof id === 'string' || Number.isFinite(id) ? id : undefined };
}

function tryParseJson(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function findViolation(text: string, expectedId): string | undefined {
  const response = tryParseJson(text);
  if (![response].flat().every((message) => message?.jsonrpc === '2.0')) return 'not a JSON-RPC response';
  if (INTERNAL_ERROR_PATTERN.test(text) || response.error?.code === -32603) return 'an internal error';
  const responseId = response.id ?? response.params?._meta[META.subscriptionId];
  return expectedId !== undefined && responseId !== expectedId ? 'a mismatched id' : undefined;
}

/**
 * Sends mutated messages. Each client waits for a response before its next message, so a missing response times out
 * the test.
 */
export async function fuzzServer(transport: string, messageCount: number): Promise<void> {
  const server = await startServer(transport);
  const statelessFlags = { 'stateless HTTP': [true], 'Streamable HTTP': [false] }[transport] ?? [true, false];
  const seeds = statelessFlags.flatMap(createSeedMessages);
  const { pickItem, mutateJson } = createMutator();
  const violations: string[] = [];
  let sentCount = 0;
  let resultCount = 0;

  async function runClient(client): Promise<void> {
    while (sentCount < messageCount) {
      const seedMessage = pickItem(seeds);
      const bytes = mutateJson(seedMessage);
      const message = tryParseJson(transport === 'stdio' ? String(bytes).trim() : String(bytes).trimStart());
      // Whether these get a response depends on the transport or the revision.
      const isNotificationBatch =
        Array.isArray(message) &&
        message.length > 0 &&
        message.every((member) => getExpectedResponse(member).isOneWay);
      if (isNotificationBatch || String(bytes).trim() === '') continue;
      sentCount++;
      const { isOneWay, id } = getExpectedResponse(message);
      const text = await client.send(bytes, { isOneWay, seedMessage });
      if (isOneWay && !text) continue;
      // A POST without a session, or with excessive nesting, is rejected before its id is read.
      const violation = findViolation(
        text,
        text.includes('No Mcp-Session-Id') || text.includes('nests') ? undefined : id,
      );
      if (violation) violations.push(`${violation}: sent ${bytes}, received ${text}`);
      if (text.includes('"result":')) resultCount++;
    }
  }

  const clients = await Promise.all(Array.from({ length: transport === 'stdio' ? 1 : 16 }, server.connect));
  await Promise.all(clients.map(runClient));
  expect(violations.slice(0, 5)).toEqual([]);
  expect(resultCount, 'messages that reached a handler').toBeGreaterThan(messageCount / 20);
}
