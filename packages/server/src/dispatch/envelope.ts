// Parses, validates and encodes JSON-RPC messages, whatever their method.
import {
  ErrorCode,
  exceedsContainerCount,
  exceedsDepth,
  extractRequestId,
  isRequestId,
  type JsonObject,
  MAX_JSON_CONTAINERS,
  MAX_MESSAGE_BYTES,
  parseExactJson,
  type RequestId,
  RpcError,
} from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { getPublicMessage, isRpcError } from '../errors.ts';
import { createSerializationError } from '../strict-json.ts';
import type { Exchange, ServerSettings } from './types.ts';

type Responder = Pick<Exchange, 'reply'>;

/** How many characters at each end of an unparsed message are searched for its id. */
const ID_SEARCH_LENGTH = 512;

/** Parses `text`. If it is invalid or exceeds a limit, sends the error to `responder` and returns `undefined`. */
export function parseMessage(text: string, settings: ServerSettings, responder: Responder): unknown {
  const limitError = findLimitError(text, settings);
  if (limitError) {
    const id = extractRequestId(text.slice(0, ID_SEARCH_LENGTH), text.slice(-ID_SEARCH_LENGTH));
    return sendError(responder, id, ErrorCode.InvalidRequest, limitError);
  }
  try {
    return parseExactJson(text);
  } catch (error) {
    return sendError(responder, undefined, ErrorCode.ParseError, `Parse error: ${getErrorMessage(error)}`);
  }
}

function findLimitError(text: string, { maxDepth, maxMessageBytes }: ServerSettings): string | undefined {
  if (exceedsDepth(text, maxDepth)) return `The message nests deeper than ${maxDepth} levels`;
  const limit = Math.floor(MAX_JSON_CONTAINERS * Math.max(1, maxMessageBytes / MAX_MESSAGE_BYTES));
  if (!exceedsContainerCount(text, limit)) return undefined;
  return `The message has over ${limit} objects and arrays: send less, or raise maxMessageBytes`;
}

export function formatSizeError(maxBytes: number): string {
  return `The message is over the limit of ${maxBytes} bytes: send less, or raise maxMessageBytes`;
}

/** Why a message is not a valid request or notification; `undefined` if it is. */
export function findEnvelopeError({ jsonrpc, id, method, params }: JsonObject): string | undefined {
  if (jsonrpc !== '2.0') return 'jsonrpc must be "2.0"';
  if (typeof method !== 'string') return 'method must be a string';
  if (id !== undefined && !isRequestId(id)) return 'id must be a string or a number';
  if (params !== undefined && typeof params !== 'object') return 'params must be an object';
  return undefined;
}

/** Throws error -32602 unless `isValid`. */
export function assertParam(isValid: boolean, name: string, expected: string): asserts isValid {
  if (!isValid) throw new RpcError(ErrorCode.InvalidParams, `Invalid params: ${name} must be ${expected}`);
}

export function sendError(responder: Responder, id: unknown, code: number, message: string): void {
  sendThrownError(responder, id, new RpcError(code, message));
}

/** Sends any thrown value as an error response. An invalid `id` becomes `null`. */
export function sendThrownError(
  responder: Responder,
  id: unknown,
  thrown: unknown,
  isStateless = false,
): void {
  let { code, data }: { code: number; data?: unknown } = isRpcError(thrown)
    ? thrown
    : { code: ErrorCode.InternalError };
  if (isStateless && code === ErrorCode.ResourceNotFound) code = ErrorCode.InvalidParams;
  try {
    JSON.stringify(data);
  } catch {
    data = undefined;
  }
  const error = { code, message: getPublicMessage(thrown), data };
  responder.reply(JSON.stringify({ jsonrpc: '2.0', id: isRequestId(id) ? id : null, error }), code);
}

/** Throws if `result` cannot be serialized, or if the response exceeds `maxBytes`. */
export function encodeResponse(id: RequestId, result: JsonObject, maxBytes: number): string {
  let json: string;
  try {
    json = JSON.stringify({ jsonrpc: '2.0', id, result });
  } catch (cause) {
    throw createSerializationError(cause);
  }
  // A UTF-16 code unit takes at most three bytes, so most responses need no byte count.
  if (json.length * 3 <= maxBytes || Buffer.byteLength(json) <= maxBytes) return json;
  throw new Error(
    `The result is over the limit of ${maxBytes} bytes: ask for less, or raise maxMessageBytes`,
  );
}
