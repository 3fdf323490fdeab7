// The parent's side of `watchServer` over HTTP. It reaches the child by calling a tool that is named `supervisorKey`.

import type { MultiServerConnection } from '@mcpkit/client';
import type { AuthInfo, Server } from '@mcpkit/server';
import {
  type HttpOptions,
  type HttpServer,
  memoryState,
  serveHttp,
  type TokenVerifier,
} from '@mcpkit/server/http';
import { parseAddress } from '@mcpkit/server/internal';
import { ErrorCode, RpcError } from '@mcpkit/wire';

/** The HTTP options of a server file, as its process reports them. `auth: true` means a verifier function. */
export type ReportedOptions = Omit<HttpOptions, 'auth'> & { auth?: HttpOptions['auth'] | true };

interface ListenerSettings {
  address: string;
  noAuth: boolean | undefined;
  supervisorKey: string;
  getUpstream(): MultiServerConnection;
  onListening(url: string): void;
}

/** Requests the HTTP options from the child process. A server that uses another library has none. */
export async function readHttpOptions(
  upstream: MultiServerConnection,
  supervisorKey: string,
): Promise<ReportedOptions> {
  try {
    return (await upstream.callTool(supervisorKey)).structuredContent ?? {};
  } catch (error) {
    if (RpcError.is(error) && error.code !== ErrorCode.InternalError) return {};
    throw error;
  }
}

/** The HTTP listener of a watched server. It applies the `auth`, `scopes` and other options of the current version. */
export function createWatchListener(server: Server, settings: ListenerSettings) {
  const { noAuth, supervisorKey, getUpstream, onListening } = settings;
  const address = parseAddress(settings.address);
  // Sessions and the generated token outlive a change of options.
  const shared = process.env.MCPKIT_REDIS_URL ? undefined : memoryState();
  let defaultToken: string | undefined;
  let active: { http: HttpServer; options: ReportedOptions } | undefined;
  let closing = Promise.resolve();

  const verifyToken: TokenVerifier = async (token, request) => {
    const result = await getUpstream().callTool(supervisorKey, { token, headers: request.listHeaders() });
    return (result.structuredContent as { caller?: AuthInfo }).caller;
  };

  /** Resolves when every HTTP server that this listener has started is closed. */
  function close(): Promise<void> {
    closing = Promise.all([closing, active?.http.close()]).then(() => {});
    active = undefined;
    return closing;
  }

  /**
   * Listens with `options`. If they differ from the active ones, the previous HTTP server stops accepting requests
   * synchronously. If they are invalid, this rejects and nothing listens.
   */
  async function applyOptions(options: ReportedOptions): Promise<void> {
    if (JSON.stringify(options) === JSON.stringify(active?.options)) return;
    void close();
    const auth = noAuth ? false : options.auth === true ? verifyToken : options.auth;
    const http = await serveHttp(server, { ...options, ...address, auth: auth ?? defaultToken, shared });
    address.port = http.port;
    if (auth === undefined) defaultToken = http.token;
    active = { http, options };
    onListening(http.url);
  }

  return { applyOptions, close };
}
