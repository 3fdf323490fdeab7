import type { ContextState, ToolContext } from '@mcpkit/schema';
import { isRequestId, type JsonObject, LOG_LEVELS, type LogLevel, supports } from '@mcpkit/wire';
import { getPublicMessage } from '../errors.ts';
import {
  createElicitRequest,
  createRootsRequest,
  createSampleRequest,
  type ElicitArguments,
} from '../input-requests/input-requests.ts';
import type { Call } from './call.ts';
import type { RequestContext } from './types.ts';

/** The call behind a context, for the built-in methods that change session state. No entry point exports it. */
export let getCall: (context: RequestContext) => Call;

/**
 * The view of a call that tools, handlers and middleware receive.
 * Its functions are getters, so that they can be destructured and allocate nothing until they are used.
 */
export class Context implements RequestContext {
  readonly #call: Call;
  #state: ContextState | undefined;

  static {
    getCall = (context) => (context as Context).#call;
  }

  constructor(call: Call) {
    this.#call = call;
  }

  get requestId() {
    return this.#call.requestId;
  }
  get method() {
    return this.#call.method;
  }
  get params() {
    return this.#call.params;
  }
  get meta() {
    return this.#call.meta;
  }
  get auth() {
    return this.#call.auth;
  }
  get signal() {
    return this.#call.signal;
  }
  get isSuspended() {
    return this.#call.isSuspended;
  }
  get revision() {
    return this.#call.client.revision;
  }
  get clientCapabilities() {
    return this.#call.client.capabilities;
  }
  get clientInfo() {
    return this.#call.client.info;
  }
  get state() {
    this.#state ??= {};
    return this.#state;
  }

  get notify() {
    return (method: string, params?: JsonObject) => this.#call.notify(method, params);
  }

  get progress() {
    return (progress: number, total?: number, text?: string): void => {
      const call = this.#call;
      const { progressToken } = call.meta;
      const hasIncreased = Number.isFinite(progress) && progress > call.lastProgress;
      if (!isRequestId(progressToken) || !hasIncreased || call.exchange.isCongested) return;
      call.lastProgress = progress;
      const message = supports(this.revision, 'progressMessage') ? text : undefined;
      call.notify('notifications/progress', { progressToken, progress, total, message });
    };
  }

  get log() {
    return (...args: [data: unknown] | [level: LogLevel, data: unknown]): void => {
      const [level, data = null] = args.length === 2 ? args : (['info', args[0]] as const);
      const severity = LOG_LEVELS.indexOf(level);
      if (severity === -1) throw new TypeError(`log(level, data) takes one of: ${LOG_LEVELS.join(', ')}`);
      const { client, exchange } = this.#call;
      if (!client.logLevel || severity < LOG_LEVELS.indexOf(client.logLevel) || exchange.isCongested) return;
      this.notify('notifications/message', {
        level,
        data: data instanceof Error ? getPublicMessage(data) : data,
      });
    };
  }

  get elicit(): ToolContext['elicit'] {
    return async (...args: ElicitArguments) => this.#call.requestInput(createElicitRequest(this, ...args));
  }
  get sample(): ToolContext['sample'] {
    return async (prompt, options) => this.#call.requestInput(createSampleRequest(this, prompt, options));
  }
  get roots(): ToolContext['roots'] {
    return async (options) => this.#call.requestInput(createRootsRequest(this, options));
  }
}
