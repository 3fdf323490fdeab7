import { redactUrl } from '@mcpkit/platform/redact';
import { ClientError, createClosedError } from '../errors.ts';
import type { OAuthOptions } from '../types.ts';
import { createUnauthorizedError } from './errors.ts';
import { TokenFile } from './token-file.ts';
import type { AuthChallenge, Authorizer, Fetch, Login } from './types.ts';

/** Enough for a renewal, a login and a step-up. */
const MAX_ATTEMPTS = 3;

/** The key in `oauth` options under which `login` substitutes its own authorizer. */
export const CUSTOM_AUTHORIZER = Symbol('authorizer');

/** Supplies one connection's tokens. The code that contacts a provider is loaded on first use. */
export function createAuthorizer(
  url: string,
  options: OAuthOptions & { [CUSTOM_AUTHORIZER]?: Authorizer },
  fetch: Fetch,
): Authorizer {
  return options[CUSTOM_AUTHORIZER] ?? new StoredLoginAuthorizer(url, options, fetch);
}

/** The caller's options override the entry's, except where they are `undefined`. */
export function mergeOAuthOptions(
  entryOptions: object | false | undefined,
  callerOptions: OAuthOptions | false | undefined,
): OAuthOptions {
  const merged: Record<PropertyKey, unknown> = { ...entryOptions, ...callerOptions };
  for (const [name, value] of Object.entries(entryOptions || {})) merged[name] ??= value;
  return merged;
}

class StoredLoginAuthorizer implements Authorizer {
  readonly #url: string;
  readonly #options: OAuthOptions;
  readonly #fetch: Fetch;
  readonly #tokenFile: TokenFile;
  #loginController: AbortController | undefined;
  #login: Login | undefined;
  #isLoaded = false;
  /** The load, renewal or login in progress, which all requests share. */
  #operation: Promise<void> | undefined;
  #currentChallenge: AuthChallenge | undefined;
  /** The last access token that this authorizer obtained by login or renewal. */
  #latestAccessToken: string | undefined;
  /** The last login by this authorizer, and its requested scope. */
  #latestGrant: { accessToken: string; scope: string | undefined } | undefined;

  constructor(url: string, options: OAuthOptions, fetch: Fetch) {
    this.#url = url;
    this.#options = options;
    this.#fetch = fetch;
    this.#tokenFile = new TokenFile(url, options.tokenFile);
  }

