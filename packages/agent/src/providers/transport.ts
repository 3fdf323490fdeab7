import { raceWithSignal } from '@mcpkit/platform/async';
import type { JsonObject } from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';
import type { Dispatcher } from 'undici';
import { ModelError } from '../errors.ts';

/** `serverName`, `urlVariable` and `unreachableHint` are used only in error messages. */
interface TransportOptions {
  url: string;
  timeoutMs: number | undefined;
  serverName: string;
  urlVariable: string;
  unreachableHint: string;
}

export type RequestOptions = { json?: JsonObject; headers?: Record<string, string>; signal?: AbortSignal };
/** Consume `body`, or break out of it, to release the connection. */
type HttpResponse = { status: number; headers: Record<string, unknown>; body: AsyncIterable<Buffer> };

/** An HTTP client for one server. It follows no redirect, and fails with a `ModelError` or the signal's reason. */
export class Transport {
  /** The base URL without its query, which may contain a secret. */
  readonly displayUrl: string;
  readonly urlHint: string;
  readonly #options: TransportOptions;
  readonly #timeoutMs: number;
  #dispatcher: Dispatcher | undefined;

  constructor(options: TransportOptions) {
    this.displayUrl = options.url.replace(/[?#].*/s, '');
    this.urlHint = `Check ${options.urlVariable} or the base URL`;
    this.#options = options;
    this.#timeoutMs = options.timeoutMs ?? 600_000;
  }

  /** Sends a POST with `json`, or a GET without it. `path` is relative to the base URL. */
  async send(path: string, { json, headers, signal }: RequestOptions): Promise<HttpResponse> {
    const baseUrl = this.#parseBaseUrl();
    const { createDispatcher } = await import('@mcpkit/platform/dispatcher');
    try {
      this.#dispatcher ??= createDispatcher(baseUrl);
    } catch (cause) {
      throw new ModelError('unreachable', getErrorMessage(cause), { cause });
    }
    try {
      signal?.throwIfAborted();
      const pendingResponse = this.#dispatcher.request({
        origin: baseUrl.origin,
        path: baseUrl.pathname.replace(/\/+$/, '') + path + baseUrl.search,
        method: json ? 'POST' : 'GET',
        headers: json ? { 'content-type': 'application/json', ...headers } : { ...headers },
        body: json && JSON.stringify(json, replaceLoneSurrogates),
        headersTimeout: this.#timeoutMs,
        bodyTimeout: this.#timeoutMs,
        signal,
      });
      // undici observes the signal only after it has connected.
      const response = await raceWithSignal(pendingResponse, signal);
      const body = this.#readBody(response.body, signal);
      return { status: response.statusCode, headers: response.headers, body };
    } catch (error) {
      signal?.throwIfAborted();
      throw this.#createNetworkError(error, false);
    }
  }

  #parseBaseUrl(): URL {
    const url = URL.parse(this.#options.url);
    if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
    const problem = this.#options.url.includes('@')
      ? 'The base URL must not contain a user name or password.'
      : `${this.displayUrl} is not a URL that starts with http:// or https://.`;
    throw new ModelError('unreachable', `${problem} ${this.urlHint}.`);
  }

  async *#readBody(body: AsyncIterable<Buffer>, signal?: AbortSignal): AsyncGenerator<Buffer, void> {
    try {
      yield* body;
    } catch (error) {
      signal?.throwIfAborted();
      throw this.#createNetworkError(error, true);
    }
  }

  #createNetworkError(cause: unknown, hasResponse: boolean): ModelError {
    const server = `${this.#options.serverName} at ${this.displayUrl}`;
    const { code } = cause as NodeJS.ErrnoException;
    if (code === 'UND_ERR_HEADERS_TIMEOUT' || code === 'UND_ERR_BODY_TIMEOUT') {
      const message = `Received no data from ${server} for ${this.#timeoutMs / 1000} s. Increase timeoutMs or use a smaller model.`;
      return new ModelError('timeout', message, { cause });
    }
    const detail = getErrorMessage(cause);
    if (hasResponse || code === 'UND_ERR_SOCKET' || code === 'ECONNRESET') {
      return new ModelError('failed', `The connection to ${server} was lost (${detail}).`, { cause });
    }
    const hint = /CERT|UNABLE_TO_VERIFY/.test(code ?? '')
      ? 'If you trust its certificate authority, set SSL_CERT_FILE or NODE_EXTRA_CA_CERTS to its certificate file.'
      : this.#options.unreachableHint;
    return new ModelError('unreachable', `Cannot reach ${server} (${code ?? detail}).\n${hint}`, { cause });
  }
}

/** A lone surrogate in a tool result would make servers reject every later request as invalid JSON. */
function replaceLoneSurrogates(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.toWellFormed() : value;
}
