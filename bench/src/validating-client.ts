/** One revision per era. 2025-06-18 is the newest handshake revision that every subject supports. */
export type Revision = '2025-06-18' | '2026-07-28';

export interface RpcResponse {
  jsonrpc?: string;
  id?: number;
  result?: {
    resultType?: string;
    protocolVersion?: string;
    supportedVersions?: string[];
    tools?: unknown[];
    nextCursor?: string;
    content?: { type: string; text?: string }[];
    isError?: boolean;
  };
  error?: { code: number; message: string };
}

export interface RpcRequest {
  jsonrpc: '2.0';
  id: number;
  method: string;
  params: { name?: string };
}

const clientInfo = { name: 'bench', version: '1.0.0' };
const statelessMeta = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
  'io.modelcontextprotocol/clientInfo': clientInfo,
};

/**
 * Sends requests and validates the responses. It uses no MCP library, so that it favors no subject. A subclass
 * provides the transport.
 */
export abstract class ValidatingClient {
  readonly revision: Revision;
  readonly #label: string;
  #lastId = 0;

  constructor(label: string, revision: Revision) {
    this.#label = label;
    this.revision = revision;
  }

  protected abstract sendRequest(request: RpcRequest): Promise<RpcResponse>;
  protected abstract sendNotification(message: object): Promise<void> | void;

  /** Sends `server/discover` or `initialize`, and rejects unless the server supports `revision`. */
  async open(): Promise<void> {
    const protocolVersion = this.revision;
    if (protocolVersion === '2026-07-28') {
      const response = await this.request('server/discover', {});
      if (!response.result?.supportedVersions?.includes(protocolVersion)) {
        throw this.createError(`does not support revision ${protocolVersion}`, response);
      }
      return;
    }
    const response = await this.request('initialize', { protocolVersion, capabilities: {}, clientInfo });
    if (response.result?.protocolVersion !== protocolVersion) {
      throw this.createError(`does not support revision ${protocolVersion}`, response);
    }
    await this.sendNotification({ jsonrpc: '2.0', method: 'notifications/initialized' });
  }

  request(method: string, params: Record<string, unknown>): Promise<RpcResponse> {
    return this.sendRequest(this.createRequest(method, params));
  }

  protected createRequest(method: string, params: { _meta?: object; [key: string]: unknown }): RpcRequest {
    const _meta = params._meta ? { ...params._meta, ...statelessMeta } : statelessMeta;
    const paramsWithMeta: object = this.revision === '2026-07-28' ? { ...params, _meta } : params;
    return { jsonrpc: '2.0', id: ++this.#lastId, method, params: paramsWithMeta };
  }

  /** Calls `add` with `a` and 40, and rejects unless the result's only content is the sum. */
  async expectSum(a: number): Promise<void> {
    const expected = String(a + 40);
    const response = await this.request('tools/call', { name: 'add', arguments: { a, b: 40 } });
    const { content, isError, resultType } = response.result ?? {};
    if (isError || content?.length !== 1 || content[0]?.type !== 'text' || content[0].text !== expected)
      throw this.createError(`returned an incorrect result for add (expected "${expected}")`, response);
    if (this.revision === '2026-07-28' && resultType !== 'complete')
      throw this.createError('omitted resultType "complete"', response);
  }

  /** Calls a tool and returns its single text block. Rejects on any other result. */
  async callText(name: string, args: object): Promise<string> {
    const response = await this.request('tools/call', { name, arguments: args });
    const { content, isError } = response.result ?? {};
    const text = content?.length === 1 ? content[0]?.text : undefined;
    if (isError || text === undefined)
      throw this.createError(`did not return one text block for ${name}`, response);
    return text;
  }

  /** Calls `add` with invalid arguments, and rejects unless each gets an `isError` result or error -32602. */
  async expectArgumentValidation(): Promise<void> {
    for (const args of [{ a: 'two', b: 40 }, { a: 2 }]) {
      const response = await this.request('tools/call', { name: 'add', arguments: args });
      if (response.result?.isError !== true && response.error?.code !== -32602)
        throw this.createError(`did not reject add with ${JSON.stringify(args)}`, response);
    }
  }

  /** Rejects unless the server lists `expectedCount` tools, over all pages. */
  async expectToolCount(expectedCount: number): Promise<void> {
    let toolCount = 0;
    let cursor: string | undefined;
    do {
      const { result } = await this.request('tools/list', { cursor });
      toolCount += result?.tools?.length ?? 0;
      cursor = result?.nextCursor;
    } while (cursor !== undefined);
    if (toolCount !== expectedCount)
      throw this.createError(`lists ${toolCount} tools; expected ${expectedCount}`);
  }

  protected createError(description: string, response?: object): Error {
    return new Error(
      `${this.#label} ${description}${response ? `: ${JSON.stringify(response).slice(0, 500)}` : ''}`,
    );
  }
}
