import { raceWithSignal, settlesWithin } from '@mcpkit/platform/async';
import { redactUrl } from '@mcpkit/platform/redact';
import {
  discoverOAuthServerInfo,
  extractWWWAuthenticateParams,
  type OAuthDiscoveryState,
  validateAuthorizationResponseIssuer,
} from '@modelcontextprotocol/client';
import { ClientError } from '../errors.ts';
import type { OAuthOptions } from '../types.ts';
import { type CallbackServer, startCallbackServer } from './callback.ts';
import { createUnauthorizedError, toProviderError } from './errors.ts';
import { getIssuer, grantTokens } from './grant.ts';
import { createProviderFetch } from './provider.ts';
import type { Fetch, Login } from './types.ts';

const BROWSER_TIMEOUT_MINUTES = 10;

export interface AuthorizationContext {
  url: string;
  options: OAuthOptions;
  fetch: Fetch;
  signal: AbortSignal | undefined;
}

/** Parses the Bearer challenge in a `WWW-Authenticate` header. */
export function parseChallengeHeader(header = ''): ReturnType<typeof extractWWWAuthenticateParams> {
  // The SDK reads the first scheme only, and a gateway may prepend its own.
  const headers = { 'www-authenticate': header.replace(/^.*?,\s*(?=Bearer\s)/i, '') };
  return extractWWWAuthenticateParams(new Response(null, { headers }));
}

/** Finds the server's provider. Never cached, since a server may move to another. */
export async function discoverProvider(
  { url, fetch, signal }: AuthorizationContext,
  resourceMetadataUrl?: URL,
): Promise<OAuthDiscoveryState> {
  try {
    const fetchFn = createProviderFetch(fetch, signal);
    return await discoverOAuthServerInfo(url, { resourceMetadataUrl, fetchFn });
  } catch (error) {
    throw toProviderError(`find the OAuth provider of ${redactUrl(url)}`, error, []);
  }
}

/** Obtains a new login. From `previousLogin`, only a pre-registered client of the same issuer is reused. */
export async function authorize(
  context: AuthorizationContext,
  discovery: OAuthDiscoveryState,
  scope: string | undefined,
  previousLogin: Login | undefined,
): Promise<Login> {
  const { url, options, signal } = context;
  const metadata = discovery.authorizationServerMetadata;
  if (!metadata) {
    throw createUnauthorizedError(
      `${redactUrl(url)} names no OAuth provider that publishes its metadata. If it takes a fixed token, send that in an Authorization header.`,
    );
  }
  // A dynamically registered client is not reused: the port differs, and the provider may have deleted it.
  const reusableLogin =
    previousLogin?.issuer === getIssuer(discovery) && previousLogin.client.preRegistered
      ? previousLogin
      : undefined;
  const client = resolveClient(options, reusableLogin?.client);
  const request = { url, discovery, client, scope, fetchFn: createProviderFetch(context.fetch, signal) };

  const storedGrant = client?.id === reusableLogin?.client.id && reusableLogin?.grant;
  if ((options.grant ?? storedGrant) === 'client_credentials') {
    if (!client?.secret)
      throw createUnauthorizedError('The client_credentials grant needs a client id and a client secret.');
    return grantTokens(request);
  }
  if (!options.openUrl)
    throw createUnauthorizedError('Logging in needs oauth.openUrl, to show the user a page.');
  if (!metadata.code_challenge_methods_supported?.includes('S256'))
    throw createUnauthorizedError(
      `${metadata.issuer} does not advertise PKCE with S256, without which a login is not safe.`,
    );
  const { clientMetadataUrl } = options;
  const canUseMetadataDocument = clientMetadataUrl && metadata.client_id_metadata_document_supported;
  if (!client && !metadata.registration_endpoint && !canUseMetadataDocument) {
    throw createUnauthorizedError(
      `${metadata.issuer} does not support dynamic client registration. Register a client there, and pass its id with --client-id or oauth.clientId.`,
    );
  }

  const callback = await startCallbackServer(options.callbackPort ?? client?.callbackPort);
  const requestCode = async (authorizationUrl: URL) =>
    extractAuthorizationCode(await openAuthorizationPage(authorizationUrl, callback, context), discovery);
  try {
    const browser = { redirectUrl: callback.url, state: callback.state, requestCode };
    return await grantTokens({ ...request, clientMetadataUrl, browser });
  } finally {
    callback.close();
  }
}

function resolveClient(
  options: OAuthOptions,
  storedClient: Login['client'] | undefined,
): Login['client'] | undefined {
  const id = options.clientId ?? storedClient?.id;
  if (!id) return undefined;
  const matchingClient = id === storedClient?.id ? storedClient : undefined;
  const { clientSecret = matchingClient?.secret, callbackPort = matchingClient?.callbackPort } = options;
  return { id, secret: clientSecret, preRegistered: true, callbackPort };
}

async function openAuthorizationPage(
  authorizationUrl: URL,
  callback: CallbackServer,
  { options, signal }: AuthorizationContext,
): Promise<URLSearchParams> {
  if (!/^https?:$/.test(authorizationUrl.protocol))
    throw createUnauthorizedError(
      `The provider's login page is a ${authorizationUrl.protocol} URL. Only http and https are opened.`,
    );
  signal?.throwIfAborted();
  // An opener may not return until the browser quits, so only its rejection ends the wait.
  const opened = Promise.resolve(options.openUrl?.(authorizationUrl.href)).then(
    () => callback.authorizationResponse,
  );
  const response = raceWithSignal(Promise.race([callback.authorizationResponse, opened]), signal);
  if (await settlesWithin(response, BROWSER_TIMEOUT_MINUTES * 60_000)) return response;
  throw new ClientError(
    'timeout',
    `The browser did not return to the callback URL within ${BROWSER_TIMEOUT_MINUTES} minutes. Log in again.`,
  );
}

function extractAuthorizationCode(
  response: URLSearchParams,
  { authorizationServerMetadata: metadata }: OAuthDiscoveryState,
) {
  const iss = response.get('iss') ?? undefined;
  // Validated first, since an error response from another issuer is not trusted either.
  validateAuthorizationResponseIssuer({
    iss,
    expectedIssuer: metadata?.issuer,
    issParameterSupported: metadata?.authorization_response_iss_parameter_supported === true,
  });
  const code = response.get('code');
  if (code) return { code, iss };
  const reason = [response.get('error'), response.get('error_description')].filter(Boolean).join(': ');
  throw new Error(reason || 'the provider sent no code.');
}
