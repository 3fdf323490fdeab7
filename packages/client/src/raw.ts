// Sessions with no negotiation, retry or filtering, for mcpkit's own packages. Not a stable interface.

import { ErrorCode, type JsonRpcMessage } from '@mcpkit/wire';
import { assertConnectOptions, resolveSettings } from './options.ts';
import { RawSession } from './protocol/raw-session.ts';
import { createTransportFactory } from './transports/transport-factory.ts';
import type { ConnectOptions, Target } from './types.ts';

export { isValidTool } from './protocol/sdk-transport.ts';
export type { RawSession };

/** Opens sessions with one server. Disposal releases what they share. */
export interface RawSessionFactory extends Disposable {
  /** Spawns or connects to the server again. The caller closes the session's `transport`. */
  create(): RawSession;
}

/** Validates `target` as `connect` does. `onNonProtocolOutput` receives all output that is not a message. */
export async function createRawSessionFactory(
  target: Target,
  options: ConnectOptions,
  onNonProtocolOutput: (text: string) => void,
): Promise<RawSessionFactory> {
  assertConnectOptions('diagnose', options);
  // A raw session handles no input requests, so it must not declare their capabilities.
  const { elicit, sample, roots, ...sessionOptions } = options;
  const settings = { ...resolveSettings(sessionOptions), onNonProtocolOutput };
  const transportFactory = await createTransportFactory(target, settings);
  return {
    create() {
      const transport = transportFactory.create();
      const session = new RawSession(transport, settings, { signal: options.signal });
      transport.onmessage = (message) => {
        if (session.handleResponse(message) || !('method' in message && 'id' in message)) return;
        const error = { code: ErrorCode.MethodNotFound, message: 'This client supports only ping.' };
        const body = message.method === 'ping' ? { result: {} } : { error };
        transport.send({ jsonrpc: '2.0', id: message.id, ...body } as JsonRpcMessage)?.catch(() => {});
      };
      return session;
    },
    [Symbol.dispose]: () => transportFactory.close?.(),
  };
}
