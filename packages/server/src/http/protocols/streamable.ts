import { Refusal } from '@mcpkit/schema';
import { ErrorCode, HANDSHAKE_REVISIONS, isHandshakeRevision, type JsonObject } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { MAX_BATCH_SIZE, Session } from '../../dispatch/session.ts';
import { andThen } from '../../maybe-promise.ts';
import type { Fields } from '../../shared-state.ts';
import type { EndpointContext } from '../endpoint-context.ts';
import {
  acceptsStream,
  type HttpRequest,
  type HttpResponse,
  STORE_UNAVAILABLE,
  sendHttpError,
} from '../io.ts';
import { createChangeFeed, createTimestampId } from '../sessions/change-feed.ts';
import type { ActiveSession, SessionManager } from '../sessions/session-manager.ts';
import { getHttpSseReplicaId, toFields } from '../sessions/session-record.ts';
import { PostExchange } from '../sse/post-exchange.ts';
import { ResumableStreams } from '../sse/resumable-streams.ts';

const INVALID_VERSION = `In a session, MCP-Protocol-Version must be one of ${HANDSHAKE_REVISIONS.join(', ')}`;

const getStatus = (errorCode: number | undefined) => (errorCode === ErrorCode.InvalidRequest ? 400 : 200);
/** A priming event has an id and empty data, which older clients fail to parse. */
const supportsPriming = ({ session }: ActiveSession) => session.client.revision >= '2025-11-25';

/** Streamable HTTP of the handshake era: sessions, a notification stream for each, and resumption. */
export function createStreamableProtocol(context: EndpointContext, sessions: SessionManager) {
  const { core, relay } = context;
  const resumableStreams = new ResumableStreams(context);
  const changeFeed = createChangeFeed(core.changes, sessions);

  /** Calls `callback` with the request's session, or sends an error response. */
  function withSession(
    request: HttpRequest,
    response: HttpResponse,
    callback: (id: string, fields: Fields) => unknown,
  ): unknown {
    const id = request.header('mcp-session-id');
    if (id === undefined) {
      if (request.method === 'POST')
        return sendHttpError(response, 400, 'No Mcp-Session-Id header: send initialize first');
      response.setHeader('allow', 'POST');
      return sendHttpError(response, 405, `${request.method} needs an Mcp-Session-Id; without one, use POST`);
    }
    const version = request.header('mcp-protocol-version');
    if (version !== undefined && !isHandshakeRevision(version))
      return sendHttpError(response, 400, INVALID_VERSION);
    return andThen(sessions.find(id, request.auth), (fields) =>
      fields && !getHttpSseReplicaId(fields)
        ? callback(id, fields)
        : sendHttpError(response, 404, 'Session not found: send initialize again'),
    );
  }

  function initializeSession(request: HttpRequest, response: HttpResponse, message: JsonObject): void {
    const session = new Session(core);
    let status: number | undefined;
    session.onClientUpdate = async () => {
      const id = await sessions.create(toFields(session.client), request.auth).catch(() => null);
      if (id) return response.setHeader('mcp-session-id', id);
      status = 503;
      response.setHeader('retry-after', '1');
      throw new Refusal(id === null ? STORE_UNAVAILABLE : sessions.limitMessage);
    };
    // Never a stream, whose headers would be sent before the session has its id.
    session.receive(message, {
      auth: request.auth,
      send() {},
      reply: (json, errorCode) => response.send(json ? (status ?? getStatus(errorCode)) : 202, json),
    });
  }

  function handlePost(request: HttpRequest, response: HttpResponse, body: unknown): unknown {
    if (isObject(body) && body.method === 'initialize') return initializeSession(request, response, body);
    return withSession(request, response, (id, fields) => {
      const active = sessions.acquire(id, fields);
      // The call that a cancellation or a response refers to may run on any replica.
      for (const message of Array.isArray(body) ? body.slice(0, MAX_BATCH_SIZE) : [body])
        if (isCancellationOrResponse(message)) void relay.broadcast('control', { session: id, message });
      new PostExchange(context, request, response, active.session, {
        isStateless: false,
        getStatus,
        openStream: () => resumableStreams.open(id, response, supportsPriming(active)),
        onFinish: () => sessions.release(active),
      }).dispatch(body);
    });
  }

  function handleGet(request: HttpRequest, response: HttpResponse): unknown {
    return withSession(request, response, (id, fields) => {
      if (!acceptsStream(request))
        return sendHttpError(response, 406, 'GET opens a stream: send "Accept: text/event-stream"');
      const lastEventId = request.header('last-event-id') ?? '';
      if (resumableStreams.resume(id, lastEventId, response)) return;
      const active = sessions.acquire(id, fields);
      // Each message must be sent on only one stream, and the older one is probably disconnected.
      active.stream?.end();
      void relay.broadcast('listening', { session: id });
      const stream = sessions.openStream(active, response);
      stream.drain = () => stream.end();
      if (supportsPriming(active)) stream.send('', createTimestampId());
      changeFeed.replayChanges(active, lastEventId);
    });
  }

  function handleDelete(request: HttpRequest, response: HttpResponse): unknown {
    return withSession(request, response, (id) => sessions.delete(id).then(() => response.send(204)));
  }

  return { handlePost, handleGet, handleDelete, close: changeFeed.close };
}

function isCancellationOrResponse(message: unknown): boolean {
  if (!isObject(message)) return false;
  const { method, id } = message;
  return method === undefined || (method === 'notifications/cancelled' && id === undefined);
}
