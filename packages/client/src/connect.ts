import { raceWithSignal } from '@mcpkit/platform/async';
import { ErrorCode, type JsonObject, RpcError, type Tool } from '@mcpkit/wire';
import { assertKnownOptions, isObject } from '@mcpkit/wire/internal';
import { SessionLostError } from './errors.ts';
import { assertConnectOptions, CALL_OPTIONS, guardCallback, resolveSettings } from './options.ts';
import type { RequestSender } from './protocol/session.ts';
import { SessionManager } from './protocol/session-manager.ts';
import { createToolFilter } from './tool-filter.ts';
import type { InferToolTypes } from './tool-types.ts';
import { createTransportFactory } from './transports/transport-factory.ts';
import type { CallOptions, ChangeEvent, Connection, ConnectOptions, Target } from './types.ts';

/**
 * Connects to a server, in the newest revision that both sides support. The caller closes the connection.
 *
 * With `connect<typeof tools>(...)`, a wrong name or argument in a call is a compile error.
 *
 * @example
 * const calc = await connect('node calc.mjs');
 */
export function connect(target: Target, options?: ConnectOptions): Promise<Connection>;
export function connect<Tools>(
  target: Target,
  options?: ConnectOptions,
): Promise<Connection<InferToolTypes<Tools>>>;
export async function connect(target: Target, options: ConnectOptions = {}): Promise<Connection> {
  assertConnectOptions('connect', options);
  options.signal?.throwIfAborted();
  const settings = resolveSettings(options);
  const isToolAllowed = createToolFilter(target);
  const { on, emit } = createChangeEmitter(settings.onWarning);
  const factory = createTransportFactory(target, settings);
  const sessions = new SessionManager(factory instanceof Promise ? await factory : factory, settings, emit);
  try {
    await raceWithSignal(Promise.resolve(sessions.getOpenSession()), options.signal);
  } catch (error) {
    void sessions.close();
    throw error;
  }

  async function runRequest<T>(
    operation: string,
    options: CallOptions | undefined,
    send: RequestSender<T>,
  ): Promise<T> {
    assertKnownOptions(operation, options, CALL_OPTIONS);
    for (let isRetry = false; ; isRetry = true) {
      options?.signal?.throwIfAborted();
      let session = sessions.getOpenSession();
      if (session instanceof Promise) session = await raceWithSignal(session, options?.signal);
      try {
        return await session.runRequest(operation, send, options ?? {});
      } catch (error) {
        // Only this error proves that the request did not run.
        if (isRetry || !(error instanceof SessionLostError)) throw error;
      }
    }
  }
  const close = () => sessions.close();

  return {
    get client() {
      return sessions.latestSession.client;
    },
    get serverInfo() {
      return sessions.latestSession.server.serverInfo;
    },
    get revision() {
      return sessions.latestSession.server.revision;
    },
    get instructions() {
      return sessions.latestSession.server.instructions;
    },
    get capabilities() {
      return sessions.latestSession.server.capabilities;
    },
    request: <Result>(method: string, params?: JsonObject, options?: CallOptions) =>
      runRequest(method, options, (session, meta, sdkOptions) => {
        if (typeof method !== 'string' || !isObject(params ?? {}))
          throw new TypeError('request(method, params): method must be a string, and params an object');
        if (method === 'tools/call' && !isToolAllowed(String(params?.name)))
          throw createExcludedToolError(params?.name);
        return session.sendPassthrough(method, addMeta(params, meta), sdkOptions);
      }) as Promise<Result>,
    listTools: (options) =>
      runRequest('tools/list', options, async (session, _meta, sdkOptions) => {
        const { tools } = await session.client.listTools({ _meta }, sdkOptions);
        return tools
          .filter(({ name }) => isToolAllowed(name))
          .map((tool) => session.getOriginalTool(tool as Tool));
      }),
    callTool: (name, args = {}, options) =>
      isToolAllowed(name)
        ? runRequest(`the call to ${name}`, options, (session, _meta, sdkOptions) =>
            session.callTool({ name, arguments: args, _meta }, sdkOptions),
          )
        : Promise.reject(createExcludedToolError(name)),
    listResources: (options) =>
      runRequest('resources/list', options, ({ client }, _meta, sdkOptions) =>
        client.listResources({ _meta }, sdkOptions).then((result) => result.resources),
      ),
    listResourceTemplates: (options) =>
      runRequest('resources/templates/list', options, ({ client }, _meta, sdkOptions) =>
        client.listResourceTemplates({ _meta }, sdkOptions).then((result) => result.resourceTemplates),
      ),
    readResource: (uri, options) =>
      runRequest('resources/read', options, ({ client }, _meta, sdkOptions) =>
        client.readResource({ uri, _meta }, sdkOptions),
      ),
    listPrompts: (options) =>
      runRequest('prompts/list', options, ({ client }, _meta, sdkOptions) =>
        client.listPrompts({ _meta }, sdkOptions).then((result) => result.prompts),
      ),
    getPrompt: (name, args = {}, options) =>
      runRequest('prompts/get', options, ({ client }, _meta, sdkOptions) =>
        client.getPrompt({ name, arguments: args, _meta }, sdkOptions),
      ),
    complete: (params, options) =>
      runRequest('completion/complete', options, ({ client }, meta, sdkOptions) =>
        client.complete(addMeta(params, meta), sdkOptions),
      ),
    ping: (options) =>
      runRequest('ping', options, async (session, _meta, sdkOptions) => {
        // The stateless revision has no ping, but requires `server/discover`.
        const method = session.client.getProtocolEra() === 'modern' ? 'server/discover' : 'ping';
        await session.sendPassthrough(method, { _meta }, sdkOptions);
      }),
    on,
    close,
    [Symbol.asyncDispose]: close,
  };
}

function addMeta<Params extends JsonObject | undefined>(
  params: Params,
  meta: JsonObject | undefined,
): Params {
  return meta ? { ...params, _meta: { ...(params?._meta as object), ...meta } } : params;
}

function createExcludedToolError(name: unknown): RpcError {
  const message = `The tool ${name} is excluded by includeTools or excludeTools in the server's entry.`;
  return new RpcError(ErrorCode.InvalidParams, message);
}

/** The change listeners of a connection. An exception in one becomes a warning. */
export function createChangeEmitter(warn: (message: string) => void) {
  const subscriptions = new Set<{ event: ChangeEvent; listener(): void }>();
  return {
    on(event: ChangeEvent, listener: () => void): () => void {
      const subscription = { event, listener: guardCallback(`A ${event} listener`, listener, warn) };
      subscriptions.add(subscription);
      return () => void subscriptions.delete(subscription);
    },
    emit(event: ChangeEvent): void {
      for (const subscription of [...subscriptions])
        if (subscription.event === event) subscription.listener();
    },
  };
}
