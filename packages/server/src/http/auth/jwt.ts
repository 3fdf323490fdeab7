import { assertField } from '@mcpkit/schema/internal';
import type { AuthInfo } from '@mcpkit/wire';
import { assertKnownOptions, isObject, type OptionNames } from '@mcpkit/wire/internal';
import type { JWTPayload, JWTVerifyGetKey } from 'jose';

/** Verifies bearer tokens as JWTs: signature, issuer, audience and expiry. */
export interface JwtOptions {
  /** The URL of the issuer's keys, or the key set itself. */
  jwks: string | URL | { keys: object[] };
  issuer: string;
  /** A token for another audience is rejected. Usually this endpoint's URL. */
  audience: string;
}

const JWT_OPTIONS: OptionNames<JwtOptions> = { jwks: true, issuer: true, audience: true };
const CLOCK_TOLERANCE_SECONDS = 5;
// Failures of the issuer or the network, which do not imply that the token is invalid.
const KEY_SET_ERROR_CODES = ['ERR_JOSE_GENERIC', 'ERR_JWKS_TIMEOUT', 'ERR_JWKS_INVALID'];

export function createJwtVerifier(options: JwtOptions) {
  assertKnownOptions('auth', options, JWT_OPTIONS);
  const { jwks, issuer, audience } = options;
  const isKeySet = isObject(jwks) && 'keys' in jwks;
  const isValid = isKeySet || URL.canParse(String(jwks));
  assertField(isValid, 'auth.jwks', "the URL of the issuer's keys, or a key set", jwks);
  for (const [field, value] of Object.entries({ issuer, audience })) {
    assertField(typeof value === 'string' && value !== '', `auth.${field}`, 'a non-empty string', value);
  }
  let keys: JWTVerifyGetKey | undefined;

  return async (token: string): Promise<AuthInfo | undefined> => {
    const jose = await import('jose');
    keys ??= isKeySet ? jose.createLocalJWKSet(jwks) : jose.createRemoteJWKSet(new URL(String(jwks)));
    try {
      const checks = { issuer, audience, requiredClaims: ['exp'], clockTolerance: CLOCK_TOLERANCE_SECONDS };
      return toAuthInfo((await jose.jwtVerify(token, keys, checks)).payload);
    } catch (error) {
      if (error instanceof jose.errors.JOSEError && !KEY_SET_ERROR_CODES.includes(error.code))
        return undefined;
      throw error;
    }
  };
}

function toAuthInfo(claims: JWTPayload): AuthInfo {
  const clientId = claims.client_id ?? claims.azp;
  const scopeLists = [claims.scope ?? claims.scp].flat().filter((scope) => typeof scope === 'string');
  return {
    subject: claims.sub,
    clientId: typeof clientId === 'string' ? clientId : undefined,
    scopes: scopeLists.flatMap((scope) => scope.split(' ')).filter(Boolean),
    extra: claims,
  };
}
