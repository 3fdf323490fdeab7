export {
  type ContextState,
  jsonSchema,
  Refusal,
  type ToolContext,
  type ToolSpec,
  tool,
} from '@mcpkit/schema';
export { type AuthInfo, ErrorCode, RpcError } from '@mcpkit/wire';
export { createServer, type Server, type ServerOptions } from './create-server.ts';
export type { Completer } from './definitions/common-options.ts';
export { type PromptOptions, type PromptSpec, prompt } from './definitions/prompt.ts';
export { type ResourceOptions, type ResourceSpec, resource } from './definitions/resource.ts';
export { audit, checked, wrap, wrapAll, wrapAllChecked } from './definitions/wrap.ts';
export type { Methods } from './dispatch/method-registry.ts';
export type { MethodDefinition, MethodHandler, Middleware, RequestContext } from './dispatch/types.ts';
export type { Extension } from './extensions/extension.ts';
export { log, logPath, logTo } from './log.ts';
export type { HandlerContext, ServerBehaviour } from './methods/handlers.ts';
export { validateProtocolVersion } from './methods/lifecycle.ts';
export { type ProcessOptions, type ServeOptions, serve } from './serve.ts';
