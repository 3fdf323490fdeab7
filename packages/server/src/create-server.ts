import { type ToolSpec, toToolList, validateAll } from '@mcpkit/schema';
import { assertField } from '@mcpkit/schema/internal';
import { type Icon, MAX_JSON_DEPTH, MAX_MESSAGE_BYTES, type Tool, type Transport } from '@mcpkit/wire';
import { assertKnownOptions, getErrorMessage, type OptionNames } from '@mcpkit/wire/internal';
import { describePrompt, type PromptSpec, validatePrompt } from './definitions/prompt.ts';
import { describeResource, isTemplate, type ResourceSpec, validateResource } from './definitions/resource.ts';
import { SpecRegistry } from './definitions/spec-registry.ts';
import { ChangeEmitter, LIST_NAMES, type ListName } from './dispatch/changes.ts';
import { type Core, createPipeline } from './dispatch/core.ts';
import { MethodRegistry, type Methods } from './dispatch/method-registry.ts';
import type { Middleware, ServerSettings } from './dispatch/types.ts';
import { isRefusal, isRpcError, printError } from './errors.ts';
import { type Extension, validateExtensions, validateMiddleware } from './extensions/extension.ts';
import { log } from './log.ts';
import type { ServerState } from './methods/common.ts';
import { defineCompletionMethods } from './methods/completion.ts';
import { HandlerOverrides, type ServerBehaviour } from './methods/handlers.ts';
import { defineLifecycleMethods } from './methods/lifecycle.ts';
import { definePromptMethods } from './methods/prompts.ts';
import { defineResourceMethods } from './methods/resources.ts';
import { defineSubscriptionMethods } from './methods/subscriptions.ts';
import { defineToolMethods } from './methods/tools.ts';
import { connectTransport } from './transports/sdk-transport.ts';

/** The options of `createServer`. */
export interface ServerOptions {
  name: string;
  /** Default: `0.0.0`. */
  version?: string;
  title?: string;
  icons?: Icon[];
  /** Guidance for a model on how to use the server. */
  instructions?: string;
  /** An empty array declares the capability for tools that are added later. So it does for resources and prompts. */
  tools?: readonly ToolSpec[];
  resources?: readonly ResourceSpec[];
  prompts?: readonly PromptSpec[];
  /** Replacements for the default handlers of built-in methods. */
  handlers?: ServerBehaviour;
  /** Custom requests and notifications. They run through middleware. */
  methods?: Methods;
  extensions?: readonly Extension[];
  /** The first is outermost. */
  middleware?: readonly Middleware[];
  /** The number of entries in a page of a list. Default: 1,000, since some hosts read only the first page. */
  pageSize?: number;
  /** The size limit of an incoming or outgoing message. Default: 32 MiB. */
  maxMessageBytes?: number;
  /** The nesting limit of an incoming message. Default: 128. */
  maxDepth?: number;
  /** On stdio, how many requests run at once; further ones wait. It bounds a client's unread responses. Default: 100. */
  maxConcurrentRequests?: number;
  /** Receives what a tool or handler threw, unless it is a `Refusal` or an `RpcError`. Default: print it on stderr. */
  onError?(error: unknown, source: string): void;
}

/** The names that `createServer` accepts, for a function that takes its options among others. */
export const SERVER_OPTIONS: OptionNames<ServerOptions> = {
  name: true,
  version: true,
  title: true,
  icons: true,
  instructions: true,
  tools: true,
  resources: true,
  prompts: true,
  handlers: true,
  methods: true,
  extensions: true,
  middleware: true,
  pageSize: true,
  maxMessageBytes: true,
  maxDepth: true,
  maxConcurrentRequests: true,
  onError: true,
};

/** A server. Its `add` and `remove` functions notify the connected clients; a `remove` returns whether the entry existed. */
export interface Server {
  addTool(spec: ToolSpec): void;
  removeTool(name: string): boolean;
  addResource(spec: ResourceSpec): void;
  removeResource(uri: string): boolean;
  addPrompt(spec: PromptSpec): void;
  removePrompt(name: string): boolean;
  /** Notifies clients that a list has changed, for a list that a handler creates. */
  listChanged(list: ListName): void;
  /** Notifies the clients that subscribed to `uri`. */
  resourceUpdated(uri: string): void;
  /** Serves one client on a transport of the official SDK, until that closes. Any number can be connected. */
  connect(transport: Transport): Promise<void>;
  /** For mcpkit's transports; not a stable interface. */
  readonly core: Core;
}

const METHOD_GROUPS = [
  defineToolMethods,
  defineResourceMethods,
  definePromptMethods,
  defineCompletionMethods,
  defineSubscriptionMethods,
  defineLifecycleMethods,
];

