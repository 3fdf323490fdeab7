import {
  type AuthInfo,
  hasUnsafeNumber,
  type JsonRpcMessage,
  parseExactJson,
  type RequestId,
  type Transport,
} from '@mcpkit/wire';
import type { Core } from '../dispatch/core.ts';
import { Session } from '../dispatch/session.ts';
import type { Exchange } from '../dispatch/types.ts';

/** An exchange that sends its output over a transport of the official SDK. */
export function createExchange(transport: Transport, auth?: AuthInfo): Exchange {
  const send = (json: string | undefined, relatedRequestId?: RequestId) => {
    if (json === undefined) return;
    transport
      .send(parseExactJson(json) as JsonRpcMessage, { relatedRequestId })
      .catch((error) => transport.onerror?.(error));
  };
  return { auth, send, reply: (json) => send(json) };
}

/** The SDK's transports have already rounded integers beyond 2^53. Marking them makes the argument check reject them. */
export function markLargeIntegers(message: unknown): unknown {
  try {
    return hasUnsafeNumber(message) ? parseExactJson(JSON.stringify(message)) : message;
  } catch {
    // It nests too deeply to traverse, which the argument check reports.
    return message;
  }
}

export async function connectTransport(core: Core, transport: Transport): Promise<void> {
  const session = new Session(core);
  const { reply: sendNotification } = createExchange(transport);
  const unsubscribe = core.changes.subscribe((change) => sendNotification(session.encodeChange(change)));
  // Apps on the SDK set `onclose` first, to remove the transport from their table.
  const previousOnClose = transport.onclose;
  transport.onmessage = (message, extra) =>
    session.receive(markLargeIntegers(message), createExchange(transport, extra?.authInfo));
  transport.onclose = () => {
    unsubscribe();
    session.close('The connection closed');
    previousOnClose?.();
  };
  await transport.start();
}
