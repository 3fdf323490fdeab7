import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import { type AddressInfo, isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertKnownOptions, getErrorMessage, type OptionNames } from '@mcpkit/wire/internal';
import type { Server } from '../create-server.ts';
import { createNodeHandler } from './adapters/node.ts';
import { limitConnections } from './connection-limits.ts';
import { createEndpoint, type Endpoint } from './endpoint.ts';
import { HANDLER_OPTIONS, type HandlerOptions, resolvePaths } from './options.ts';

/** The options of `serveHttp`. */
export interface HttpOptions extends HandlerOptions {
  /** Default: 3000. With 0, the system assigns a free port. */
  port?: number;
  /** Default: 127.0.0.1. */
  host?: string;
}

const HTTP_OPTIONS: OptionNames<HttpOptions> = { ...HANDLER_OPTIONS, port: true, host: true };

/** A listening server. `await using` closes it. */
export interface HttpServer extends AsyncDisposable {
  /** The URL of the Streamable HTTP endpoint. */
  url: string;
  port: number;
  /** The bearer token, if it is static. */
  token: string | undefined;
  /** Stops listening, ends streams, and gives the calls in flight `graceMs` (default: 10,000) to finish. */
  close(graceMs?: number): Promise<void>;
}

// Longer than load balancers keep an idle connection, so that they never send on one that was just closed.
const KEEP_ALIVE_TIMEOUT_MS = 76_000;
const FINAL_WRITE_TIMEOUT_MS = 500;

/**
 * Serves every revision on one port, by default on loopback and with a bearer token. The token is `options.auth`, else
 * `MCPKIT_TOKEN`, else a new one that is printed on stderr. Rejects if an option is invalid or the port is unavailable.
 */
export async function serveHttp({ core }: Server, options: HttpOptions = {}): Promise<HttpServer> {
  assertKnownOptions('serveHttp', options, HTTP_OPTIONS);
  const { MCPKIT_TOKEN, MCPKIT_REDIS_URL, MCPKIT_ALLOWED_HOSTS } = process.env;
  const { host = '127.0.0.1' } = options;
  const configuredAuth = options.auth ?? (MCPKIT_TOKEN?.trim() || undefined);
  const auth = configuredAuth ?? randomBytes(24).toString('base64url');
  const hosts = options.allowedHosts ?? MCPKIT_ALLOWED_HOSTS?.split(/[\s,]+/).filter(Boolean) ?? [];
  const allowedHosts = Array.isArray(hosts) && !isIP(host) ? [...hosts, host] : hosts;
  const redis =
    MCPKIT_REDIS_URL && !options.shared
      ? await connectRedis(MCPKIT_REDIS_URL, core.serverInfo.name)
      : undefined;

  const listener = createHttpServer({ keepAliveTimeout: KEEP_ALIVE_TIMEOUT_MS });
  let endpoint: Endpoint | undefined;
  async function close(graceMs?: number): Promise<void> {
    const closed = new Promise((resolve) => listener.close(resolve));
    await endpoint?.close(graceMs);
    listener.closeIdleConnections();
    await Promise.race([closed, sleep(FINAL_WRITE_TIMEOUT_MS, undefined, { ref: false })]);
    listener.closeAllConnections();
    await redis?.close();
  }

  try {
    const { port = 3000, shared = redis } = options;
    endpoint = createEndpoint(core, { ...options, auth, allowedHosts, shared }, host !== '127.0.0.1');
    limitConnections(listener, createNodeHandler(endpoint));
    await once(listener.listen({ port, host, backlog: 4096 }), 'listening').catch((cause) => {
      const reason = cause.code ?? getErrorMessage(cause);
      throw new Error(`Cannot listen on ${host}:${port} (${reason}): choose another port or host`, { cause });
    });
  } catch (error) {
    await close(0);
    throw error;
  }

  const { port } = listener.address() as AddressInfo;
  const urlHost = host === '0.0.0.0' || host === '::' ? '127.0.0.1' : host;
  const url = `http://${isIP(urlHost) === 6 ? `[${urlHost}]` : urlHost}:${port}${resolvePaths(options).mcp}`;
  const token = typeof auth === 'string' ? auth : undefined;
  if (configuredAuth === undefined)
    process.stderr.write(
      `Authorization: Bearer ${token}\n(Set MCPKIT_TOKEN to keep one token across starts.)\n`,
    );
  return { url, port, token, close, [Symbol.asyncDispose]: () => close() };
}

/** Rejects if the `redis` package is missing, so that the server does not start without it. */
async function connectRedis(url: string, serverName: string) {
  await (await import('../redis/redis-connection.ts')).loadRedis();
  return (await import('../redis/redis-state.ts')).redisState(url, { prefix: `mcpkit:${serverName}:` });
}
