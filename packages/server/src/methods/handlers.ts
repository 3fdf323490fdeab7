import type {
  CallToolResult,
  CompleteParams,
  CompleteResult,
  GetPromptResult,
  InitializeParams,
  InitializeResult,
  JsonObject,
  Prompt,
  ReadResourceResult,
  RequestId,
  Resource,
  ResourceTemplate,
  Tool,
} from '@mcpkit/wire';
import { assertKnownOptions, formatSuggestion } from '@mcpkit/wire/internal';
import type { MethodHandler, RequestContext } from '../dispatch/types.ts';
import type { MaybePromise } from '../maybe-promise.ts';

/** The context of a `ServerBehaviour` handler. */
export interface HandlerContext<Params, Result> extends RequestContext {
  readonly requestId: RequestId;
  /** Runs the default handler, with the request's parameters unless `params` is given. */
  next(params?: Params): MaybePromise<Result>;
}

type Page<Key extends string, Item> = Record<Key, Item[]> & { nextCursor?: string };
type ListParams = { cursor?: string };
type UriParams = { uri: string };

/** The parameters and the result of each handler. */
interface Signatures {
  handlePing: [JsonObject, JsonObject];
  handleInitialize: [InitializeParams, InitializeResult];
  handleListTools: [ListParams, Page<'tools', Tool>];
  handleCallTool: [{ name: string; arguments?: JsonObject }, CallToolResult];
  handleListResources: [ListParams, Page<'resources', Resource>];
  handleListResourceTemplates: [ListParams, Page<'resourceTemplates', ResourceTemplate>];
  handleReadResource: [UriParams, ReadResourceResult];
  handleSubscribe: [UriParams, JsonObject];
  handleUnsubscribe: [UriParams, JsonObject];
  handleListPrompts: [ListParams, Page<'prompts', Prompt>];
  handleGetPrompt: [{ name: string; arguments?: Record<string, string> }, GetPromptResult];
  handleComplete: [CompleteParams, CompleteResult];
}

export type HandlerName = keyof Signatures;
type Params<Name extends HandlerName> = Signatures[Name][0];
type Result<Name extends HandlerName> = Signatures[Name][1];

/** Handlers that replace the defaults. Each returns its result, throws an `RpcError`, or returns `context.next()`. */
export type ServerBehaviour = {
  [Name in HandlerName]?: (
    requestId: RequestId,
    params: Params<Name>,
    context: HandlerContext<Params<Name>, Result<Name>>,
  ) => MaybePromise<Result<Name>>;
};

/** Applies the option `handlers` to the built-in methods. */
export class HandlerOverrides {
  readonly #handlers: ServerBehaviour;
  readonly #knownNames: Record<string, true> = {};

  constructor(handlers: ServerBehaviour = {}) {
    this.#handlers = handlers;
  }

  has(...names: HandlerName[]): boolean {
    return names.some((name) => this.#handlers[name]);
  }

  /** A method handler that calls `handlers[name]` if there is one, and otherwise `defaultHandler`. */
  apply<Name extends HandlerName>(
    name: Name,
    defaultHandler: (
      params: Params<Name>,
      context: RequestContext & { requestId: RequestId },
    ) => MaybePromise<object>,
  ): MethodHandler {
    this.#knownNames[name] = true;
    const handlers = this.#handlers;
    // `validateParams` has checked the parameters, and built-in methods receive only requests.
    const runDefault = defaultHandler as MethodHandler;
    return (params, context) => {
      if (!handlers[name]) return runDefault(params, context);
      const next = (nextParams = params) => runDefault(nextParams, context);
      return Reflect.apply(handlers[name], handlers, [
        context.requestId,
        params,
        Object.assign(context, { next }),
      ]);
    };
  }

  /** Throws for a misspelled name. `handlers` may have state and helper methods, so other keys are allowed. */
  assertKnownNames(): void {
    const names = Object.keys(this.#knownNames);
    const candidates = Object.entries(this.#handlers).filter(
      ([key, value]) =>
        key.startsWith('handle') || (typeof value === 'function' && formatSuggestion(key, names)),
    );
    assertKnownOptions('handlers', Object.fromEntries(candidates), this.#knownNames);
  }
}
