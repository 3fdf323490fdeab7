import { hash, timingSafeEqual } from 'node:crypto';
import { assertField } from '@mcpkit/schema/internal';
import type { AuthInfo } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { andThen, type MaybePromise } from '../../maybe-promise.ts';
import type { HttpRequest } from '../io.ts';
import { createJwtVerifier, type JwtOptions } from './jwt.ts';

type RequestHeaders = Pick<HttpRequest, 'header' | 'listHeaders'>;

/** Returns the caller of a bearer token, or `true`. A falsy value causes status 401, and an exception 503. */
export type TokenVerifier = (
  token: string,
  request: RequestHeaders,
) => MaybePromise<AuthInfo | boolean | null | undefined>;
/** How bearer tokens are verified: against a static token, as JWTs, or by a function. */
export type AuthOption = string | JwtOptions | TokenVerifier;

/** Returns the caller, or `undefined` for an invalid token. Throws if it cannot determine which. */
type Verifier = (token: string, request: RequestHeaders) => MaybePromise<AuthInfo | undefined>;

const ANONYMOUS_PRINCIPAL = '[null,null]';

export function createVerifier(auth: AuthOption): Verifier {
  if (typeof auth === 'string') return createStaticVerifier(auth);
  if (typeof auth === 'function')
    return (token, request) => andThen(auth(token, request), (result) => toAuthInfo(result, token));
  assertField(isObject(auth), 'auth', 'a token, { jwks, issuer, audience }, a function, or false', auth);
  return createJwtVerifier(auth);
}

function createStaticVerifier(expectedToken: string): Verifier {
  const isValid = /^[!-~]+$/.test(expectedToken);
  assertField(isValid, 'the token', 'printable ASCII without spaces, and not empty', expectedToken && '…');
  const expected = Buffer.from(expectedToken);
  const caller: AuthInfo = Object.freeze({ subject: 'token' });
  return (token) => {
    const actual = Buffer.from(token);
    return actual.length === expected.length && timingSafeEqual(actual, expected) ? caller : undefined;
  };
}

/** Sessions are bound to a caller, so one that has no identity is identified by a hash of its token. */
function toAuthInfo(result: Awaited<ReturnType<TokenVerifier>>, token: string): AuthInfo | undefined {
  if (result !== true && !isObject(result)) return undefined;
  const caller = result === true ? {} : result;
  if (getPrincipal(caller) !== ANONYMOUS_PRINCIPAL) return caller;
  return { ...caller, subject: hash('sha256', token, 'base64url') };
}

/** The identity to which a session is bound. Apps on other libraries name the subject `sub`. */
export function getPrincipal(auth: (AuthInfo & { sub?: unknown }) | undefined): string {
  if (!auth) return ANONYMOUS_PRINCIPAL;
  return JSON.stringify([auth.subject ?? auth.sub ?? auth.extra?.sub, auth.clientId]);
}
