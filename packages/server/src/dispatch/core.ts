import type { AuthInfo, JsonObject, JsonSchema, ServerCapabilities } from '@mcpkit/wire';
import type { MaybePromise } from '../maybe-promise.ts';
import type { Call } from './call.ts';
import type { ChangeEmitter } from './changes.ts';
import { Context } from './context.ts';
import type { MethodRegistry } from './method-registry.ts';
import type { Middleware, RequestContext, ServerSettings } from './types.ts';

/** What all sessions of one server share. It is immutable: a layer that needs a variant makes a copy. */
export interface Core extends ServerSettings {
  readonly methods: MethodRegistry;
  readonly changes: ChangeEmitter;
  /** Runs the middleware, then the handler of the call's method. */
  readonly handle: (call: Call) => MaybePromise<JsonObject>;
  readonly getCapabilities: () => ServerCapabilities;
  readonly getInputSchema: (toolName: string) => JsonSchema | undefined;
  /** `undefined` when `handleListTools` creates the list, so that it is not known in advance. */
  readonly listToolNames: () => string[] | undefined;
  /** The caller that a supervisor process has authenticated, from the parameters of a request. */
  readonly getRelayedCaller?: (params: JsonObject) => AuthInfo | undefined;
}

type Stage = (call: Call, context: RequestContext) => MaybePromise<JsonObject>;

/** Composes `middleware`, the first outermost, into `Core.handle`. */
export function createPipeline(middleware: readonly Middleware[]): Core['handle'] {
  const run = middleware.reduceRight<Stage>(
    (inner, outer) => (call, context) => outer(context, () => inner(call, context)),
    (call, context) => call.runHandler(context),
  );
  return (call) => run(call, new Context(call));
}
