import type { EndpointContext } from '../endpoint-context.ts';
import { type HttpRequest, type HttpResponse, sendHttpError } from '../io.ts';
import type { SessionManager } from '../sessions/session-manager.ts';
import { createHttpSseRecord, getHttpSseReplicaId } from '../sessions/session-record.ts';
import { formatEvent } from '../sse/event-stream.ts';

/** HTTP+SSE of 2024-11-05. The session lives with its stream, so a POST is relayed to the replica that has the stream. */
export function createHttpSseProtocol(
  { relay, store }: EndpointContext,
  sessions: SessionManager,
  messagePath: string,
) {
  relay.on('post', ({ session: id, message, auth }) => {
    const { session, stream } = sessions.getActive(id) ?? {};
    if (!session || !stream) return;
    const send = (json?: string) => json && stream.send(json);
    session.receive(message, {
      auth,
      send,
      reply: send,
      get isCongested() {
        return stream.isCongested;
      },
    });
  });

  async function handleGet(request: HttpRequest, response: HttpResponse): Promise<void> {
    const fields = createHttpSseRecord(relay.id);
    const id = await sessions.create(fields, request.auth);
    if (!id) return sendHttpError(response, 503, sessions.limitMessage);
    const active = sessions.acquire(id, fields);
    const stream = sessions.openStream(active, response);
    stream.drain = () => active.session.end().then(() => stream.end());
    stream.abort = () => active.session.close();
    stream.write(formatEvent(`${request.basePath}${messagePath}?sessionId=${id}`, undefined, 'endpoint'));
    response.onClose(() => {
      active.session.close('The stream has closed');
      // If the store is unavailable, the record expires later.
      Promise.try(() => store.deleteSession(id)).catch(() => {});
    });
  }

  async function handlePost(request: HttpRequest, response: HttpResponse, message: unknown): Promise<void> {
    const id = new URLSearchParams(request.query).get('sessionId');
    if (id === null)
      return sendHttpError(response, 400, 'No sessionId: post to the URL from the endpoint event');
    const replicaId = getHttpSseReplicaId((await sessions.find(id, request.auth)) ?? {});
    const payload = { session: id, message, auth: request.auth };
    if (replicaId && (await relay.send(replicaId, 'post', payload))) response.send(202);
    else sendHttpError(response, 404, 'Session not found: open the stream again');
  }

  return { handleGet, handlePost };
}
