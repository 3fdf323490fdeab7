import { redactUrl } from '@mcpkit/platform/redact';
import {
  auth,
  discoverAuthorizationServerMetadata,
  type OAuthClientProvider,
  type OAuthDiscoveryState,
  type OAuthTokens,
  refreshAuthorization,
} from '@modelcontextprotocol/client';
import { CLIENT_INFO } from '../options.ts';
import { toProviderError } from './errors.ts';
import { createProviderFetch, fromSdkTokens, toSdkClient } from './provider.ts';
import type { Fetch, Login } from './types.ts';

export interface GrantRequest {
  url: string;
  discovery: OAuthDiscoveryState;
  /** Default: the metadata document, or else a new registration. */
  client: Login['client'] | undefined;
  clientMetadataUrl?: string;
  scope: string | undefined;
  fetchFn: Fetch;
  /** Without a browser, the grant is client credentials. */
  browser?: {
    redirectUrl: string;
    state: string;
    requestCode(authorizationUrl: URL): Promise<{ code: string; iss?: string }>;
  };
}

export function getIssuer(discovery: OAuthDiscoveryState): string {
  return discovery.authorizationServerMetadata?.issuer ?? discovery.authorizationServerUrl;
}

/** Runs the SDK's `auth` entirely in memory, so that a failure leaves the token file unchanged. */
export async function grantTokens(request: GrantRequest): Promise<Login> {
  const { url, discovery, browser, fetchFn } = request;
  const issuer = getIssuer(discovery);
  const grant = browser ? 'authorization_code' : 'client_credentials';
  let { client, scope } = request;
  let verifier = '';
  let authorizationResponse: { code: string; iss?: string } | undefined;
  let tokens: OAuthTokens | undefined;

  const provider: OAuthClientProvider = {
    redirectUrl: browser?.redirectUrl,
    clientMetadataUrl: request.clientMetadataUrl,
    clientMetadata: {
      client_name: CLIENT_INFO.name,
      redirect_uris: browser ? [browser.redirectUrl] : [],
      grant_types: browser ? [grant, 'refresh_token'] : [grant],
      response_types: ['code'],
      token_endpoint_auth_method: selectAuthMethod(discovery),
    },
    sdkLogger: { warn: () => {} },
    discoveryState: () => discovery,
    clientInformation: () => client && { ...toSdkClient(client), issuer },
    saveClientInformation: (registered) => {
      const authMethod =
        'token_endpoint_auth_method' in registered ? registered.token_endpoint_auth_method : undefined;
      client = { id: registered.client_id, secret: registered.client_secret, authMethod };
    },
    tokens: () => undefined,
    saveTokens: (granted) => {
      tokens = granted;
    },
    state: () => browser?.state ?? '',
    codeVerifier: () => verifier,
    saveCodeVerifier: (codeVerifier) => {
      verifier = codeVerifier;
    },
    redirectToAuthorization: async (authorizationUrl) => {
      scope = authorizationUrl.searchParams.get('scope') ?? undefined;
      authorizationResponse = await browser?.requestCode(authorizationUrl);
    },
    prepareTokenRequest: (requestedScope) => {
      if (browser) return undefined;
      scope = requestedScope;
      return new URLSearchParams({ grant_type: grant, ...(requestedScope && { scope: requestedScope }) });
    },
  };

  try {
    await auth(provider, { serverUrl: url, scope, fetchFn });
    if (authorizationResponse)
      await auth(provider, {
        serverUrl: url,
        authorizationCode: authorizationResponse.code,
        iss: authorizationResponse.iss,
        fetchFn,
      });
    if (!tokens || !client) throw new Error('the provider issued no token.');
    return {
      issuer,
      resource: discovery.resourceMetadata?.resource,
      grant,
      client,
      ...fromSdkTokens(tokens, scope),
    };
  } catch (error) {
    throw toProviderError(`log in to ${redactUrl(url)}`, error, [
      client?.secret,
      authorizationResponse?.code,
      verifier,
    ]);
  }
}

/** Obtains new tokens without the user, from the login's own issuer even if the server now names another. */
export async function renewLogin(login: Login, url: string, fetch: Fetch): Promise<Login> {
  const { issuer, resource, client, refreshToken, scope } = login;
  const fetchFn = createProviderFetch(fetch);
  try {
    const metadata = await discoverAuthorizationServerMetadata(issuer, { fetchFn });
    if (refreshToken && login.grant !== 'client_credentials') {
      const request = { metadata, clientInformation: toSdkClient(client), refreshToken, resource, fetchFn };
      return { ...login, ...fromSdkTokens(await refreshAuthorization(issuer, request), scope) };
    }
    const discovery = {
      authorizationServerUrl: issuer,
      authorizationServerMetadata: metadata,
      resourceMetadata: resource ? { resource } : undefined,
    };
    return await grantTokens({ url, discovery, client, scope, fetchFn });
  } catch (error) {
    const secrets = [refreshToken, login.accessToken, client.secret];
    throw toProviderError(`renew the login to ${redactUrl(url)}`, error, secrets);
  }
}

/** A native application is a public client, unless the provider supports only confidential ones. */
function selectAuthMethod({ authorizationServerMetadata }: OAuthDiscoveryState): string | undefined {
  const supported = authorizationServerMetadata?.token_endpoint_auth_methods_supported ?? ['none'];
  return ['none', 'client_secret_basic', 'client_secret_post'].find((method) => supported.includes(method));
}
