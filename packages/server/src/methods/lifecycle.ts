import {
  ErrorCode,
  HANDSHAKE_REVISIONS,
  type HandshakeRevision,
  type InitializeParams,
  type InitializeResult,
  isHandshakeRevision,
  LATEST_HANDSHAKE_REVISION,
  RpcError,
  STATELESS_REVISION,
} from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { getCall } from '../dispatch/context.ts';
import { assertParam } from '../dispatch/envelope.ts';
import { parseLogLevel } from '../dispatch/era.ts';
import { andThen } from '../maybe-promise.ts';
import { type MethodGroup, omitNewerFields, type ServerState } from './common.ts';

/** For a custom `handleInitialize`: returns `version` if it is a supported handshake revision, and otherwise throws error -32602. */
export function validateProtocolVersion(version: unknown): HandshakeRevision {
  if (isHandshakeRevision(version)) return version;
  const message = `Unsupported protocol version ${JSON.stringify(version)}: use one of ${HANDSHAKE_REVISIONS.join(', ')}`;
  throw new RpcError(ErrorCode.InvalidParams, message, {
    supported: HANDSHAKE_REVISIONS,
    requested: version,
  });
}

/** The methods that set up and maintain a connection. */
export function defineLifecycleMethods({
  handlers,
  instructions,
  getCapabilities,
}: ServerState): MethodGroup {
  const negotiate = handlers.apply('handleInitialize', ({ protocolVersion }, context) => ({
    protocolVersion: isHandshakeRevision(protocolVersion) ? protocolVersion : LATEST_HANDSHAKE_REVISION,
    capabilities: getCapabilities(),
    serverInfo: getCall(context).session.core.serverInfo,
    instructions,
  }));
  return {
    initialize: {
      era: 'handshake',
      validateParams: ({ protocolVersion }) =>
        assertParam(typeof protocolVersion === 'string', 'protocolVersion', 'a string'),
      // Synchronous if possible, so that a request that is pipelined after it already has the negotiated revision.
      handler: (params, context) =>
        andThen(negotiate(params, context) as InitializeResult, (result) => {
          const revision = validateProtocolVersion(result?.protocolVersion);
          const { capabilities, clientInfo: info } = params as InitializeParams;
          const client = { revision, capabilities: isObject(capabilities) ? capabilities : {}, info };
          return andThen(getCall(context).session.updateClient(client), () => ({
            ...result,
            serverInfo: omitNewerFields(result.serverInfo, revision),
            capabilities: omitNewerFields(result.capabilities, revision, {
              completions: 'completionsCapability',
            }),
          }));
        }),
      resultKey: 'serverInfo',
    },
    'server/discover': {
      era: 'stateless',
      handler: () => ({
        supportedVersions: [STATELESS_REVISION],
        capabilities: getCapabilities(),
        instructions,
      }),
      isCacheable: true,
    },
    ping: { era: 'handshake', handler: handlers.apply('handlePing', () => ({})) },
    'logging/setLevel': {
      era: 'handshake',
      handler: ({ level }, context) =>
        getCall(context).session.updateClient({ logLevel: parseLogLevel(level) }),
      capabilities: { logging: {} },
    },
  };
}
