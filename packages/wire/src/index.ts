export { ERROR_PREFIX, ErrorCode, RpcError, UsageError } from './errors.ts';
export {
  exceedsContainerCount,
  exceedsDepth,
  type JsonObject,
  MAX_JSON_CONTAINERS,
  MAX_JSON_DEPTH,
  MAX_MESSAGE_BYTES,
} from './json.ts';
export {
  hasUnsafeNumber,
  LargeInteger,
  parseExactJson,
  replaceLargeIntegers,
  roundLargeIntegers,
  stringifyExactJson,
} from './large-integer.ts';
export { LineReader, type LineReaderOptions } from './line-reader.ts';
export type * from './messages.ts';
export { extractRequestId, isRequestId } from './messages.ts';
export { getNameParameter } from './methods.ts';
export type * from './protocol.ts';
export { LOG_LEVELS } from './protocol.ts';
export {
  type Feature,
  HANDSHAKE_REVISIONS,
  type HandshakeRevision,
  isHandshakeRevision,
  LATEST_HANDSHAKE_REVISION,
  META,
  REVISIONS,
  type Revision,
  STATELESS_REVISION,
  supports,
} from './revisions.ts';
