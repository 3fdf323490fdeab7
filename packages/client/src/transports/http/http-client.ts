import { setMaxListeners } from 'node:events';
import type { Dispatcher } from 'undici';
import type { ClientError } from '../../errors.ts';
import type { ClientTransport } from '../transport.ts';
import { createDispatcher } from './dispatcher.ts';
import type { Endpoint, HeaderMap } from './endpoint.ts';
import { createAuthError, createCrossOriginError, createRequestError } from './errors.ts';
import type { PendingRequest } from './pending-request.ts';
import { HttpResponse, type ResponseListener } from './response.ts';

const MAX_REDIRECTS = 5;
/** A POST that receives 302 or 303 may have run, so it is not repeated. */
const REDIRECT_STATUSES = { POST: [301, 307, 308], DELETE: [301, 307, 308], GET: [301, 302, 303, 307, 308] };

export interface HttpRequest extends ResponseListener {
  method: keyof typeof REDIRECT_STATUSES;
  /** Must be on the endpoint's origin. Default: the endpoint's URL. */
  url?: URL;
  headers: HeaderMap;
  body?: string;
}

/** Sends one transport's HTTP requests, with the endpoint's credentials and to its origin only. */
export class HttpClient {
  readonly url: URL;
  readonly #origin: string;
  readonly #endpoint: Endpoint;
  readonly #clock: ClientTransport['clock'];
  readonly #maxBodyBytes: number;
  readonly #dispatcher: Dispatcher;
  readonly #destroyController = new AbortController();
  /** The endpoint's secrets, and each access token that received an error response. */
  readonly #secrets: Set<string>;

  constructor(endpoint: Endpoint, clock: ClientTransport['clock'], maxBodyBytes: number) {
    this.url = endpoint.url;
    this.#origin = endpoint.url.origin;
    this.#endpoint = endpoint;
    this.#clock = clock;
    this.#maxBodyBytes = maxBodyBytes;
    this.#secrets = new Set(endpoint.secrets);
    setMaxListeners(0, this.#destroyController.signal);
    this.#dispatcher = createDispatcher(endpoint.url, this.#destroyController.signal);
  }

  /** Follows redirects and handles auth challenges. Rejects only if authorization fails or a redirect is cross-origin. */
  async request(request: HttpRequest, pending: PendingRequest): Promise<HttpResponse> {
    const { authorizer } = this.#endpoint;
    let url = request.url ?? this.url;
    for (let redirectCount = 0, attempt = 0; ;) {
      let authorization = authorizer?.getHeader();
      if (authorization instanceof Promise) authorization = await authorization;
      const response = await this.#dispatch(url, request, authorization, pending);
      const { status, headers } = response;
      if (status < 300 || pending.isAborted) return response;
      if (authorization) this.#secrets.add(authorization.replace(/^\S+ /, ''));
      if (status === 401 || status === 403) {
        // Do not start an OAuth flow for the DELETE that terminates the session.
        if (!authorizer || request.method === 'DELETE')
          throw createAuthError(url, response, this.#secrets, 'authorization' in this.#endpoint.headers);
        const wwwAuthenticate = headers['www-authenticate']?.toString();
        const challenge = { status, wwwAuthenticate, authorization, attempt: ++attempt };
        await this.#clock.pauseDuring(() => authorizer.handleChallenge(challenge));
      } else if (status < 400 && headers.location) {
        url = this.resolveSameOriginUrl(String(headers.location), url, status);
        if (!REDIRECT_STATUSES[request.method].includes(status) || ++redirectCount > MAX_REDIRECTS)
          return response;
      } else return response;
    }
  }

  /** Resolves a `location` from the server. Throws unless it is on the endpoint's origin. */
  resolveSameOriginUrl(location: string, baseUrl: URL, status: number): URL {
    const url = URL.parse(location, baseUrl.href) ?? new URL('invalid://address');
    if (url.origin !== this.#origin) throw createCrossOriginError(baseUrl, url, status);
    return url;
  }

  createError(response: HttpResponse): ClientError {
    return createRequestError(this.url, response, this.#secrets);
  }

  /** Closes every socket, including those that are still connecting. */
  async destroy(): Promise<void> {
    const destroyed = this.#dispatcher.destroy().catch(() => {});
    this.#destroyController.abort();
    await destroyed;
  }

  #dispatch(url: URL, request: HttpRequest, authorization: string | undefined, pending: PendingRequest) {
    const { method, body } = request;
    const headers = { ...this.#endpoint.headers, ...request.headers };
    if (authorization) headers.authorization = authorization;
    const options = { origin: this.#origin, path: url.pathname + url.search, method, headers, body };
    return new Promise<HttpResponse>((resolve) => {
      this.#dispatcher.dispatch(options, new HttpResponse(pending, request, this.#maxBodyBytes, resolve));
    });
  }
}
