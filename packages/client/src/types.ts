import type {
  CallToolResult,
  ClientCapabilities,
  CompleteParams,
  CompleteResult,
  ElicitParams,
  ElicitResult,
  GetPromptResult,
  Implementation,
  JsonObject,
  LogLevel,
  Progress,
  Prompt,
  ReadResourceResult,
  Resource,
  ResourceTemplate,
  Revision,
  Root,
  SampleParams,
  SampleResult,
  ServerCapabilities,
  Tool,
  Transport,
} from '@mcpkit/wire';
import type { Client } from '@modelcontextprotocol/client';
import type { CallParameters, ToolOutput, ToolTypes } from './tool-types.ts';

/** Which of a server's tools are listed and may be called. Each item is a name, or a glob with `*` and `?`. */
export interface ToolFilters {
  /** Default: every tool. */
  includeTools?: readonly string[];
  /** Takes precedence over `includeTools`. */
  excludeTools?: readonly string[];
}

/** A server to spawn. Its environment is `env` and basic variables such as `PATH`. */
export interface CommandEntry extends ToolFilters {
  command: string;
  args?: readonly string[];
  env?: Readonly<Record<string, string>>;
  cwd?: string;
}

/** How the client obtains OAuth tokens. */
export interface OAuthOptions {
  /** The id of a pre-registered client. Default: dynamic registration. */
  clientId?: string;
  clientSecret?: string;
  /** Space-separated. Default: the scopes that the server requests. */
  scope?: string;
  /** `client_credentials` needs no user. Default: `authorization_code`. */
  grant?: 'authorization_code' | 'client_credentials';
  /** The port of the loopback redirect URI. Default: any free port. */
  callbackPort?: number;
  /** Opens the authorization URL, which is always http(s). Without it, `connect` never starts a login. */
  openUrl?(url: string): unknown;
  /** The https URL of a client ID metadata document, used as the client id if the provider supports that. */
  clientMetadataUrl?: string;
  /** Default: `mcpkit/tokens.json` in `$XDG_CONFIG_HOME`, or in `~/.config`. */
  tokenFile?: string;
}

/** A server over HTTP. */
export interface UrlEntry extends ToolFilters {
  url: string;
  /** Sent to this URL's origin only. */
  headers?: Readonly<Record<string, string>>;
  /** The transport to try first. Default: Streamable HTTP, then HTTP+SSE. */
  transport?: 'http' | 'sse';
  oauth?: OAuthOptions | false;
}

/** A server in this process, such as one from `createServer`. */
export interface InProcessServer {
  connect(transport: Transport): unknown;
}

/** The server to connect to. A string is a URL, or a command line with an optional `stdio:` prefix. */
export type Target = string | CommandEntry | UrlEntry | InProcessServer;

/** A log message from the server. */
export type LogMessage = { level: LogLevel; logger?: string; data?: unknown };

/** Handles an elicitation or sampling request. `signal` aborts when the request is cancelled. */
export type InputRequestHandler<Params, Result> = (
  params: Params,
  context: { signal: AbortSignal },
) => Result | Promise<Result>;

/** The options of `connect`. An unknown key throws a `TypeError`. */
export interface ConnectOptions {
  /** How long to wait without a response or progress. Default: 30 000; 0 waits forever. */
  timeoutMs?: number;
  /** Aborts connecting. It has no effect on an established connection. */
  signal?: AbortSignal;
  /** The largest message to accept. A larger response fails only its request. Default: 32 MiB. */
  maxMessageBytes?: number;
  /** For a URL: headers that add to and override the entry's. */
  headers?: Readonly<Record<string, string>>;
  /** For a URL: overrides the entry's OAuth options; `false` disables OAuth. Default: use stored tokens. */
  oauth?: OAuthOptions | false;
  /** The name and version that the server receives. Default: mcpkit's. */
  clientInfo?: Implementation;
  /** Capabilities to declare. An entry replaces the one that `elicit`, `sample` or `roots` implies. */
  capabilities?: ClientCapabilities & JsonObject;
  /** Receives warnings, such as for non-protocol output, with control characters escaped. Default: print on stderr. */
  onWarning?(message: string): void;
  /** Receives the child's stderr, unfiltered. Without it, only `ClientError.stderr` has the last part. */
  onStderr?(text: string): void;
  /** Receives each incoming and outgoing line, unfiltered. */
  onWire?(direction: 'in' | 'out', text: string): void;
  /** Receives the server's log messages, of every level. */
  onLog?(message: LogMessage): void;
  /** Handles elicitation requests. The time it takes does not count towards a timeout. */
  elicit?: InputRequestHandler<ElicitParams, ElicitResult>;
  /** Handles sampling requests. The time it takes does not count towards a timeout. */
  sample?: InputRequestHandler<SampleParams, SampleResult>;
  /** Returns the directories that the server may work in. */
  roots?(): Root[] | Promise<Root[]>;
}

/** The last argument of every request method. An unknown key throws a `TypeError`. */
export interface CallOptions {
  /** Cancels the request on the server, and rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Default: the connection's. */
  timeoutMs?: number;
  /** Receives the server's progress notifications for this request. */
  onProgress?(progress: Progress): void;
  /** Entries for the request's `_meta`. A request that has them is never served from the cache. */
  meta?: JsonObject | undefined;
}

/** The event for a list that may have changed. */
export type ChangeEvent = 'toolsChanged' | 'resourcesChanged' | 'promptsChanged';

/**
 * A connection to a server. If the server exits, the next request restarts it; a request that may have run is never
 * sent again. List methods fetch every page, and return `[]` if the server lacks the capability.
 */
export interface Connection<Tools = ToolTypes> extends AsyncDisposable {
  /** Carries `Tools` for type inference. Never set. */
  readonly '~tools'?: Tools;
  /** Its `name` is `unknown` if the server sends none. */
  readonly serverInfo: Implementation;
  readonly revision: Revision;
  readonly instructions: string | undefined;
  readonly capabilities: ServerCapabilities;
  /** The official SDK's client, for the rest of the protocol. A restart replaces it. */
  readonly client: Client;
  /**
   * Sends any method, and resolves to the server's result unchanged and unvalidated. It fetches one page only, and adds
   * no `Mcp-Param-*` headers. Rejects with an `RpcError` for an error response.
   */
  request<Result = JsonObject>(method: string, params?: JsonObject, options?: CallOptions): Promise<Result>;
  listTools(options?: CallOptions): Promise<Tool[]>;
  /** A tool that fails resolves to a result with `isError`; it does not reject. */
  callTool<Name extends keyof Tools & string>(
    name: Name,
    ...rest: CallParameters<Tools[Name], CallOptions>
  ): Promise<CallToolResult & { structuredContent?: ToolOutput<Tools[Name]> }>;
  listResources(options?: CallOptions): Promise<Resource[]>;
  listResourceTemplates(options?: CallOptions): Promise<ResourceTemplate[]>;
  readResource(uri: string, options?: CallOptions): Promise<ReadResourceResult>;
  listPrompts(options?: CallOptions): Promise<Prompt[]>;
  getPrompt(name: string, args?: Record<string, string>, options?: CallOptions): Promise<GetPromptResult>;
  complete(params: CompleteParams, options?: CallOptions): Promise<CompleteResult>;
  /** Resolves once the server responds, in any revision. */
  ping(options?: CallOptions): Promise<void>;
  /** Calls `listener` when a list may have changed, as after a restart. Returns a function that removes it. */
  on(event: ChangeEvent, listener: () => void): () => void;
  /** Rejects the requests in flight, and resolves once the server's processes have exited. `await using` calls it. */
  close(): Promise<void>;
}
