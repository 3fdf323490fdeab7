// The protocol types that mcpkit's API exposes. Type tests check them against the official SDK's.
import type { JsonObject } from './json.ts';

type Meta = { _meta?: JsonObject };

/** The author or audience of a message. */
export type Role = 'user' | 'assistant';
/** An image that a host may display. */
export type Icon = { src: string; mimeType?: string; sizes?: string[]; theme?: 'light' | 'dark' };
/** The name and version of a client or server. */
export type Implementation = { name: string; version: string; title?: string; icons?: Icon[] };
/** Hints on how a client should use content. */
export type Annotations = { audience?: Role[]; priority?: number; lastModified?: string };

type Named = Meta & { name: string; title?: string; description?: string; icons?: Icon[] };
/** The settings of each supported extension, by its identifier. */
type Extensions = Record<string, JsonObject>;
type Block = Meta & { annotations?: Annotations };

/** A content block of text. */
export type TextContent = Block & { type: 'text'; text: string };
/** An image, with `data` in Base64. */
export type ImageContent = Block & { type: 'image'; data: string; mimeType: string };
/** Audio, with `data` in Base64. */
export type AudioContent = Block & { type: 'audio'; data: string; mimeType: string };
/** A content block that refers to a resource. */
export type ResourceLink = Resource & { type: 'resource_link' };
/** A content block that contains a resource. */
export type EmbeddedResource = Block & { type: 'resource'; resource: ResourceContents };
/** One item of a tool result or a prompt message. */
export type ContentBlock = TextContent | ImageContent | AudioContent | ResourceLink | EmbeddedResource;

/** A JSON Schema. The keywords that mcpkit reads are typed; any other is allowed. */
export type JsonSchema = {
  type?: string | readonly string[];
  description?: string;
  properties?: Record<string, JsonSchema | boolean>;
  required?: readonly string[];
  items?: JsonSchema | boolean;
  enum?: readonly unknown[];
  anyOf?: readonly (JsonSchema | boolean)[];
  oneOf?: readonly (JsonSchema | boolean)[];
  allOf?: readonly (JsonSchema | boolean)[];
  [keyword: string]: unknown;
};
/** A JSON Schema whose root is an object. */
export type ObjectSchema = JsonSchema & { type: 'object' };

/** Unverified hints about a tool's behavior. */
export type ToolAnnotations = {
  title?: string;
  readOnlyHint?: boolean;
  destructiveHint?: boolean;
  idempotentHint?: boolean;
  openWorldHint?: boolean;
};
/** An entry of `tools/list`. */
export type Tool = Named & {
  inputSchema: ObjectSchema;
  outputSchema?: JsonSchema;
  annotations?: ToolAnnotations;
};
/** The result of `tools/call`. */
export type CallToolResult = Meta & {
  content: ContentBlock[];
  structuredContent?: unknown;
  isError?: boolean;
};

/** An entry of `resources/list`. */
export type Resource = Named & { uri: string; mimeType?: string; size?: number; annotations?: Annotations };
/** An entry of `resources/templates/list`. */
export type ResourceTemplate = Named & { uriTemplate: string; mimeType?: string; annotations?: Annotations };
/** The text of a resource, or its bytes in Base64. */
export type ResourceContents = Meta & { uri: string; mimeType?: string } & (
    | { text: string }
    | { blob: string }
  );
/** The result of `resources/read`. */
export type ReadResourceResult = Meta & { contents: ResourceContents[] };

/** An argument of a prompt. */
export type PromptArgument = { name: string; description?: string; required?: boolean };
/** An entry of `prompts/list`. */
export type Prompt = Named & { arguments?: PromptArgument[] };
/** One message of a rendered prompt. */
export type PromptMessage = { role: Role; content: ContentBlock };
/** The result of `prompts/get`. */
export type GetPromptResult = Meta & { description?: string; messages: PromptMessage[] };

/** The parameters of `completion/complete`. */
export type CompleteParams = {
  ref: { type: 'ref/prompt'; name: string } | { type: 'ref/resource'; uri: string };
  argument: { name: string; value: string };
  context?: { arguments?: Record<string, string> };
};
/** The result of `completion/complete`. */
export type CompleteResult = Meta & { completion: { values: string[]; total?: number; hasMore?: boolean } };

/** The optional features that a client declares. */
export type ClientCapabilities = {
  roots?: { listChanged?: boolean };
  sampling?: { tools?: object; context?: object };
  elicitation?: { form?: object; url?: object };
  experimental?: Record<string, object>;
  extensions?: Extensions;
};
/** The optional features that a server declares. */
export type ServerCapabilities = {
  tools?: { listChanged?: boolean };
  resources?: { listChanged?: boolean; subscribe?: boolean };
  prompts?: { listChanged?: boolean };
  completions?: object;
  logging?: object;
  experimental?: Record<string, object>;
  extensions?: Extensions;
};
/** The parameters of `initialize`. */
export type InitializeParams = {
  protocolVersion: string;
  capabilities: ClientCapabilities;
  clientInfo: Implementation;
};
/** The result of `initialize`. */
export type InitializeResult = Meta & {
  protocolVersion: string;
  capabilities: ServerCapabilities;
  serverInfo: Implementation;
  instructions?: string;
};

/** The log levels of RFC 5424, least severe first. */
export const LOG_LEVELS = [
  'debug',
  'info',
  'notice',
  'warning',
  'error',
  'critical',
  'alert',
  'emergency',
] as const;
/** The severity of a log message. */
export type LogLevel = (typeof LOG_LEVELS)[number];
/** The payload of `notifications/progress`. */
export type Progress = { progress: number; total?: number; message?: string };

/** The parameters of `elicitation/create`: a form, or a URL for the user to open. */
export type ElicitParams =
  | { mode?: 'form'; message: string; requestedSchema: ObjectSchema }
  | { mode: 'url'; message: string; url: string; elicitationId?: string };
/** The result of `elicitation/create`. Only an accepted form has `content`. */
export type ElicitResult = {
  action: 'accept' | 'decline' | 'cancel';
  content?: Record<string, string | number | boolean | string[]>;
};

/** The content of a sampling message. */
export type SamplingContent = TextContent | ImageContent | AudioContent;
/** The parameters of `sampling/createMessage`. */
export type SampleParams = {
  messages: { role: Role; content: SamplingContent }[];
  maxTokens: number;
  systemPrompt?: string;
  [option: string]: unknown;
};
/** The result of `sampling/createMessage`. */
export type SampleResult = { role: Role; content: SamplingContent; model: string; stopReason?: string };
/** A directory that the client has open. */
export type Root = { uri: string; name?: string };
