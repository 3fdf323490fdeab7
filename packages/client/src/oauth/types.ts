/** A 401 or 403 from the server. */
export interface AuthChallenge {
  status: number;
  wwwAuthenticate: string | undefined;
  /** The `Authorization` header that was rejected. */
  authorization: string | undefined;
  /** The number of challenges that this request has received, from 1. */
  attempt: number;
}

export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

/** The tokens for one server, and the data needed to renew them. */
export interface Login {
  issuer: string;
  /** The requested audience: the server's own resource identifier. */
  resource?: string;
  grant: 'authorization_code' | 'client_credentials';
  client: {
    id: string;
    secret?: string;
    authMethod?: string;
    preRegistered?: boolean;
    callbackPort?: number;
  };
  accessToken: string;
  refreshToken?: string;
  scope?: string;
  /** Shortly before the access token expires, in milliseconds since 1970. */
  renewAt?: number;
}

/** The OAuth interface of the HTTP transport. A connection keeps one across reconnects. */
export interface Authorizer {
  /** The `Authorization` header for the next request, if there is a token. */
  getHeader(): string | undefined | Promise<string | undefined>;
  /** The challenged request did not run. Resolves if it should be sent again; otherwise rejects as `unauthorized`. */
  handleChallenge(challenge: AuthChallenge): Promise<void>;
  /** Aborts a login that is waiting for the user. */
  cancel(): void;
}
