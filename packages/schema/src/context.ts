import type {
  AuthInfo,
  ClientCapabilities,
  ElicitParams,
  ElicitResult,
  JsonObject,
  LogLevel,
  RequestId,
  Root,
  SampleParams,
  SampleResult,
} from '@mcpkit/wire';
import type { Params } from './spec.ts';

/** The options of `elicit`, `sample` and `roots`. */
export interface InputRequestOptions {
  /**
   * Identifies the input request, so that its response is found when a `replayable` tool runs again.
   * Default: a hash of the request. Set it if the request's text differs between runs.
   */
  key?: string;
}

/**
 * The type of `context.state`. Declare its keys by module augmentation.
 *
 * @example declare module '@mcpkit/server' { interface ContextState { tenantId?: string } }
 */
export interface ContextState {
  [key: string]: unknown;
}

/** The second argument of a tool's `run`. `elicit`, `sample` and `roots` wait for the client on every revision. */
export interface ToolContext {
  /** Aborts when the call is cancelled or times out, or when its client disconnects. */
  readonly signal: AbortSignal;
  /** The authenticated caller, on a transport that has authorization. */
  readonly auth: AuthInfo | undefined;
  /** The JSON-RPC id of the request. */
  readonly requestId: RequestId;
  /** The request's `_meta`; an empty object if it has none. */
  readonly meta: Readonly<JsonObject>;
  /** The capabilities that the client declared, including its `extensions`. */
  readonly clientCapabilities: ClientCapabilities;
  /** An object that starts empty for each request, and that its middleware, handler and tool share. */
  readonly state: ContextState;
  /** Reports progress, if the client requested it. A value that does not increase is dropped. */
  progress(progress: number, total?: number, message?: string): void;
  /** Sends the client a log message. The default level is `info`. */
  log(data: unknown): void;
  log(level: LogLevel, data: unknown): void;
  /** Requests flat `fields` from the user; without `fields`, a confirmation. */
  elicit(message: string, fields?: Params, options?: InputRequestOptions): Promise<ElicitResult>;
  elicit(params: ElicitParams, options?: InputRequestOptions): Promise<ElicitResult>;
  /** Requests a completion from the client's model. */
  sample(prompt: string | SampleParams, options?: InputRequestOptions): Promise<SampleResult>;
  /** Requests the directories that the client has open. */
  roots(options?: InputRequestOptions): Promise<Root[]>;
}
