import { readBoundedBody } from '@mcpkit/platform/body';
import { redactUrl } from '@mcpkit/platform/redact';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { isSpecType, type OAuthClientInformationMixed, type OAuthTokens } from '@modelcontextprotocol/client';
import { ClientError } from '../errors.ts';
import { parseJson } from '../json.ts';
import type { Fetch, Login } from './types.ts';

/** Independent of `timeoutMs`: abandoning a renewal early may lose the only valid refresh token. */
const PROVIDER_TIMEOUT_MS = 25_000;
const MAX_RESPONSE_BYTES = 1024 * 1024;
const MAX_RENEWAL_LEAD_MS = 30_000;

/** A `fetch` with a timeout and a size limit, whose errors name the underlying cause. */
export function createProviderFetch(fetch: Fetch, signal?: AbortSignal): Fetch {
  return async (url, init) => {
    const timeout = AbortSignal.timeout(PROVIDER_TIMEOUT_MS);
    try {
      const response = await fetch(url, {
        ...init,
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      const body = response.body && (await readBoundedBody(response.body, MAX_RESPONSE_BYTES));
      if (body === undefined) throw new Error('its response is over 1 MiB.');
      if (isTokenRequest(init) && !isValidTokenResponse(response.ok, body)) {
        // The SDK's error would quote the body, which may contain tokens.
        const description = `HTTP ${response.status} with an invalid token response`;
        return Response.json({ error: 'server_error', error_description: description }, { status: 502 });
      }
      // The SDK takes the global `Response`, which undici's class is not.
      const responseInit = { status: response.status, headers: [...response.headers] };
      return new Response(body?.length ? new Uint8Array(body) : null, responseInit);
    } catch (error) {
      if (ClientError.is(error)) throw error;
      const cause = (error instanceof Error && error.cause) || error;
      throw new ClientError(
        'unreachable',
        `Cannot reach ${redactUrl(url)} for OAuth: ${getErrorMessage(cause)}`,
      );
    }
  };
}

function isTokenRequest(init: RequestInit | undefined): boolean {
  return /^application\/x-www-form-urlencoded/.test(new Headers(init?.headers).get('content-type') ?? '');
}

function isValidTokenResponse(isSuccess: boolean, body: Uint8Array | null): boolean {
  const value = body && parseJson(new TextDecoder().decode(body));
  return isSpecType.OAuthErrorResponse(value) || (isSuccess && isSpecType.OAuthTokens(value));
}

export function toSdkClient({ id, secret, authMethod }: Login['client']): OAuthClientInformationMixed {
  return {
    client_id: id,
    client_secret: secret,
    ...(authMethod && { token_endpoint_auth_method: authMethod }),
  };
}

/** Converts a token response for storage. The response has a `scope` only if it differs from `requestedScope`. */
export function fromSdkTokens(tokens: OAuthTokens, requestedScope: string | undefined) {
  const lifetimeMs = (tokens.expires_in ?? 0) * 1000;
  const leadMs = Math.min(lifetimeMs / 10, MAX_RENEWAL_LEAD_MS);
  return {
    accessToken: tokens.access_token,
    refreshToken: tokens.refresh_token,
    scope: tokens.scope || requestedScope,
    renewAt: lifetimeMs > 0 ? Math.round(Date.now() + lifetimeMs - leadMs) : undefined,
  };
}
