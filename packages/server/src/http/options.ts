import { assertField } from '@mcpkit/schema/internal';
import { assertKnownOptions, type OptionNames } from '@mcpkit/wire/internal';
import type { SharedState } from '../shared-state.ts';
import type { AuthOptions } from './auth/auth-guard.ts';
import type { OriginOptions } from './origin-guard.ts';

interface Paths {
  /** Streamable HTTP. Default: `/mcp`. */
  mcp: string;
  /** The stream of HTTP+SSE. Default: `/sse`. */
  sse: string;
  /** Where an HTTP+SSE client posts. Default: `/message`. */
  message: string;
  /** Default: `/health`. */
  health: string;
}

export interface Limits {
  /** The maximum number of handshake-era sessions. Default: 10,000. */
  maxSessions: number;
  /** A session with no request and no open stream expires after this time. Default: 30 minutes. */
  idleMs: number;
  /** An idle stream gets a comment at this interval, so that proxies keep it open. Default: 15,000. */
  keepAliveMs: number;
  /** How long a handshake-era call that lost its connection waits to be resumed before it is cancelled. Default: 120,000. */
  resumeMs: number;
  /** A stream is closed if more bytes than this stay unread for four keep-alive intervals. Default: 4 MiB. */
  maxBufferedBytes: number;
}

/** The options of `nodeHandler` and `fetchHandler`. */
export interface HandlerOptions extends AuthOptions, OriginOptions, Partial<Limits> {
  paths?: Partial<Paths>;
  /** The store that replicas share. Default: this process's memory. */
  shared?: SharedState;
}

export const HANDLER_OPTIONS: OptionNames<HandlerOptions> = {
  paths: true,
  auth: true,
  scopes: true,
  authorizationServers: true,
  resource: true,
  allowedHosts: true,
  cors: true,
  shared: true,
  maxSessions: true,
  idleMs: true,
  keepAliveMs: true,
  resumeMs: true,
  maxBufferedBytes: true,
};

const DEFAULT_PATHS: Paths = { mcp: '/mcp', sse: '/sse', message: '/message', health: '/health' };
const DEFAULT_LIMITS: Limits = {
  maxSessions: 10_000,
  idleMs: 30 * 60_000,
  keepAliveMs: 15_000,
  resumeMs: 120_000,
  maxBufferedBytes: 4 * 1024 * 1024,
};

export function resolvePaths(options: HandlerOptions): Paths {
  assertKnownOptions('paths', options.paths, DEFAULT_PATHS);
  const paths = { ...DEFAULT_PATHS, ...options.paths };
  for (const [name, path] of Object.entries(paths))
    assertField(typeof path === 'string' && path[0] === '/', `paths.${name}`, 'a path such as "/mcp"', path);
  return paths;
}

export function resolveLimits(options: HandlerOptions): Limits {
  const limits = { ...DEFAULT_LIMITS };
  for (const name of Object.keys(limits) as (keyof Limits)[]) {
    const value = options[name] ?? limits[name];
    assertField(Number.isSafeInteger(value) && value > 0, name, 'a positive integer', value);
    limits[name] = value;
  }
  return limits;
}
