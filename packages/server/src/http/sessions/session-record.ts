// The stored form of a session. Each subscription is a separate field, so that replicas can add them concurrently.
import { ErrorCode, RpcError } from '@mcpkit/wire';
import type { ClientState } from '../../dispatch/types.ts';
import type { FieldChanges, Fields } from '../../shared-state.ts';

const URI_PREFIX = 'uri:';
const MAX_FIELD_LENGTH = 16 * 1024;

const clientCache = new WeakMap<Fields, ClientState>();

/** The record of an HTTP+SSE session only locates its stream. Its client state stays in that replica's memory. */
export const createHttpSseRecord = (replicaId: string): Fields => ({ replica: replicaId });
/** The replica that has the stream of an HTTP+SSE session; `undefined` for a Streamable HTTP session. */
export const getHttpSseReplicaId = (fields: Fields) => fields.replica;

export function toFields(client: ClientState): Fields {
  const { revision, capabilities, info, logLevel = 'info', subscriptions = [] } = client;
  const uriFields = Object.fromEntries(subscriptions.map((uri) => [URI_PREFIX + uri, '']));
  const fields = { client: JSON.stringify({ revision, capabilities, info }), logLevel, ...uriFields };
  if (Object.entries(fields).every(([name, value]) => name.length + value.length <= MAX_FIELD_LENGTH))
    return fields;
  const message = `A subscribed URI, or clientInfo with capabilities, exceeds ${MAX_FIELD_LENGTH} characters`;
  throw new RpcError(ErrorCode.InvalidParams, message);
}

export function toClientState(fields: Fields): ClientState {
  const cachedClient = clientCache.get(fields);
  if (cachedClient) return cachedClient;
  const uriFields = Object.keys(fields).filter((name) => name.startsWith(URI_PREFIX));
  const subscriptions = uriFields.map((name) => name.slice(URI_PREFIX.length));
  const client = { ...JSON.parse(fields.client ?? '{}'), logLevel: fields.logLevel, subscriptions };
  clientCache.set(fields, client);
  return client;
}

export function diffFields(previous: Fields, current: Fields): FieldChanges {
  const names = Object.keys({ ...previous, ...current }).filter((name) => previous[name] !== current[name]);
  return Object.fromEntries(names.map((name) => [name, current[name] ?? null]));
}
