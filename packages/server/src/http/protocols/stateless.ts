import { ErrorCode, isHandshakeRevision, type JsonObject, META } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { sendError } from '../../dispatch/envelope.ts';
import { isStatelessMessage } from '../../dispatch/era.ts';
import { Session } from '../../dispatch/session.ts';
import { getIssuingReplicaId } from '../../input-requests/request-state.ts';
import type { EndpointContext } from '../endpoint-context.ts';
import type { HttpRequest, HttpResponse } from '../io.ts';
import { EventStream } from '../sse/event-stream.ts';
import { PostExchange } from '../sse/post-exchange.ts';
import { findMismatchedHeader } from './mirrored-headers.ts';
import { createRetryRelay } from './retry-relay.ts';

const STATUS_BY_ERROR_CODE = new Map<number | undefined, number>([
  [ErrorCode.InvalidRequest, 400],
  [ErrorCode.MethodNotFound, 404],
  [ErrorCode.MissingCapability, 400],
  [ErrorCode.UnsupportedVersion, 400],
]);

const getParams = ({ params }: JsonObject) => (isObject(params) ? params : {});

export function isStatelessPost(request: HttpRequest, message: unknown): message is JsonObject {
  if (!isObject(message)) return false;
  const params = getParams(message);
  if (isStatelessMessage(message.method as string, params)) return true;
  // With a version, `initialize` is a handshake whatever the headers say. Without one, it is a removed method.
  if (message.method === 'initialize' && params.protocolVersion !== undefined) return false;
  const version = request.header('mcp-protocol-version');
  if (version === undefined || isHandshakeRevision(version)) return false;
  return request.header('mcp-session-id') === undefined;
}

/** Streamable HTTP of 2026-07-28: each POST is independent, and closing it cancels its call. */
export function createStatelessProtocol(context: EndpointContext) {
  const { core, relay } = context;
  const createRemoteDispatcher = createRetryRelay(context);

  function handlePost(request: HttpRequest, response: HttpResponse, message: JsonObject): void {
    const params = getParams(message);
    const isRequest = message.id !== undefined && message.method !== undefined;
    const meta = isObject(params._meta) ? params._meta : {};
    const isWellFormed =
      typeof meta[META.protocolVersion] === 'string' && isObject(meta[META.clientCapabilities]);
    const header = isRequest && isWellFormed && findMismatchedHeader(core, request, message.method, params);
    if (header) {
      const reason = `The ${header} header is missing, or differs from the body`;
      sendError({ reply: (json) => response.send(400, json) }, message.id, ErrorCode.HeaderMismatch, reason);
      return;
    }
    const ownerId = isRequest ? getIssuingReplicaId(params.requestState) : undefined;
    const dispatcher = ownerId && ownerId !== relay.id ? createRemoteDispatcher(ownerId) : new Session(core);
    new PostExchange(context, request, response, dispatcher, {
      isStateless: true,
      getStatus: (errorCode) => STATUS_BY_ERROR_CODE.get(errorCode) ?? (isWellFormed ? 200 : 400),
      openStream: () => new EventStream(context, response),
    }).dispatch(message);
  }

  return { handlePost };
}
