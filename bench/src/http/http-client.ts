import { type Revision, type RpcRequest, type RpcResponse, ValidatingClient } from '../validating-client.ts';
import { Connection, type HttpResponse } from './connection.ts';

export interface ServerAddress {
  name: string;
  port: number;
  token?: string;
}

/** Streamable HTTP, with one keep-alive connection per call in flight. Disposal calls `close()`. */
export class HttpClient extends ValidatingClient {
  readonly #port: number;
  readonly #connections: Connection[] = [];
  readonly #idleConnections: Connection[] = [];
  #headers: string;
  #hasSession = false;

  constructor({ name, port, token }: ServerAddress, revision: Revision) {
    super(name, revision);
    this.#port = port;
    this.#headers = `host: 127.0.0.1:${port}\r\naccept: application/json, text/event-stream\r\n`;
    this.#headers += `mcp-protocol-version: ${revision}\r\n`;
    if (token) this.#headers += `authorization: Bearer ${token}\r\n`;
  }

  override async open(): Promise<void> {
    await super.open();
    if (this.revision !== '2026-07-28' && !this.#hasSession)
      throw this.createError('did not return an Mcp-Session-Id header');
  }

  /** Opens the stream on which this revision delivers `notifications/tools/list_changed`. */
  async openNotificationStream(): Promise<Connection> {
    const connection = this.#acquireConnection();
    if (this.revision === '2026-07-28') {
      const request = this.createRequest('subscriptions/listen', {
        notifications: { toolsListChanged: true },
      });
      await connection.send(this.#serializePost(request), 'notifications/subscriptions/acknowledged');
    } else {
      await connection.send(`GET /mcp HTTP/1.1\r\n${this.#headers}\r\n`, '\n\n');
    }
    return connection;
  }

  /** Calls a tool, and resolves at its first progress notification. */
  async startToolCall(name: string): Promise<void> {
    const request = this.createRequest('tools/call', { name, arguments: {}, _meta: { progressToken: 1 } });
    await this.#acquireConnection().send(this.#serializePost(request), 'notifications/progress');
  }

  /** Resets every connection without terminating the session. The next call reconnects. */
  close(): void {
    this.#idleConnections.length = 0;
    for (const connection of this.#connections.splice(0)) connection.close();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  protected async sendRequest(request: RpcRequest): Promise<RpcResponse> {
    const httpResponse = await this.#roundTrip(request);
    const json = httpResponse.body.startsWith('{')
      ? httpResponse.body
      : /^data: ?(\{.*)$/m.exec(httpResponse.body)?.[1];
    const response: RpcResponse = JSON.parse(json ?? '{}');
    const isStatusValid = httpResponse.status === 200 || response.error !== undefined;
    if (response.jsonrpc !== '2.0' || response.id !== request.id || !isStatusValid) {
      throw this.createError(`sent an invalid response to ${request.method}`, httpResponse);
    }
    const sessionHeader =
      request.method === 'initialize' && /^mcp-session-id:.*\r\n/im.exec(httpResponse.head)?.[0];
    if (sessionHeader) {
      this.#headers += sessionHeader;
      this.#hasSession = true;
    }
    return response;
  }

  protected async sendNotification(message: object): Promise<void> {
    const httpResponse = await this.#roundTrip(message);
    if (httpResponse.status !== 202) throw this.createError('did not accept a notification', httpResponse);
  }

  async #roundTrip(message: Partial<RpcRequest>): Promise<HttpResponse> {
    const connection = this.#acquireConnection();
    const httpResponse = await connection.send(this.#serializePost(message));
    this.#idleConnections.push(connection);
    return httpResponse;
  }

  #acquireConnection(): Connection {
    const idleConnection = this.#idleConnections.pop();
    if (idleConnection) return idleConnection;
    const connection = new Connection(this.#port);
    this.#connections.push(connection);
    return connection;
  }

  #serializePost(message: Partial<RpcRequest>): string {
    const body = JSON.stringify(message);
    let headers = `${this.#headers}content-type: application/json\r\ncontent-length: ${body.length}\r\n`;
    if (this.revision === '2026-07-28') {
      headers += `mcp-method: ${message.method}\r\n`;
      if (message.params?.name) headers += `mcp-name: ${message.params.name}\r\n`;
    }
    return `POST /mcp HTTP/1.1\r\n${headers}\r\n${body}`;
  }
}
