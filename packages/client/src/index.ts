export {
  type CallToolResult,
  type ContentBlock,
  LargeInteger,
  type Progress,
  RpcError,
  type Tool,
} from '@mcpkit/wire';
export { loadConfig } from './config/load-config.ts';
export { maskEntry, maskUrl } from './config/mask.ts';
export {
  type ResolvedServer,
  type ResolvedServerSet,
  type ResolveOptions,
  resolveServer,
  resolveServers,
} from './config/resolve-server.ts';
export { getTrustStatus, type TrustStatus, trustConfig } from './config/trust.ts';
export {
  type Config,
  type ConfigEntry,
  ConfigError,
  type LoadOptions,
  type ServerEntry,
} from './config/types.ts';
export { connect } from './connect.ts';
export { ClientError, type ClientErrorCode, ToolError } from './errors.ts';
export { login, logout } from './login.ts';
export {
  type ConnectAllOptions,
  connectAll,
  type MultiServerConnection,
} from './multi-server/connect-all.ts';
export {
  blockCount,
  contentOfType,
  contentTypes,
  type ErrorRule,
  errorMessage,
  isError,
  text,
  textLines,
  texts,
} from './results.ts';
export {
  callLines,
  callText,
  callTexts,
  hasTool,
  toolCount,
  toolDescriptions,
  toolNames,
  toolSchema,
} from './tool-helpers.ts';
export type { ToolTypes } from './tool-types.ts';
export type {
  CallOptions,
  ChangeEvent,
  CommandEntry,
  Connection,
  ConnectOptions,
  InProcessServer,
  InputRequestHandler,
  LogMessage,
  OAuthOptions,
  Target,
  UrlEntry,
} from './types.ts';