/** Creates a server with no transport and no global effects. Throws a `TypeError` for an invalid option or definition. */
export function createServer(options: ServerOptions): Server {
  validateOptions(options);
  const { extensions = [], middleware = [], instructions, pageSize = 1000 } = options;
  const methods = new MethodRegistry();
  const extensionSettings = Object.fromEntries(extensions.map(({ id, settings = {} }) => [id, settings]));
  const state: ServerState = {
    tools: new SpecRegistry('tool', (spec) => toToolList([spec])[0] as Tool),
    resources: new SpecRegistry('resource', describeResource),
    templates: new SpecRegistry('resource', describeResource),
    prompts: new SpecRegistry('prompt', describePrompt),
    declaredLists: LIST_NAMES.filter((list) => options[list]),
    handlers: new HandlerOverrides(options.handlers),
    changes: new ChangeEmitter(),
    pageSize,
    instructions,
    getCapabilities: () =>
      methods.getCapabilities(extensions.length > 0 ? { extensions: extensionSettings } : {}),
  };
  const { tools, resources, templates, prompts, handlers, changes, getCapabilities } = state;
  for (const defineMethods of METHOD_GROUPS) methods.register('the server', defineMethods(state));
  handlers.assertKnownNames();
  methods.register('options.methods', options.methods);
  for (const extension of extensions) methods.register(`extension "${extension.id}"`, extension.methods);

  const core: Core = Object.freeze({
    ...createSettings(options),
    methods,
    changes,
    handle: createPipeline([...middleware, ...extensions.flatMap((extension) => extension.middleware ?? [])]),
    getCapabilities,
    getInputSchema: (name: string) => tools.getDescriptor(name)?.inputSchema,
    listToolNames: () =>
      handlers.has('handleListTools') ? undefined : tools.getAll().map(({ name }) => name),
  });
  const notifyIfChanged = (list: ListName, hasChanged: boolean) => {
    if (hasChanged) changes.emit({ list });
    return hasChanged;
  };
  const server: Server = {
    core,
    addTool(spec) {
      validateAll([spec]);
      tools.add(spec.name, spec);
      changes.emit({ list: 'tools' });
    },
    addResource(spec) {
      validateResource(spec);
      (isTemplate(spec) ? templates : resources).add(spec.uri, spec);
      changes.emit({ list: 'resources' });
    },
    addPrompt(spec) {
      validatePrompt(spec);
      prompts.add(spec.name, spec);
      changes.emit({ list: 'prompts' });
    },
    removeTool: (name) => notifyIfChanged('tools', tools.remove(name)),
    removeResource: (uri) => notifyIfChanged('resources', resources.remove(uri) || templates.remove(uri)),
    removePrompt: (name) => notifyIfChanged('prompts', prompts.remove(name)),
    listChanged: (list) => changes.emit({ list }),
    resourceUpdated: (uri) => changes.emit({ uri }),
    connect: (transport) => connectTransport(core, transport),
  };
  options.tools?.forEach(server.addTool);
  options.resources?.forEach(server.addResource);
  options.prompts?.forEach(server.addPrompt);
  return server;
}

function validateOptions(options: ServerOptions): void {
  assertKnownOptions('createServer', options, SERVER_OPTIONS);
  const { name, middleware, extensions } = options;
  assertField(typeof name === 'string' && name !== '', "a server's name", 'a non-empty string', name);
  for (const field of [...LIST_NAMES, 'extensions'] as const)
    assertField(Array.isArray(options[field] ?? []), field, 'an array', options[field]);
  for (const field of ['pageSize', 'maxMessageBytes', 'maxDepth', 'maxConcurrentRequests'] as const) {
    const { [field]: value = 1 } = options;
    assertField(value >= 1, field, 'a positive number', value);
  }
  validateMiddleware('middleware', middleware);
  validateExtensions(extensions ?? []);
}

function createSettings(options: ServerOptions): ServerSettings {
  const { name, version = '0.0.0', title, icons } = options;
  return {
    serverInfo: { name, version, title, icons },
    maxMessageBytes: options.maxMessageBytes ?? MAX_MESSAGE_BYTES,
    maxDepth: options.maxDepth ?? MAX_JSON_DEPTH,
    maxConcurrentRequests: options.maxConcurrentRequests ?? 100,
    reportError(error, source) {
      log(`${source} failed: ${getErrorMessage(error)}`);
      try {
        if (!isRefusal(error) && !isRpcError(error)) (options.onError ?? printError)(error, source);
      } catch {
        // An `onError` that throws must not prevent the response.
      }
    },
  };
}
