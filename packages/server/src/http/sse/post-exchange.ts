import type { AuthInfo } from '@mcpkit/wire';
import type { Session } from '../../dispatch/session.ts';
import type { Exchange } from '../../dispatch/types.ts';
import type { Replica } from '../../input-requests/request-state.ts';
import type { Activity } from '../activity-monitor.ts';
import type { EndpointContext } from '../endpoint-context.ts';
import { acceptsStream, type HttpRequest, type HttpResponse } from '../io.ts';

/** The destination of a POST's output once its response is a stream. */
export interface MessageStream {
  readonly isCongested: boolean;
  /** For a resumable stream, whether a client is connected to it on any replica. */
  readonly hasReader?: boolean;
  send(json: string): void;
  end(): void;
}

/** What runs a POST's message: a local session, or a relay to another replica. */
export type Dispatcher = Pick<Session, 'receive' | 'cancel' | 'end' | 'close'>;

/** What differs between the eras. */
interface PostOptions {
  /** If so, a disconnect cancels the call immediately; otherwise after `resumeMs`. */
  isStateless: boolean;
  getStatus(errorCode: number | undefined): number;
  openStream(): MessageStream;
  onFinish?(): void;
}

const STREAM_AFTER_MS = 1000;

/** The response to one POST. It is JSON, unless the call sends other messages first or is slow; then it is a stream. */
export class PostExchange implements Exchange, Activity {
  readonly auth: AuthInfo | undefined;
  readonly isStateless: boolean;
  readonly replica: Replica;
  readonly #context: EndpointContext;
  readonly #response: HttpResponse;
  readonly #dispatcher: Dispatcher;
  readonly #options: PostOptions;
  readonly #acceptsStream: boolean;
  #stream: MessageStream | undefined;
  #requestIds: unknown[] = [];
  #startTime = 0;
  /** Since when no client has been connected; 0 while one is. */
  #disconnectTime = 0;
  #isConnected = true;
  #isFinished = false;

  constructor(
    context: EndpointContext,
    request: HttpRequest,
    response: HttpResponse,
    dispatcher: Dispatcher,
    options: PostOptions,
  ) {
    this.auth = request.auth;
    this.isStateless = options.isStateless;
    this.replica = context.relay;
    this.#context = context;
    this.#response = response;
    this.#dispatcher = dispatcher;
    this.#options = options;
    this.#acceptsStream = acceptsStream(request);
  }

  dispatch(body: unknown): void {
    this.#dispatcher.receive(body, this);
    if (this.#isFinished) return;
    this.#requestIds = [body].flat().map((message) => (message as { id?: unknown } | null)?.id);
    this.#startTime = Date.now();
    this.#context.monitor.add(this);
    this.#response.onClose(() => {
      this.#isConnected = false;
      if (!this.#isFinished && this.isStateless) this.#cancelRequests();
    });
  }

  /** A client that accepts only JSON, such as curl, gets no progress or log messages. */
  get isCongested(): boolean {
    return this.#stream?.isCongested ?? !this.#acceptsStream;
  }

  send(json: string): void {
    if (this.#isFinished || !(this.#stream || this.#isConnected)) return;
    this.#stream ??= this.#options.openStream();
    this.#stream.send(json);
  }

  reply(json?: string, errorCode?: number): void {
    this.#isFinished = true;
    if (this.#startTime) this.#context.monitor.delete(this);
    if (this.#stream) {
      if (json) this.#stream.send(json);
      this.#stream.end();
    } else {
      this.#response.send(json ? this.#options.getStatus(errorCode) : 202, json);
      this.#context.unreadResponses.track(this.#response);
    }
    this.#options.onFinish?.();
  }

  tick(now: number): void {
    const { keepAliveMs, resumeMs } = this.#context;
    const isSlow = now - this.#startTime >= Math.min(STREAM_AFTER_MS, keepAliveMs);
    if (isSlow && this.#acceptsStream && this.#isConnected) this.#stream ??= this.#options.openStream();
    this.#disconnectTime = (this.#stream?.hasReader ?? this.#isConnected) ? 0 : this.#disconnectTime || now;
    if (this.#disconnectTime && now - this.#disconnectTime >= resumeMs) this.#cancelRequests();
  }

  drain(): void {
    void this.#dispatcher.end();
  }

  abort(): void {
    this.#dispatcher.close();
  }

  #cancelRequests(): void {
    for (const id of this.#requestIds) this.#dispatcher.cancel(id);
  }
}
