export { type FetchHandler, fetchHandler } from './http/adapters/fetch.ts';
export { type NodeHandler, nodeHandler } from './http/adapters/node.ts';
export type { JwtOptions } from './http/auth/jwt.ts';
export type { AuthOption, TokenVerifier } from './http/auth/verifier.ts';
export type { HandlerOptions } from './http/options.ts';
export { type HttpOptions, type HttpServer, serveHttp } from './http/serve-http.ts';
export { type FieldChanges, type Fields, memoryState, type SharedState } from './shared-state.ts';
