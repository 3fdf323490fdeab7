import { ErrorCode, type JsonObject, parseExactJson, RpcError } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';

/** How long a client has to respond to an input request. */
export const STATE_LIFETIME_MS = 10 * 60_000;
const REPLICA_PREFIX = /^([\da-f]{16})\./;

/** One HTTP endpoint among those that share a store. */
export interface Replica {
  readonly id: string;
  /** The key with which all replicas sign request state; `undefined` to use the key of this process. */
  getStateKey(): Promise<string | undefined>;
}

/** What a client passes from one round to the next. It is signed but not encrypted: the responses are the client's own. */
export interface RequestState {
  callId: string;
  /** The responses so far, by key; only for a replayable call. */
  responses: JsonObject;
}

// Loaded on first use, since most servers never request input.
const loadCrypto = () => process.getBuiltinModule('node:crypto');
let processKey: string | undefined;

/** A hash that ignores the order of keys, since a client may repeat its arguments in another order. */
export function hashJson(value: unknown): string {
  const json = JSON.stringify(value, (_, member) =>
    isObject(member)
      ? Object.fromEntries(Object.entries(member).sort(([a], [b]) => (a < b ? -1 : 1)))
      : member,
  );
  return loadCrypto().hash('sha256', json, 'base64url');
}

async function appendSignature(payload: string, binding: string, replica?: Replica): Promise<string> {
  processKey ??= loadCrypto().randomBytes(32).toString('hex');
  const key = (await replica?.getStateKey()) ?? processKey;
  return `${payload}.${loadCrypto().createHmac('sha256', key).update(`${binding}.${payload}`).digest('base64url')}`;
}

/** Encodes `state` as `REPLICA.BODY.SIGNATURE`, valid only for `binding`. `REPLICA` is empty outside HTTP. */
export function signState(state: RequestState, binding: string, replica?: Replica): Promise<string> {
  const body = Buffer.from(JSON.stringify({ expires: Date.now() + STATE_LIFETIME_MS, ...state }));
  return appendSignature(`${replica?.id ?? ''}.${body.toString('base64url')}`, binding, replica);
}

/** The inverse of `signState`. Rejects if `token` was altered, has expired, or has another `binding`. */
export async function verifyState(token: unknown, binding: string, replica?: Replica): Promise<RequestState> {
  const [replicaId = '', body = ''] = typeof token === 'string' ? token.split('.', 2) : [];
  const expected = await appendSignature(`${replicaId}.${body}`, binding, replica);
  if (loadCrypto().timingSafeEqual(Buffer.from(hashJson(token)), Buffer.from(hashJson(expected)))) {
    const state = parseExactJson(Buffer.from(body, 'base64url').toString()) as RequestState & {
      expires: number;
    };
    if (state.expires > Date.now()) return state;
  }
  throw new RpcError(
    ErrorCode.InvalidParams,
    'Invalid or expired requestState. A request without it starts a new call, which repeats what this one has done',
  );
}

/** The id of the replica that issued `token`. It is for routing only: that replica verifies the signature. */
export function getIssuingReplicaId(token: unknown): string | undefined {
  return typeof token === 'string' ? REPLICA_PREFIX.exec(token)?.[1] : undefined;
}
