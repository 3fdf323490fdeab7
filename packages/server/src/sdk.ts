import type { ToolSpec } from '@mcpkit/schema';
import {
  type ClientCapabilities,
  ErrorCode,
  type JsonObject,
  type JsonRpcMessage,
  type RequestId,
  type Revision,
  type Tool,
  type Transport,
} from '@mcpkit/wire';
import { createServer } from './create-server.ts';
import type { Core } from './dispatch/core.ts';
import { Session } from './dispatch/session.ts';
import { NULL_EXCHANGE } from './dispatch/types.ts';
import { createExchange, markLargeIntegers } from './transports/sdk-transport.ts';

/** The SDK's low-level `Server`, of version 1 or 2. */
interface LowLevelServer {
  registerCapabilities(capabilities: { tools: Record<string, never> }): void;
  connect(transport: Transport): Promise<void>;
  onerror?(error: Error): void;
}

/**
 * Adds tools to an `McpServer` or `Server` of the official SDK, version 1 or 2, besides its own. Call it before `connect`.
 * Their calls go to mcpkit's dispatcher, so they are checked and isolated as under `createServer`.
 */
export function mountTools(
  sdkServer: LowLevelServer | { server: LowLevelServer },
  tools: readonly ToolSpec[],
): void {
  const host = 'server' in sdkServer ? sdkServer.server : sdkServer;
  const reportError = (error: unknown) => host.onerror?.(error as Error);
  const server = createServer({ name: 'mcpkit', tools, pageSize: Infinity, onError: reportError });
  // Stateless results identify their server, and the SDK has no public accessor for that.
  const core = { ...server.core, serverInfo: Reflect.get(host, '_serverInfo') };
  const toolNames = new Set<unknown>(tools.map(({ name }) => name));
  host.registerCapabilities({ tools: {} });
  const connect = host.connect.bind(host);
  // The transport is the only extension point that both SDK versions make public.
  host.connect = (transport) => {
    const start = transport.start.bind(transport);
    transport.start = () => {
      interceptMessages(transport, core, toolNames, reportError);
      return start();
    };
    return connect(transport);
  };
}

function interceptMessages(
  transport: Transport,
  core: Core,
  toolNames: Set<unknown>,
  reportError: (error: Error) => void,
): void {
  const session = new Session(core);
  const { onmessage, onclose } = transport;
  const send = transport.send.bind(transport);
  /** The function to apply to the host's response, by request id. */
  const responseTransforms = new Map<RequestId | undefined, (response: JsonObject) => JsonObject>();

  function mergeToolLists(response: JsonObject, mountedResponse: JsonObject): JsonObject {
    const hostResult = response.result as { tools: Tool[] } | undefined;
    if (!hostResult)
      return (response.error as JsonObject).code === ErrorCode.MethodNotFound ? mountedResponse : response;
    const shadowedTools = hostResult.tools.filter(({ name }) => toolNames.has(name));
    for (const { name } of shadowedTools)
      reportError(new Error(`The mounted tool ${name} hides the server's own: rename one`));
    const tools = [
      ...hostResult.tools.filter((hostTool) => !shadowedTools.includes(hostTool)),
      ...(mountedResponse.result as typeof hostResult).tools,
    ];
    return { ...response, result: { ...hostResult, tools } };
  }

  transport.onmessage = (message, extra) => {
    const { id, method, params = {} } = message as { id?: RequestId; method?: string; params?: JsonObject };
    if (method === 'tools/call' && toolNames.has(params.name)) {
      return session.receive(markLargeIntegers(message), createExchange(transport, extra?.authInfo));
    }
    if (method === undefined && session.outgoingRequests.settle(message)) return;
    if (method === 'notifications/cancelled' || method === 'logging/setLevel')
      session.receive(message, NULL_EXCHANGE);
    if (method === 'tools/list' && params.cursor === undefined) {
      const reply = (json = '') =>
        responseTransforms.set(id, (response) => mergeToolLists(response, JSON.parse(json)));
      session.receive(message, { ...NULL_EXCHANGE, reply });
    }
    if (method === 'initialize') {
      responseTransforms.set(id, (response) => {
        const revision = (response.result as { protocolVersion: Revision } | undefined)?.protocolVersion;
        if (revision)
          session.updateClient({ revision, capabilities: params.capabilities as ClientCapabilities });
        return response;
      });
    }
    onmessage?.(message, extra);
  };
  transport.send = (message, options) => {
    if ('method' in message) return send(message, options);
    const transformed = responseTransforms.get(message.id)?.(message) ?? message;
    responseTransforms.delete(message.id);
    return send(transformed as JsonRpcMessage, options);
  };
  transport.onclose = () => {
    session.close('The connection closed');
    onclose?.();
  };
}
