import type { ToolContext } from '@mcpkit/schema';
import type {
  AuthInfo,
  ClientCapabilities,
  Implementation,
  JsonObject,
  LogLevel,
  RequestId,
  Revision,
  ServerCapabilities,
} from '@mcpkit/wire';
import type { Replica } from '../input-requests/request-state.ts';
import type { MaybePromise } from '../maybe-promise.ts';

/** The context of middleware and method handlers: a tool's context, and the message itself. */
export interface RequestContext extends Omit<ToolContext, 'requestId'> {
  /** `undefined` for a notification. */
  readonly requestId: RequestId | undefined;
  readonly method: string;
  readonly params: JsonObject;
  readonly revision: Revision;
  /** The name and version that the client declared. They are not verified. */
  readonly clientInfo: Implementation | undefined;
  /** On 2026-07-28, whether the call has responded `input_required` and waits for the client's retry. */
  readonly isSuspended: boolean;
  /** Sends a notification that relates to this request. Does nothing once the request has its response. */
  notify(method: string, params?: JsonObject): void;
}

/** Runs around every request, in both eras. It returns the result of `next()` or its own, or throws an `RpcError`. */
export type Middleware = (
  context: RequestContext,
  next: () => MaybePromise<JsonObject>,
) => MaybePromise<JsonObject>;

/** Returns the result of a method (`undefined` is sent as `{}`), or throws an `RpcError`. */
// biome-ignore lint/suspicious/noConfusingVoidType: the handler of a notification has no return statement.
export type MethodHandler = (params: JsonObject, context: RequestContext) => MaybePromise<object | void>;

/** Everything that the server knows about one method. The built-in methods are defined in the same way. */
export interface MethodDefinition {
  handler: MethodHandler;
  /** Default: `'notification'` if the name contains `notifications/`, otherwise `'request'`; both for `'*'`. */
  type?: 'request' | 'notification';
  /** Limits requests to the revisions that use `initialize`, or to 2026-07-28. Default: both eras. */
  era?: 'handshake' | 'stateless';
  /** Runs synchronously before middleware. What it throws is sent as error -32602, unless it is an `RpcError`. */
  validateParams?(params: JsonObject): void;
  /** Merged into the server's capabilities. A function is called whenever they are needed. */
  capabilities?: ServerCapabilities | (() => ServerCapabilities | undefined);
  /** A key that every complete result must have. */
  resultKey?: string;
  /** Converts a complete result for a handshake-era `revision`. */
  downgrade?(result: JsonObject, revision: Revision): JsonObject;
  /** Converts a failure of the handler to a result. When it returns `undefined`, a JSON-RPC error is sent. */
  toErrorResult?(error: unknown, revision: Revision): JsonObject | undefined;
  /** On 2026-07-28, gives complete results the defaults `ttlMs: 0` and `cacheScope: 'private'`. */
  isCacheable?: boolean;
  /** The request stays open like a subscription, so it does not count toward `maxConcurrentRequests`. */
  isLongLived?: boolean;
  /** On 2026-07-28, allows `elicit`, `sample` and `roots`. The server then owns the parameter `requestState`. */
  allowsInputRequests?: boolean;
  /** Whether a suspended call that was lost may run again from the start. Default: never. */
  isReplayable?(params: JsonObject): boolean;
}

/** A transport's side of one incoming message. Outgoing messages are JSON text. */
export interface Exchange {
  readonly auth?: AuthInfo | undefined;
  /** Set by a transport that has already determined that the message is of the stateless revision. */
  readonly isStateless?: boolean;
  /** The HTTP replica that runs the request, to which a retry must be relayed. */
  readonly replica?: Replica;
  /** True while the client has too much unread output to be sent progress and log messages. */
  readonly isCongested?: boolean;
  /** Sends a notification or request that relates to the request `id`. */
  send(json: string, id: RequestId): void;
  /** Called once. `json` is absent when no response is due: the message was not a request, or it was cancelled. */
  reply(json?: string, errorCode?: number): void;
}

/** Discards all output. */
export const NULL_EXCHANGE: Exchange = { send() {}, reply() {} };

/** What a client has declared, in its session or in one stateless request. It is JSON, so that it can be stored. */
export interface ClientState {
  revision: Revision;
  capabilities: ClientCapabilities;
  info?: Implementation | undefined;
  logLevel?: LogLevel | undefined;
  subscriptions?: string[];
}

/** The server's identity, limits and error reporter. */
export interface ServerSettings {
  readonly serverInfo: Implementation;
  readonly maxMessageBytes: number;
  readonly maxDepth: number;
  readonly maxConcurrentRequests: number;
  /** Logs `error`, and passes it to `onError` unless it is a `Refusal` or an `RpcError`. Never throws. */
  reportError(error: unknown, source: string): void;
}
