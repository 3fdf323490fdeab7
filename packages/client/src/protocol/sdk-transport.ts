import {
  isRequestId,
  type JsonObject,
  type JsonRpcMessage,
  type Progress,
  roundLargeIntegers,
  STATELESS_REVISION,
  type Tool,
} from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import {
  isSpecType,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type Transport,
  type TransportSendOptions,
} from '@modelcontextprotocol/client';
import { createErrorResponse, getExactResult } from '../transports/message-parser.ts';
import type { ClientTransport } from '../transports/transport.ts';
import type { RevisionProbe } from './probe.ts';

/**
 * A method with this prefix is a custom method to the SDK, which then applies no schema or era check to it.
 * `SdkTransport` removes the prefix, and wraps the server's result as `{ value }`.
 */
export const PASSTHROUGH_PREFIX = 'passthrough:';

/** Whether the SDK accepts a tool's definition. Before the stateless revision, its output must be an object. */
export function isValidTool(tool: unknown, isStateless: boolean): boolean {
  const roundedTool = roundLargeIntegers(tool);
  if (!isSpecType.Tool(roundedTool)) return false;
  return isStateless || !roundedTool.outputSchema || roundedTool.outputSchema.type === 'object';
}

/** Adapts a `ClientTransport` to the SDK, and normalizes the messages that the SDK would reject or misreport. */
export class SdkTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  /** Whether `close()` closes the underlying transport. After a failed handshake, another client may reuse it. */
  ownsTransport = false;
  /** By name, the original of each listed tool for which the SDK received a modified copy. */
  readonly originalTools = new Map<string, Tool>();
  /** The names of the tools that have been listed with an `outputSchema`. */
  readonly toolsWithOutputSchema = new Set<string>();
  /** By progress token. These notifications do not reach the SDK. */
  readonly progressListeners = new Map<unknown, (progress: Progress) => void>();
  readonly #transport: ClientTransport;
  readonly #probe: RevisionProbe | undefined;
  readonly #warn: (message: string) => void;
  readonly #pendingRequests = new Map<unknown, JSONRPCRequest>();
  /** For each list in progress, by its method and next cursor: the cursors that it has returned. */
  readonly #cursorHistories = new Map<string, Set<string>>();
  readonly #reportedWarnings = new Set<string>();
  #isStateless = false;

  constructor(transport: ClientTransport, probe: RevisionProbe | undefined, warn: (message: string) => void) {
    this.#transport = transport;
    this.#probe = probe;
    this.#warn = warn;
  }

  async start(): Promise<void> {
    this.#transport.onmessage = (message) => {
      const normalized = this.#normalizeMessage(message);
      if (normalized) this.onmessage?.(normalized as JSONRPCMessage);
    };
    void this.#transport.closed.then(() => this.onclose?.());
  }

  async send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    if (this.#transport.closeReason) throw this.#transport.closeReason;
    if (!('method' in message && 'id' in message)) {
      if ('method' in message && message.method === 'notifications/cancelled')
        this.#pendingRequests.delete(message.params?.requestId);
      return this.#transport.send(message as JsonRpcMessage, options?.headers);
    }
    this.#pendingRequests.set(message.id, message);
    const request = message.method.startsWith(PASSTHROUGH_PREFIX)
      ? { ...message, method: message.method.slice(PASSTHROUGH_PREFIX.length) }
      : message;
    try {
      const sent = this.#transport.send(request as JsonRpcMessage, options?.headers);
      if (sent) await sent;
    } catch (error) {
      this.#pendingRequests.delete(message.id);
      throw error;
    }
  }

  setProtocolVersion(revision: string): void {
    this.#transport.setRevision?.(revision);
    this.#isStateless = revision === STATELESS_REVISION;
  }

  async close(): Promise<void> {
    if (this.ownsTransport) await this.#transport.close();
  }

  /** Drops a response or progress for a request that is not pending: either may cross a cancellation in transit. */
  #normalizeMessage(message: JsonRpcMessage): JsonRpcMessage | undefined {
    if ('method' in message)
      return message.method === 'notifications/progress'
        ? this.#routeProgress(message, message.params)
        : message;
    if (!isRequestId(message.id)) return message;
    const id = normalizeId(message.id);
    const request = this.#pendingRequests.get(id);
    if (!request) return void this.#probe?.session.handleResponse(message);
    this.#pendingRequests.delete(id);
    if (!('result' in message)) return message;
    const { result } = message;
    if (request.method.startsWith(PASSTHROUGH_PREFIX)) {
      if (this.#isStateless && result.resultType === 'input_required') return message;
      return { ...message, result: { resultType: 'complete', value: getExactResult(result) } };
    }
    if (request.method.endsWith('/list') && this.#isCursorRepeated(request, result))
      return createErrorResponse(request.id, `to ${request.method} loops: it returned the same cursor twice`);
    if (request.method === 'tools/list' && Array.isArray(result.tools))
      result.tools = result.tools
        .filter((tool) => this.#checkTool(tool))
        .map((tool) => this.#adaptTool(tool));
    return message;
  }

  #routeProgress(message: JsonRpcMessage, params: JsonObject | undefined): JsonRpcMessage | undefined {
    const token = normalizeId(params?.progressToken);
    const listener = this.progressListeners.get(token);
    if (listener && isSpecType.ProgressNotificationParams(params)) {
      const { progressToken, ...progress } = params;
      // The SDK's notification handlers run in microtasks too, so the order of arrival is preserved.
      return void queueMicrotask(() => listener(progress));
    }
    const isPending = this.#pendingRequests
      .values()
      .some(({ params }) => params?._meta?.progressToken === token);
    return isPending ? message : undefined;
  }

  #isCursorRepeated({ method, params }: JSONRPCRequest, { nextCursor }: JsonObject): boolean {
    const key = `${method} ${params?.cursor}`;
    const cursors = this.#cursorHistories.get(key) ?? new Set();
    this.#cursorHistories.delete(key);
    if (typeof nextCursor !== 'string') return false;
    if (cursors.has(nextCursor)) return true;
    this.#cursorHistories.getOrInsert(`${method} ${nextCursor}`, cursors.add(nextCursor));
    return false;
  }

  /** Warns once about an invalid tool. The SDK would reject the entire list because of it. */
  #checkTool(tool: unknown): boolean {
    if (isValidTool(tool, this.#isStateless)) return true;
    const name = JSON.stringify(isObject(tool) ? tool.name : tool);
    const warning = `Skipped the server's tool ${name}: its definition is not valid. A tool needs a name, and schemas of type "object".`;
    if (!this.#reportedWarnings.has(warning)) this.#warn(warning);
    this.#reportedWarnings.add(warning);
    return false;
  }

  /** The SDK accepts no `LargeInteger`, and may drop a tool for an invalid `x-mcp-header`, which only HTTP uses. */
  #adaptTool(tool: Tool): Tool {
    if (tool.outputSchema) this.toolsWithOutputSchema.add(tool.name);
    let adaptedTool = roundLargeIntegers(tool);
    const schemaText =
      this.#isStateless && this.#transport.kind !== 'http' ? JSON.stringify(adaptedTool.inputSchema) : '';
    if (schemaText.includes('"x-mcp-header"')) {
      const inputSchema = JSON.parse(schemaText, (key, value) =>
        key === 'x-mcp-header' ? undefined : value,
      );
      adaptedTool = { ...adaptedTool, inputSchema };
    }
    if (adaptedTool === tool) this.originalTools.delete(tool.name);
    else this.originalTools.set(tool.name, tool);
    return adaptedTool;
  }
}

/** Some servers return a numeric id or progress token as a string. */
function normalizeId(id: unknown): unknown {
  return typeof id === 'string' && /^\d+$/.test(id) ? Number(id) : id;
}
