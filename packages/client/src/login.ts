import { connect } from './connect.ts';
import { createTargetError } from './errors.ts';
import { CUSTOM_AUTHORIZER, mergeOAuthOptions } from './oauth/authorizer.ts';
import { createUnauthorizedError } from './oauth/errors.ts';
import { TokenFile } from './oauth/token-file.ts';
import type { AuthChallenge, Authorizer } from './oauth/types.ts';
import { assertConnectOptions, assertUrlEntry } from './options.ts';
import type { ConnectOptions, OAuthOptions, UrlEntry } from './types.ts';

/**
 * Runs a new OAuth flow and stores the tokens for `connect`. Resolves to `false`, having stored nothing, when the server
 * neither requires a login nor names a provider. An earlier login is kept if this one fails.
 *
 * @example
 * await login('https://example.com/mcp', { oauth: { openUrl: (url) => console.error(`Open ${url}`) } });
 */
export async function login(target: string | UrlEntry, options: ConnectOptions = {}): Promise<boolean> {
  const { entry, oauth, tokenFile } = resolveLoginTarget('login', target, options);
  if ((options.oauth ?? entry.oauth) === false)
    throw createTargetError('OAuth is turned off for this server, by "oauth": false.');
  const { signal } = options;
  const previousLogin = await tokenFile.read();
  const authChallenge = await probeForChallenge(entry, options);

  const { authorize, discoverProvider, parseChallengeHeader } = await import('./oauth/authorize.ts');
  const { fetchThroughProxy } = await import('./transports/http/dispatcher.ts');
  const challenge = parseChallengeHeader(authChallenge?.wwwAuthenticate);
  const context = { url: entry.url, options: oauth, fetch: fetchThroughProxy, signal };
  try {
    // A server that accepts anonymous clients may still require a login for some tools. If so, it names a provider.
    const discovery = await discoverProvider(context, challenge.resourceMetadataUrl).catch((error) => {
      if (authChallenge) throw error;
    });
    if (!discovery || !(authChallenge || discovery.resourceMetadata)) return false;
    const granted = await authorize(context, discovery, oauth.scope ?? challenge.scope, previousLogin);
    await tokenFile.update(() => granted);
    return true;
  } finally {
    signal?.throwIfAborted();
  }
}

/** Deletes a server's stored tokens, without revoking them at the provider. Resolves to whether there were any. */
export async function logout(target: string | UrlEntry, options: ConnectOptions = {}): Promise<boolean> {
  const { tokenFile } = resolveLoginTarget('logout', target, options);
  if (!(await tokenFile.read())) return false;
  await tokenFile.update(() => undefined);
  return true;
}

function resolveLoginTarget(subject: string, target: string | UrlEntry, options: ConnectOptions) {
  assertConnectOptions(subject, options);
  const entry = typeof target === 'string' ? { url: target.trim() } : target;
  if (!/^https?:$/.test(URL.parse(entry.url)?.protocol ?? ''))
    throw createTargetError('Only a server with an http or https URL has a login.');
  assertUrlEntry(entry);
  const oauth = mergeOAuthOptions(entry.oauth, options.oauth);
  return { entry, oauth, tokenFile: new TokenFile(entry.url, oauth.tokenFile) };
}

/** The challenge that the server sends to a client without a token, if any. */
async function probeForChallenge(
  entry: UrlEntry,
  options: ConnectOptions,
): Promise<AuthChallenge | undefined> {
  let authChallenge: AuthChallenge | undefined;
  const recorder: Authorizer = {
    getHeader: () => undefined,
    handleChallenge: async (received) => {
      authChallenge = received;
      throw createUnauthorizedError('The server needs a login.');
    },
    cancel: () => {},
  };
  try {
    const connection = await connect(entry, {
      ...options,
      oauth: { [CUSTOM_AUTHORIZER]: recorder } as OAuthOptions,
    });
    await connection.listTools({ signal: options.signal }).finally(() => connection.close());
  } catch (error) {
    if (!authChallenge) throw error;
  }
  return authChallenge;
}
