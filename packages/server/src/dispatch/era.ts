// The protocol has two eras: the revisions that start with an `initialize` handshake, and the stateless 2026-07-28.
import {
  ErrorCode,
  type JsonObject,
  LOG_LEVELS,
  type LogLevel,
  META,
  RpcError,
  STATELESS_REVISION,
} from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { assertParam } from './envelope.ts';
import type { ClientState } from './types.ts';

const VERSION_PATH = `_meta["${META.protocolVersion}"]`;
const CAPABILITIES_PATH = `_meta["${META.clientCapabilities}"]`;

/** Whether a message is of the stateless era. `initialize` never is. */
export function isStatelessMessage(method: string, { _meta }: JsonObject): boolean {
  if (method === 'server/discover') return true;
  if (method === 'initialize' || !isObject(_meta)) return false;
  return META.protocolVersion in _meta || META.clientCapabilities in _meta;
}

/** Reads what a stateless request declares in `_meta`. Throws an `RpcError` if that is incomplete or unsupported. */
export function parseStatelessClient({ _meta }: JsonObject): ClientState {
  const meta = isObject(_meta) ? _meta : {};
  const requested = meta[META.protocolVersion];
  const capabilities = meta[META.clientCapabilities];
  const logLevel = meta[META.logLevel];
  assertParam(typeof requested === 'string', VERSION_PATH, 'a string');
  if (requested !== STATELESS_REVISION) {
    const message = `Unsupported protocol version: use ${STATELESS_REVISION}, or initialize`;
    throw new RpcError(ErrorCode.UnsupportedVersion, message, { supported: [STATELESS_REVISION], requested });
  }
  assertParam(isObject(capabilities), CAPABILITIES_PATH, 'an object');
  const info = meta[META.clientInfo] as ClientState['info'];
  return {
    revision: requested,
    capabilities,
    info,
    logLevel: logLevel === undefined ? undefined : parseLogLevel(logLevel),
  };
}

export function parseLogLevel(level: unknown): LogLevel {
  if (LOG_LEVELS.includes(level as LogLevel)) return level as LogLevel;
  throw new RpcError(ErrorCode.InvalidParams, `Invalid log level: use one of ${LOG_LEVELS.join(', ')}`);
}
