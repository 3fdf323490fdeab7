import type { Core } from '../dispatch/core.ts';
import { memoryState, type SharedState } from '../shared-state.ts';
import { ActivityMonitor } from './activity-monitor.ts';
import { type HandlerOptions, type Limits, resolveLimits } from './options.ts';
import { ReplicaRelay } from './replica-relay.ts';
import { UnreadResponses } from './unread-responses.ts';

/** What the parts of one HTTP endpoint share. */
export interface EndpointContext extends Limits {
  core: Core;
  store: SharedState;
  relay: ReplicaRelay;
  monitor: ActivityMonitor;
  unreadResponses: UnreadResponses;
}

export function createEndpointContext(core: Core, options: HandlerOptions): EndpointContext {
  const limits = resolveLimits(options);
  const store = options.shared ?? memoryState();
  const relay = new ReplicaRelay(core, store, store === options.shared);
  const monitor = new ActivityMonitor(Math.min(1000, limits.keepAliveMs / 2, limits.idleMs / 4));
  return { ...limits, core, store, relay, monitor, unreadResponses: new UnreadResponses(limits, monitor) };
}
