import type { JsonObject } from './json.ts';
import { LargeInteger } from './large-integer.ts';

/** The id that correlates a JSON-RPC response with its request. */
export type RequestId = string | number;

/** A JSON-RPC message that expects a response. */
export type JsonRpcRequest = { jsonrpc: '2.0'; id: RequestId; method: string; params?: JsonObject };
/** A JSON-RPC message that expects no response. */
export type JsonRpcNotification = { jsonrpc: '2.0'; method: string; params?: JsonObject };
/** The `error` member of a JSON-RPC response. */
export type JsonRpcError = { code: number; message: string; data?: unknown };
/** A result or an error. An error has no `id` if the request's could not be read. */
export type JsonRpcResponse =
  | { jsonrpc: '2.0'; id: RequestId; result: JsonObject }
  | { jsonrpc: '2.0'; id?: RequestId; error: JsonRpcError };
/** Any JSON-RPC 2.0 message. */
export type JsonRpcMessage = JsonRpcRequest | JsonRpcNotification | JsonRpcResponse;

/** The subset of the official SDK's `Transport` that a server needs. Transports of SDK 1 and 2 satisfy it. */
export interface Transport {
  start(): Promise<void>;
  send(message: JsonRpcMessage, options?: { relatedRequestId?: RequestId }): Promise<void>;
  close(): Promise<void>;
  onmessage?(message: JsonRpcMessage, extra?: { authInfo?: AuthInfo }): void;
  onclose?(): void;
  onerror?(error: Error): void;
}

/** The authenticated caller, as the transport established it. */
export interface AuthInfo {
  /** The user or service that the token was issued for. */
  subject?: string;
  clientId?: string;
  scopes?: string[];
  /** Other data from the verifier, such as a JWT's claims. */
  extra?: JsonObject;
}

/** Whether `value` is a valid request id: a string, a finite number or a `LargeInteger`. */
export function isRequestId(value: unknown): value is RequestId {
  return typeof value === 'string' || Number.isFinite(value) || LargeInteger.is(value);
}

const ID = String.raw`"id"\s*:\s*(-?\d{1,15}|"[^"\\\p{Cc}]*")`;
const STRING_MEMBER = String.raw`"\w+"\s*:\s*"[^"\\]*"`;
const ID_AT_START = new RegExp(String.raw`^\s*\{\s*(?:${STRING_MEMBER}\s*,\s*)*${ID}\s*[,}]`, 'u');
const ID_AT_END = new RegExp(String.raw`,\s*${ID}(?:\s*,\s*${STRING_MEMBER})*\s*\}\s*$`, 'u');

/**
 * The id of a message that is too large or deep to parse, read from its first (`head`) or last (`tail`) characters,
 * where encoders put it. It lets the error response reach the pending request.
 */
export function extractRequestId(head: string, tail: string): RequestId | undefined {
  const id = (ID_AT_START.exec(head) ?? ID_AT_END.exec(tail))?.[1];
  if (id === undefined) return undefined;
  return id.startsWith('"') ? id.slice(1, -1) : Number(id);
}
