import * as platform from '@mcpkit/platform/dispatcher';
import { UsageError } from '@mcpkit/wire';
import { ClientError } from '../../errors.ts';

const toClientError = (error: unknown) =>
  error instanceof UsageError ? new ClientError('bad-target', error.message, { cause: error.cause }) : error;

/** A connection pool for `url`. Throws a `ClientError` if a proxy or CA variable is invalid. */
export function createDispatcher(
  url: URL,
  signal: AbortSignal,
): ReturnType<typeof platform.createDispatcher> {
  try {
    return platform.createDispatcher(url, signal);
  } catch (error) {
    throw toClientError(error);
  }
}

/** `fetch` through the environment's proxy. Rejects with a `ClientError` if a proxy or CA variable is invalid. */
export function fetchThroughProxy(url: string | URL, init?: RequestInit): Promise<Response> {
  return platform.fetchThroughProxy(url, init).catch((error) => Promise.reject(toClientError(error)));
}
