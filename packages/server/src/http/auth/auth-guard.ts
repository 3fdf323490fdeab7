import { assertField } from '@mcpkit/schema/internal';
import type { AuthInfo } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import type { Core } from '../../dispatch/core.ts';
import { andThen, attempt } from '../../maybe-promise.ts';
import { type ToolScopes, validateScopes } from '../../scopes.ts';
import { type HttpRequest, type HttpResponse, sendHttpError } from '../io.ts';
import { type AuthOption, createVerifier } from './verifier.ts';

export interface AuthOptions {
  /** A token, a JWT issuer or a function. By default a mounted handler leaves authentication to its app. */
  auth?: AuthOption | false;
  /** The scopes that each tool requires; `'*'` applies to the others. If set, a tool with no entry is denied. */
  scopes?: ToolScopes;
  /** Where clients obtain a token, for the protected-resource metadata. Default: the JWT issuer. */
  authorizationServers?: readonly string[];
  /** The endpoint's public URL. Default: the JWT audience if that is a URL, else derived from the request. */
  resource?: string;
}

const METADATA_PATH = '/.well-known/oauth-protected-resource';

/** Verifies bearer tokens, enforces `options.scopes` per tool, and serves the RFC 9728 resource metadata. */
export function createAuthGuard(core: Core, options: AuthOptions, mcpPath: string) {
  const { auth = false, scopes } = options;
  const verify = auth === false ? undefined : createVerifier(auth);
  const jwt = typeof auth === 'object' ? auth : undefined;
  const issuers = options.authorizationServers ?? (jwt && [jwt.issuer]);
  const resource = options.resource ?? (jwt && /^https?:/.test(jwt.audience) ? jwt.audience : undefined);
  const isValidResource = resource === undefined || URL.canParse(resource);
  assertField(isValidResource, 'resource', "the endpoint's public URL", resource);
  validateScopes(core, scopes);

  function getResourceUrl(request: HttpRequest): string {
    const scheme = request.isSecure || request.header('x-forwarded-proto') === 'https' ? 'https' : 'http';
    return resource ?? `${scheme}://${request.header('host')}${request.basePath}${mcpPath}`;
  }

  function setChallenge(request: HttpRequest, response: HttpResponse, error?: string, scope?: string): void {
    const url = issuers && URL.parse(getResourceUrl(request));
    const resource_metadata = url && url.origin + METADATA_PATH + url.pathname.replace(/\/$/, '');
    const entries = Object.entries({ error, scope, resource_metadata }).filter(([, value]) => value);
    const parameters = entries.map(([key, value]) => `${key}="${value}"`).join(', ');
    response.setHeader('www-authenticate', `Bearer ${parameters}`.trim());
  }

  return {
    /** There is metadata only if there is an authorization server to name. */
    isMetadataPath: (path: string) => Boolean(issuers) && path.startsWith(METADATA_PATH),

    sendMetadata(request: HttpRequest, response: HttpResponse): void {
      const metadata = {
        resource: getResourceUrl(request),
        authorization_servers: issuers,
        scopes_supported: scopes && [...new Set(Object.values(scopes).flat())],
        bearer_methods_supported: ['header'],
      };
      response.send(200, JSON.stringify(metadata));
    },

    /** Sets `request.auth` and calls `next`, or sends an error response. */
    authenticate(request: HttpRequest, response: HttpResponse, next: () => void): unknown {
      if (!verify) return next();
      const token = /^bearer +(\S+)$/i.exec(request.header('authorization') ?? '')?.[1];
      if (!token) {
        setChallenge(request, response);
        return sendHttpError(response, 401, 'Send the header "Authorization: Bearer TOKEN"');
      }
      const onVerified = (caller: AuthInfo | undefined) => {
        request.auth = caller;
        if (caller) return next();
        setChallenge(request, response, 'invalid_token');
        sendHttpError(response, 401, 'The bearer token is invalid or has expired');
      };
      const onError = (error: unknown) => {
        core.reportError(error, 'Token verification');
        sendHttpError(response, 503, 'The token could not be verified: try again');
      };
      return attempt(() => andThen(verify(token, request), onVerified), onError);
    },

    /** Whether the caller has the scopes for each tool call in `body`. If not, it has sent the response. */
    checkScopes(body: unknown, request: HttpRequest, response: HttpResponse): boolean {
      if (!scopes) return true;
      const grantedScopes = Array.isArray(request.auth?.scopes) ? request.auth.scopes : [];
      for (const message of [body].flat()) {
        if (!isObject(message) || message.method !== 'tools/call' || !isObject(message.params)) continue;
        const { name } = message.params;
        const required = typeof name === 'string' && Object.hasOwn(scopes, name) ? scopes[name] : scopes['*'];
        if (required?.every((scope) => grantedScopes.includes(scope))) continue;
        setChallenge(request, response, 'insufficient_scope', required?.join(' '));
        const reason = required
          ? `needs the scopes: ${required.join(' ')}`
          : "has no entry in the server's scopes";
        sendHttpError(response, 403, `This tool ${reason}`, message.id);
        return false;
      }
      return true;
    },
  };
}
