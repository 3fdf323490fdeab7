import { ErrorCode, type JsonObject, META, RpcError } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { LIST_NAMES, toChangeNotification } from '../dispatch/changes.ts';
import { getCall } from '../dispatch/context.ts';
import { assertParam } from '../dispatch/envelope.ts';
import type { MethodDefinition, MethodHandler, RequestContext } from '../dispatch/types.ts';
import { andThen } from '../maybe-promise.ts';
import { type MethodGroup, type ServerState, validateUri } from './common.ts';

const MAX_SUBSCRIPTIONS = 1000;

export function defineSubscriptionMethods({ handlers, changes, getCapabilities }: ServerState): MethodGroup {
  // These handlers exist to reject a subscription, or to start watching a resource.
  const onSubscribe = handlers.apply('handleSubscribe', () => ({}));
  const onUnsubscribe = handlers.apply('handleUnsubscribe', () => ({}));

  /** Forwards changes until the client cancels the request or the session ends. */
  async function listen(params: JsonObject, context: RequestContext): Promise<JsonObject> {
    const call = getCall(context);
    const capabilities = getCapabilities();
    const requested = params.notifications as JsonObject & { resourceSubscriptions?: string[] };
    const lists = LIST_NAMES.filter((list) => requested[`${list}ListChanged`] === true && capabilities[list]);
    const uris = new Set(capabilities.resources ? requested.resourceSubscriptions : []);
    // A rejected URI is omitted from the acknowledgement.
    for (const uri of uris) await Promise.try(onSubscribe, { uri }, context).catch(() => uris.delete(uri));

    const _meta = { [META.subscriptionId]: context.requestId };
    const notifications: JsonObject = Object.fromEntries(lists.map((list) => [`${list}ListChanged`, true]));
    if (uris.size > 0) notifications.resourceSubscriptions = [...uris];
    context.notify('notifications/subscriptions/acknowledged', { notifications, _meta });
    const unsubscribe = changes.subscribe((change) => {
      if (!('uri' in change ? uris.has(change.uri) : lists.includes(change.list))) return;
      const notification = toChangeNotification(change);
      context.notify(notification.method, { ...notification.params, _meta });
    });
    await new Promise<void>((resolve) => {
      call.onFinish(resolve);
      call.onFinish(call.session.onEnd(resolve));
    });
    unsubscribe();
    for (const uri of uris)
      await Promise.try(onUnsubscribe, { uri }, context).catch((error) => call.reportError(error));
    return { _meta };
  }

  return {
    'resources/subscribe': defineSessionSubscription(onSubscribe, true),
    'resources/unsubscribe': defineSessionSubscription(onUnsubscribe, false),
    'subscriptions/listen': {
      era: 'stateless',
      validateParams: validateListenParams,
      handler: listen,
      isLongLived: true,
    },
  };
}

/** A method that calls `handler`, then adds its URI to the session's subscriptions or removes it. */
function defineSessionSubscription(handler: MethodHandler, isSubscribed: boolean): MethodDefinition {
  return {
    era: 'handshake',
    validateParams: validateUri,
    // Synchronous if possible, so that pipelined requests cannot pass the limit together.
    handler(params, context) {
      const { session } = getCall(context);
      const getUpdatedUris = () => {
        const otherUris = session.client.subscriptions?.filter((uri) => uri !== params.uri) ?? [];
        return isSubscribed ? [...otherUris, params.uri as string] : otherUris;
      };
      if (isSubscribed && getUpdatedUris().length > MAX_SUBSCRIPTIONS)
        throw new RpcError(
          ErrorCode.InvalidParams,
          `Over ${MAX_SUBSCRIPTIONS} subscriptions: unsubscribe from some`,
        );
      return andThen(handler(params, context), (result) =>
        andThen(session.updateClient({ subscriptions: getUpdatedUris() }), () => result),
      );
    },
  };
}

function validateListenParams({ notifications }: JsonObject): void {
  assertParam(isObject(notifications), 'notifications', 'an object');
  const uris = notifications.resourceSubscriptions ?? [];
  const isValid =
    Array.isArray(uris) && uris.length <= MAX_SUBSCRIPTIONS && uris.every((uri) => typeof uri === 'string');
  assertParam(isValid, 'resourceSubscriptions', `an array of at most ${MAX_SUBSCRIPTIONS} URIs`);
}
