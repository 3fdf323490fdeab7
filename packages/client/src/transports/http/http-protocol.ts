import type { JsonRpcMessage, RequestId } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { SessionLostError } from '../../errors.ts';
import { parseJson } from '../../json.ts';
import type { Settings } from '../../options.ts';
import {
  createErrorResponse,
  createMessageParser,
  describeSizeLimit,
  type MessageParser,
} from '../message-parser.ts';
import type { ClientTransport } from '../transport.ts';
import type { HeaderMap } from './endpoint.ts';
import { EventStreamParser } from './event-stream-parser.ts';
import type { HttpClient } from './http-client.ts';
import type { PendingRequest } from './pending-request.ts';
import type { HttpResponse } from './response.ts';

/** Many servers respond to an unknown session with 400, where the specification has 404. */
const UNKNOWN_SESSION = /session[ _-]?id|(?:invalid|unknown|expired) session|session not|not initialized/i;
const METHOD_NOT_FOUND = /"code"\s*:\s*-32601/;

/** The transport that an `HttpProtocol` belongs to. */
export interface ProtocolOwner extends ClientTransport {
  readonly httpClient: HttpClient;
  readonly settings: Settings;
  deliverMessage(message: JsonRpcMessage): void;
  /** Called when the server has lost the session. Requests in flight may still complete. */
  startDraining(): void;
}

export interface OutgoingMessage {
  message: JsonRpcMessage;
  method: string | undefined;
  /** Set for a request only. */
  id: RequestId | undefined;
  body: string;
  headers: HeaderMap | undefined;
  pending: PendingRequest;
}

/** What Streamable HTTP and HTTP+SSE have in common. */
export abstract class HttpProtocol {
  /** The negotiated revision. */
  revision: string | undefined;
  protected readonly transport: ProtocolOwner;
  readonly #parser: MessageParser;

  constructor(transport: ProtocolOwner) {
    this.transport = transport;
    const onMessage = (message: JsonRpcMessage) => transport.deliverMessage(message);
    this.#parser = createMessageParser(transport.settings, onMessage, 'from the server');
  }

  /** Rejects if the server rejected the message, or if its response can no longer arrive. */
  abstract post(outgoing: OutgoingMessage): Promise<void>;

  /** Never rejects. */
  abstract terminateSession(): Promise<void>;

  protected createStreamParser(): EventStreamParser {
    return new EventStreamParser(this.#parser, this.transport.settings.maxMessageBytes);
  }

  /** Delivers the JSON-RPC response to request `id`, if the HTTP body contains one. */
  protected deliverBody({ text, ok, isOversize }: HttpResponse, id: RequestId | undefined): void {
    if (id === undefined) return;
    if (!ok) {
      const body = parseJson(text);
      if (isObject(body) && isObject(body.error) && body.id === id) this.#parser.onLine(text);
    } else if (isOversize)
      this.transport.deliverMessage(createErrorResponse(id, describeSizeLimit(this.transport.settings)));
    else if (text.includes('"jsonrpc"') && /^[[{]/.test(text)) this.#parser.onLine(text);
  }

  /** Throws a `SessionLostError` if `response` says that the server does not know the session. */
  protected assertSessionExists(response: HttpResponse): void {
    const { status, text } = response;
    const isLost =
      status === 404 ? !METHOD_NOT_FOUND.test(text) : status === 400 && UNKNOWN_SESSION.test(text);
    if (!isLost) return;
    this.transport.startDraining();
    throw new SessionLostError(this.transport.httpClient.createError(response));
  }
}