  getHeader(): string | undefined | Promise<string | undefined> {
    if (this.#isLoaded && !isRenewalDue(this.#login)) return toBearerHeader(this.#login);
    // The server may need no token, or still accept the previous one, so an error surfaces only after a challenge.
    const getCurrentHeader = () => toBearerHeader(this.#login);
    return this.#runShared(() => this.#loadLogin()).then(getCurrentHeader, getCurrentHeader);
  }

  async handleChallenge(authChallenge: AuthChallenge): Promise<void> {
    if (authChallenge.attempt > MAX_ATTEMPTS) throw this.#createRejectedTokenError();
    while (this.#operation) {
      // A failure is shared only by requests that received the same challenge.
      const isSameChallenge =
        this.#currentChallenge?.status === authChallenge.status &&
        this.#currentChallenge.wwwAuthenticate === authChallenge.wwwAuthenticate;
      await (isSameChallenge ? this.#operation : this.#operation.catch(() => {}));
    }
    if (authChallenge.authorization !== toBearerHeader(this.#login)) return;
    this.#currentChallenge = authChallenge;
    await this.#runShared(() => this.#resolveChallenge(authChallenge));
  }

  cancel(): void {
    this.#loginController?.abort(createClosedError());
  }

  #runShared(operation: () => Promise<void>): Promise<void> {
    this.#operation ??= operation().finally(() => {
      this.#operation = undefined;
    });
    return this.#operation;
  }

  async #loadLogin(): Promise<void> {
    try {
      if (!this.#isLoaded) this.#login = this.#filterByIdentity(await this.#tokenFile.read());
      if (isRenewalDue(this.#login)) await this.#renew();
    } catch {
      // Do not retry the early renewal: the next attempt follows a challenge.
      this.#login &&= { ...this.#login, renewAt: undefined };
    }
    this.#isLoaded = true;
  }

  async #resolveChallenge({ status, wwwAuthenticate, authorization, attempt }: AuthChallenge): Promise<void> {
    this.#loginController = new AbortController();
    const { parseChallengeHeader } = await import('./authorize.ts');
    const challenge = parseChallengeHeader(wwwAuthenticate);
    const isStepUp = challenge.error === 'insufficient_scope';
    if (status === 403 && !isStepUp)
      throw createUnauthorizedError(`${redactUrl(this.#url)} denied access (HTTP 403).`);

    // Another process may have changed the stored login since it was read.
    const login = this.#filterByIdentity(await this.#tokenFile.read());
    this.#login = login;
    if (login && toBearerHeader(login) !== authorization) return;

    const { grant, openUrl, scope: configuredScope } = this.#options;
    const canAuthorize =
      openUrl || grant === 'client_credentials' || (isStepUp && login?.grant === 'client_credentials');
    const isTokenStale = attempt === 1 || login?.accessToken !== this.#latestAccessToken;
    if (!isStepUp && login && isRenewable(login) && isTokenStale) {
      try {
        return await this.#renew();
      } catch (error) {
        if (!canAuthorize) throw appendHint(error, this.#formatLoginHint());
      }
    }

    const scope = isStepUp
      ? mergeScopes(login?.scope, configuredScope, challenge.scope)
      : (configuredScope ?? challenge.scope);
    if (!canAuthorize) {
      const requirement = isStepUp
        ? `needs more access (${challenge.scope ?? 'no scope named'})`
        : 'needs a login (HTTP 401)';
      const staticTokenHint =
        login || challenge.resourceMetadataUrl
          ? ''
          : ' If it takes a fixed token, send that in an Authorization header.';
      throw createUnauthorizedError(
        `${redactUrl(this.#url)} ${requirement}. ${this.#formatLoginHint(isStepUp ? scope : undefined)}${staticTokenHint}`,
      );
    }
    // Repeating an identical authorization request would prompt the user in a loop.
    const latestGrant = this.#latestGrant;
    if (latestGrant && latestGrant.accessToken === login?.accessToken) {
      if (isStepUp ? mergeScopes(latestGrant.scope, challenge.scope) === latestGrant.scope : attempt > 1)
        throw this.#createRejectedTokenError();
    }
    await this.#authorize(challenge.resourceMetadataUrl, scope);
  }

  async #authorize(resourceMetadataUrl: URL | undefined, scope: string | undefined): Promise<void> {
    const { authorize, discoverProvider } = await import('./authorize.ts');
    const signal = this.#loginController?.signal;
    const context = { url: this.#url, options: this.#options, fetch: this.#fetch, signal };
    const discovery = await discoverProvider(context, resourceMetadataUrl);
    const previousLogin = this.#login;
    const issuer = discovery.authorizationServerMetadata?.issuer;
    if (issuer && previousLogin && this.#options.clientId && previousLogin.issuer !== issuer) {
      throw createUnauthorizedError(
        `${redactUrl(this.#url)} now names the provider ${issuer}, but the client belongs to ${previousLogin.issuer}. Is that expected? ${this.#formatLoginHint()}`,
      );
    }
    const login = await authorize(context, discovery, scope, previousLogin);
    this.#login = await this.#tokenFile.update(() => login);
    this.#latestAccessToken = login.accessToken;
    this.#latestGrant = { accessToken: login.accessToken, scope: mergeScopes(scope) };
  }

  async #renew(): Promise<void> {
    const { renewLogin } = await import('./grant.ts');
    const expiredToken = this.#login?.accessToken;
    const { clientSecret } = this.#options;
    const renewedLogin = await this.#tokenFile.update((storedLogin) => {
      const login = this.#filterByIdentity(storedLogin);
      if (!login || !isRenewable(login) || (login.accessToken !== expiredToken && !isRenewalDue(login)))
        return storedLogin;
      const client =
        login.client.preRegistered && clientSecret ? { ...login.client, secret: clientSecret } : login.client;
      return renewLogin({ ...login, client }, this.#url, this.#fetch);
    });
    this.#login = this.#filterByIdentity(renewedLogin);
    this.#latestAccessToken = this.#login?.accessToken;
  }

  /** A login with another client id or grant type is a different identity, and is ignored. */
  #filterByIdentity(login: Login | undefined): Login | undefined {
    const { clientId = login?.client.id, grant = login?.grant } = this.#options;
    return clientId === login?.client.id && grant === login?.grant ? login : undefined;
  }

  #formatLoginHint(scope?: string): string {
    // The server chose the scope, and the user may paste this into a shell.
    const flag = scope && /^[\w.:/ -]+$/.test(scope) ? ` --scope "${scope}"` : '';
    return `Run \`mcpkit login${flag}\` for this server.`;
  }

  #createRejectedTokenError(): Error {
    return createUnauthorizedError(
      `${redactUrl(this.#url)} rejects even a new token. Check that the account has access to it.`,
    );
  }
}

function toBearerHeader(login: Login | undefined): string | undefined {
  return login && `Bearer ${login.accessToken}`;
}

function isRenewable(login: Login): boolean {
  return login.grant === 'client_credentials' || Boolean(login.refreshToken);
}

function isRenewalDue(login: Login | undefined): boolean {
  return login?.renewAt !== undefined && Date.now() >= login.renewAt && isRenewable(login);
}

function mergeScopes(...scopes: (string | undefined)[]): string | undefined {
  return [...new Set(scopes.join(' ').match(/\S+/g))].join(' ') || undefined;
}

/** A new login does not help while the provider is unreachable, so only `unauthorized` errors get the hint. */
function appendHint(error: unknown, hint: string): unknown {
  if (!ClientError.is(error) || error.code !== 'unauthorized') return error;
  return createUnauthorizedError(`${error.message.replace(/\.$/, '')}. ${hint}`);
}
