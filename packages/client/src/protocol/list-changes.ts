import { setTimeout as sleep } from 'node:timers/promises';
import { getBackoffMs, MAX_TIMER_MS, settlesWithin } from '@mcpkit/platform/async';
import { getErrorMessage } from '@mcpkit/wire/internal';
import type { Client, McpSubscription } from '@modelcontextprotocol/client';
import { ClientError } from '../errors.ts';
import type { Settings } from '../options.ts';
import type { ClientTransport } from '../transports/transport.ts';
import type { ChangeEvent } from '../types.ts';

const LISTS = ['tools', 'resources', 'prompts'] as const;
const ACKNOWLEDGEMENT_TIMEOUT_MS = 1000;
const RESUBSCRIBE_DELAY_MS = 1000;

/** Emits a change event for each of the server's lists, after notifications may have been lost. */
export function emitAllListsChanged(client: Client, emit: (event: ChangeEvent) => void): void {
  for (const list of LISTS) if (client.getServerCapabilities()?.[list]) emit(`${list}Changed`);
}

/** Emits an event for each `list_changed` notification. Resolves to a function that unsubscribes. */
export async function subscribeToListChanges(
  client: Client,
  transport: ClientTransport,
  settings: Settings,
  emit: (event: ChangeEvent) => void,
): Promise<() => void> {
  for (const list of LISTS)
    client.setNotificationHandler(`notifications/${list}/list_changed`, () => emit(`${list}Changed`));
  const mutableLists = LISTS.filter((list) => client.getServerCapabilities()?.[list]?.listChanged);
  if (client.getProtocolEra() !== 'modern' || mutableLists.length === 0) return () => {};

  // A stateless server sends notifications only within `subscriptions/listen`.
  const filter = Object.fromEntries(mutableLists.map((list) => [`${list}ListChanged`, true]));
  const timeout = transport.canPromptUser ? MAX_TIMER_MS : settings.timeoutMs;
  let subscription: McpSubscription | undefined;

  async function resubscribe(failureCount: number): Promise<void> {
    await sleep(getBackoffMs(RESUBSCRIBE_DELAY_MS, failureCount), undefined, { ref: false });
    if (!transport.closeReason) await subscribe(true, failureCount);
  }

  async function subscribe(isRenewal: boolean, failureCount = 0): Promise<void> {
    try {
      subscription = await client.listen(filter, { timeout });
    } catch (error) {
      if (isRenewal && ClientError.is(error) && error.code === 'unreachable')
        void resubscribe(failureCount + 1);
      else if (!transport.closeReason)
        settings.onWarning(`The server will not report changes: ${getErrorMessage(error)}`);
      return;
    }
    if (isRenewal) emitAllListsChanged(client, emit);
    void subscription.closed.then(async (cause) => {
      // An HTTP server ends the stream gracefully at shutdown, and another process may then serve its URL.
      if (cause === 'remote' || (cause === 'graceful' && transport.kind === 'http')) await resubscribe(0);
    });
  }

  await settlesWithin(subscribe(false), ACKNOWLEDGEMENT_TIMEOUT_MS);
  return () => void subscription?.close();
}
