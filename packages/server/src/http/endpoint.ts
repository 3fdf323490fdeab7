import type { Core } from '../dispatch/core.ts';
import { formatSizeError, parseMessage } from '../dispatch/envelope.ts';
import { SHUTTING_DOWN } from '../dispatch/session.ts';
import { discardSuspendedCalls } from '../input-requests/suspended-calls.ts';
import { attempt } from '../maybe-promise.ts';
import { createAuthGuard } from './auth/auth-guard.ts';
import { createEndpointContext } from './endpoint-context.ts';
import {
  acceptsStream,
  type HttpRequest,
  type HttpResponse,
  STORE_UNAVAILABLE,
  sendHttpError,
} from './io.ts';
import { type HandlerOptions, resolvePaths } from './options.ts';
import { createOriginGuard } from './origin-guard.ts';
import { createHttpSseProtocol } from './protocols/http-sse.ts';
import { createStatelessProtocol, isStatelessPost } from './protocols/stateless.ts';
import { createStreamableProtocol } from './protocols/streamable.ts';
import { SessionManager } from './sessions/session-manager.ts';

type RouteHandler = (request: HttpRequest, response: HttpResponse) => unknown;
type PostHandler = (request: HttpRequest, response: HttpResponse, message: unknown) => unknown;

export interface Endpoint {
  hasPath(path: string): boolean;
  /** Whether `request` is for this endpoint, in an app that may have its own routes at the same paths. */
  shouldHandle(request: HttpRequest): boolean;
  handle(request: HttpRequest, response: HttpResponse): void;
  /** Rejects new requests, ends streams, and gives the calls in flight `graceMs` (default: 10,000) to finish. */
  close(graceMs?: number): Promise<void>;
}

/** Takes a request to the dispatcher: checks its origin and token, reads its body, and applies the protocol of its era. */
export function createEndpoint(core: Core, options: HandlerOptions, allowsIpHosts = false): Endpoint {
  const paths = resolvePaths(options);
  const checkOrigin = createOriginGuard(options, allowsIpHosts);
  const authGuard = createAuthGuard(core, options, paths.mcp);
  const context = createEndpointContext(core, options);
  const sessions = new SessionManager(context);
  const stateless = createStatelessProtocol(context);
  const streamable = createStreamableProtocol(context, sessions);
  const httpSse = createHttpSseProtocol(context, sessions, paths.message);
  let closed: Promise<void> | undefined;

  /** Only the store can fail in `callback`: the dispatcher never throws. */
  const catchStoreError = (response: HttpResponse, callback: () => unknown) =>
    void attempt(callback, (error) => {
      core.reportError(error, 'The shared store');
      sendHttpError(response, 503, STORE_UNAVAILABLE);
    });

  const withJsonBody =
    (handlePost: PostHandler): RouteHandler =>
    (request, response) => {
      // A web page can send other content types without a preflight request.
      if (!/^application\/json\s*(?:;|$)/i.test(request.header('content-type') ?? ''))
        return sendHttpError(response, 415, 'Send "Content-Type: application/json"');
      request.readBody(core.maxMessageBytes, (text) => {
        if (text === undefined) return sendHttpError(response, 413, formatSizeError(core.maxMessageBytes));
        const message = parseMessage(text.trimStart(), core, { reply: (json) => response.send(400, json) });
        if (message === undefined || !authGuard.checkScopes(message, request, response)) return;
        catchStoreError(response, () => handlePost(request, response, message));
      });
    };

  const handleMcpPost = withJsonBody((request, response, message) =>
    isStatelessPost(request, message)
      ? stateless.handlePost(request, response, message)
      : streamable.handlePost(request, response, message),
  );
  const routes = new Map<string, Record<string, RouteHandler>>([
    [paths.mcp, { POST: handleMcpPost, GET: streamable.handleGet, DELETE: streamable.handleDelete }],
    [paths.sse, { GET: httpSse.handleGet }],
    [paths.message, { POST: withJsonBody(httpSse.handlePost) }],
  ]);

  function handle(request: HttpRequest, response: HttpResponse): unknown {
    const { path, method } = request;
    if (closed) return sendHttpError(response, 503, SHUTTING_DOWN);
    // Before the guards, since a load balancer uses an IP address and has no token.
    if (path === paths.health) return response.send(200, '{"status":"ok"}');
    if (!checkOrigin(request, response)) return;
    const route = routes.get(path);
    if (!route && authGuard.isMetadataPath(path)) return authGuard.sendMetadata(request, response);
    if (!route) return sendHttpError(response, 404, `Not found: MCP is served at ${paths.mcp} (paths.mcp)`);
    const handler = Object.hasOwn(route, method) ? route[method] : undefined;
    if (handler)
      return authGuard.authenticate(request, response, () =>
        catchStoreError(response, () => handler(request, response)),
      );
    response.setHeader('allow', Object.keys(route).join(', '));
    sendHttpError(response, 405, `Method not allowed: use ${Object.keys(route).join(' or ')}`);
  }

  function shouldHandle(request: HttpRequest): boolean {
    const { path, method, query } = request;
    if (path === paths.mcp) return true;
    if (path === paths.health) return options.paths?.health !== undefined;
    if (path === paths.message) return /(?:^|[?&])sessionId=[\da-f]{32}(?:&|$)/.test(query);
    if (path === paths.sse)
      return acceptsStream(request) || (method === 'OPTIONS' && options.cors !== undefined);
    return authGuard.isMetadataPath(path);
  }

  return {
    handle,
    shouldHandle,
    hasPath: (path) => routes.has(path) || path === paths.health || authGuard.isMetadataPath(path),
    close(graceMs = 10_000) {
      closed ??= context.monitor.close(graceMs).then(() => {
        discardSuspendedCalls(context.relay);
        streamable.close();
        context.relay.close();
      });
      return closed;
    },
  };
}
