import {
  ErrorCode,
  exceedsDepth,
  extractRequestId,
  hasUnsafeNumber,
  isRequestId,
  type JsonObject,
  type JsonRpcMessage,
  LineReader,
  type LineReaderOptions,
  MAX_JSON_DEPTH,
  parseExactJson,
  type RequestId,
  replaceLargeIntegers,
} from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { parseJson } from '../json.ts';
import type { Settings } from '../options.ts';

const MAX_OUTPUT_WARNINGS = 10;
const EXCERPT_LENGTH = 200;
const MESSAGE_START = /\{\s*"(?:jsonrpc|id|result|error|method|params)"/g;
/** Bounds the work spent on one line. */
const MAX_PARSE_ATTEMPTS = 8;
const SERVER_METHOD = /^(?:notifications\/(?!initialized|cancelled|roots)|elicitation\/|sampling\/|roots\/)/;
/** Members that contain application data. Elsewhere, as in `id` or `size`, the SDK accepts only a number. */
const PAYLOAD_KEYS = new Set(['structuredContent', 'inputSchema', 'outputSchema', '_meta', 'data']);
const exactResults = new WeakMap<JsonObject, JsonObject>();

type MessageListener = (message: JsonRpcMessage) => void;

/** Receives the text of each message, or the head and tail of one that is too large. */
export type MessageParser = Pick<LineReaderOptions, 'onLine' | 'onOversize'>;

/** Splits a server's stdout into messages. */
export function createMessageReader(settings: Settings, onMessage: MessageListener): LineReader {
  const parser = createMessageParser(settings, onMessage, "on the server's stdout; logs belong on stderr");
  return new LineReader({ maxBytes: settings.maxMessageBytes, ...parser });
}

/** An unusable response becomes an error response with its id. `source` locates non-protocol output in warnings. */
export function createMessageParser(
  settings: Settings,
  onMessage: MessageListener,
  source: string,
): MessageParser {
  let warningCount = 0;

  function reportNonProtocolOutput(text: string): void {
    settings.onNonProtocolOutput?.(text);
    if (settings.onNonProtocolOutput || ++warningCount > MAX_OUTPUT_WARNINGS) return;
    const excerpt = text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}...` : text;
    const suffix = warningCount === MAX_OUTPUT_WARNINGS ? ' (no more will be reported)' : '';
    settings.onWarning(`Skipped non-protocol output ${source}: ${excerpt}${suffix}`);
  }

  function rejectMessage(head: string, tail: string, reason: string): void {
    // The ids of the server's requests are unrelated to the client's.
    const isRequest = /^[^{]*\{[^{]*"method"\s*:/.test(head) || /"method"\s*:[^}]*\}\s*$/.test(tail);
    const id = isRequest ? undefined : extractRequestId(head.slice(Math.max(0, head.indexOf('{'))), tail);
    if (id === undefined) settings.onWarning(`Skipped output from the server that ${reason}.`);
    else onMessage(createErrorResponse(id, reason));
  }

  function onLine(line: string): void {
    settings.onWire?.('in', line);
    if (exceedsDepth(line, MAX_JSON_DEPTH)) {
      rejectMessage(line.slice(0, 512), line.slice(-512), `nests deeper than ${MAX_JSON_DEPTH} levels`);
      return;
    }
    const value = parseMessage(line);
    if (isMessage(value)) onMessage(normalizeMessage(value));
    else if (Array.isArray(value) && value.length > 0 && value.every(isMessage)) {
      for (const message of value) onMessage(normalizeMessage(message));
    } else {
      const embedded = value === undefined ? findEmbeddedMessage(line) : undefined;
      reportNonProtocolOutput(line.slice(0, embedded?.index));
      if (embedded) onMessage(normalizeMessage(embedded.message));
    }
  }

  return { onLine, onOversize: (head, tail) => rejectMessage(head, tail, describeSizeLimit(settings)) };
}

export function describeSizeLimit({ maxMessageBytes }: Settings): string {
  return `is larger than the limit of ${maxMessageBytes} bytes (maxMessageBytes)`;
}

/** The substitute for an unusable response. `reason` completes the sentence "The server's response ...". */
export function createErrorResponse(id: RequestId, reason: string): JsonRpcMessage {
  const error = { code: ErrorCode.InternalError, message: `The server's response ${reason}.` };
  return { jsonrpc: '2.0', id, error };
}

/** Finds the message in a line such as `Welcome{"jsonrpc":...}`. */
function findEmbeddedMessage(line: string): { index: number; message: JsonObject } | undefined {
  for (const { index } of line.matchAll(MESSAGE_START).take(MAX_PARSE_ATTEMPTS)) {
    const message = parseMessage(line.slice(index));
    if (!isMessage(message)) continue;
    // A server that logs its input prints the client's own requests, which must get no response.
    const isEcho = typeof message.method === 'string' && !SERVER_METHOD.test(message.method);
    return isEcho ? undefined : { index, message };
  }
  return undefined;
}

/** Like `parseJson`, with a `LargeInteger` for each integer in a payload that would be rounded. */
function parseMessage(text: string): unknown {
  const value = parseJson(text);
  if (!hasUnsafeNumber(value)) return value;
  const exactMessage = parseExactJson(text);
  const message = replaceLargeIntegers(exactMessage, (integer, path) =>
    path.some((key) => PAYLOAD_KEYS.has(key)) ? integer : Number(integer.digits),
  );
  if (isObject(message) && isObject(message.result))
    exactResults.set(message.result, (exactMessage as { result: JsonObject }).result);
  return message;
}

/** A parsed `result`, with a `LargeInteger` also for each integer outside `PAYLOAD_KEYS` that was rounded. */
export function getExactResult(result: JsonObject): JsonObject {
  return exactResults.get(result) ?? result;
}

function isMessage(value: unknown): value is JsonObject {
  return isObject(value) && value.jsonrpc === '2.0';
}

/** The SDK drops a response that deviates from its schema, and the request would then time out. */
function normalizeMessage(message: JsonObject): JsonRpcMessage {
  const { id, method, result, error } = message;
  if (method !== undefined || !isRequestId(id)) return message as JsonRpcMessage;
  if (isObject(error) && Number.isInteger(error.code) && typeof error.message === 'string') {
    const code = Number(error.code);
    return { jsonrpc: '2.0', id, error: { code, message: error.message, data: error.data } };
  }
  if (isObject(result) && !error) {
    // Some servers send `"_meta": null`.
    if (result._meta !== undefined && !isObject(result._meta)) delete result._meta;
    return { jsonrpc: '2.0', id, result };
  }
  const excerpt = JSON.stringify(message).slice(0, EXCERPT_LENGTH);
  return createErrorResponse(id, `has no valid result or error: ${excerpt}`);
}
