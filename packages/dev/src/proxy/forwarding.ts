// The parts of a forwarding server that `createProxy` and `watchServer` share.
import { type CallOptions, ClientError, type MultiServerConnection } from '@mcpkit/client';
import {
  type Middleware,
  Refusal,
  type RequestContext,
  type Server,
  type ServerBehaviour,
} from '@mcpkit/server';
import { ErrorCode, type JsonObject, RpcError, type ServerCapabilities } from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';

export const LIST_NAMES = ['tools', 'resources', 'prompts'] as const;

/** Calls `send` with the upstream connection, and any `_meta`, for the downstream request `context`. */
export type UpstreamRunner = <T>(
  context: RequestContext,
  send: (upstream: MultiServerConnection, meta?: JsonObject) => Promise<T>,
) => Promise<T>;

/** The message of `error` without a child process's stderr, which can contain secrets. */
export function getErrorSummary(error: unknown): string {
  return ClientError.is(error) ? error.summary : getErrorMessage(error);
}

/** Handlers that forward each request upstream, with its progress and cancellation. `only` limits them to those tools. */
export function createForwardingHandlers(
  runUpstream: UpstreamRunner,
  only?: readonly string[],
): ServerBehaviour {
  function createHandler<Params, Result>(
    send: (upstream: MultiServerConnection, options: CallOptions, params: Params) => Promise<Result>,
  ) {
    return (_id: unknown, params: Params, context: RequestContext): Promise<Result> => {
      const options: CallOptions = {
        signal: context.signal,
        onProgress: ({ progress, total, message }) => context.progress(progress, total, message),
      };
      return runUpstream(context, (upstream, meta) => send(upstream, { ...options, meta }, params)).catch(
        (error) => {
          // An unreachable upstream server is not an internal error of the proxy.
          throw RpcError.is(error) ? error : new Refusal(getErrorSummary(error));
        },
      );
    };
  }

  const isAllowed = ({ name }: { name: string }) => !only || only.includes(name);
  const callTool = createHandler((upstream, options, params: { name: string; arguments?: JsonObject }) =>
    upstream.callTool(params.name, params.arguments ?? {}, options),
  );
  const toolHandlers: ServerBehaviour = {
    handleListTools: createHandler(async (upstream, options) => ({
      tools: (await upstream.listTools(options)).filter(isAllowed),
    })),
    handleCallTool: (id, params, context) =>
      isAllowed(params) ? callTool(id, params, context) : context.next(),
  };
  if (only) return toolHandlers;
  return {
    ...toolHandlers,
    handleListResources: createHandler(async (upstream, options) => ({
      resources: await upstream.listResources(options),
    })),
    handleListResourceTemplates: createHandler(async (upstream, options) => ({
      resourceTemplates: await upstream.listResourceTemplates(options),
    })),
    handleReadResource: createHandler((upstream, options, { uri }) => upstream.readResource(uri, options)),
    handleListPrompts: createHandler(async (upstream, options) => ({
      prompts: await upstream.listPrompts(options),
    })),
    handleGetPrompt: createHandler((upstream, options, params) =>
      upstream.getPrompt(params.name, params.arguments, options),
    ),
    handleComplete: createHandler((upstream, options, { ref, argument, context }) =>
      upstream.complete({ ref, argument, context }, options),
    ),
    handleSubscribe() {
      const message = 'The proxy does not forward subscriptions: read the resource again instead';
      throw new RpcError(ErrorCode.MethodNotFound, message);
    },
  };
}

/**
 * Limits a proxy's capabilities to those that it serves. It relays neither log messages nor resource subscriptions,
 * and declares a list or completions only if an upstream server does. Without `hasFixedLists`, every list is declared.
 */
export function createCapabilityFilter(
  getUpstream: () => MultiServerConnection | undefined,
  { hasFixedLists }: { hasFixedLists: boolean },
): Middleware {
  function filterCapabilities(local: ServerCapabilities): ServerCapabilities {
    const remote = getUpstream()?.servers.map(({ connection }) => connection?.capabilities) ?? [];
    // The capabilities of a disconnected server are unknown, so it may have any list.
    const lists = LIST_NAMES.filter(
      (list) => local[list] && (!hasFixedLists || remote.some((declared) => !declared || declared[list])),
    );
    return {
      ...Object.fromEntries(lists.map((list) => [list, { listChanged: true }])),
      ...(local.completions && remote.some((declared) => declared?.completions) && { completions: {} }),
    };
  }

  return ({ method }, next) => {
    if (method !== 'initialize' && method !== 'server/discover') return next();
    return Promise.resolve(next()).then((result) => ({
      ...result,
      capabilities: filterCapabilities(result.capabilities ?? {}),
    }));
  };
}

/** A proxy for a single server takes that server's name, version and instructions. */
export function getServerIdentity({ servers }: MultiServerConnection) {
  const [firstServer] = servers;
  if (servers.length === 1 && firstServer?.connection) {
    const { serverInfo, instructions } = firstServer.connection;
    return { name: serverInfo.name || firstServer.name, version: serverInfo.version, instructions };
  }
  const sections = servers.flatMap(({ name, connection }) =>
    connection?.instructions ? `${name}: ${connection.instructions}` : [],
  );
  return { name: 'mcpkit-proxy', instructions: sections.join('\n\n') || undefined };
}

export function relayListChanges(upstream: MultiServerConnection, server: Server): void {
  for (const list of LIST_NAMES) upstream.on(`${list}Changed`, () => server.listChanged(list));
}
