import type { Activity } from '../activity-monitor.ts';
import type { EndpointContext } from '../endpoint-context.ts';
import type { HttpResponse } from '../io.ts';

/** Formats one server-sent event. `data` must have no line break, which holds for compact JSON. */
export function formatEvent(data: string, id?: string, event = 'message'): string {
  return `event: ${event}\n${id === undefined ? '' : `id: ${id}\n`}data: ${data}\n\n`;
}

/** An open event stream. It sends keep-alive comments while idle, and is destroyed when its client stops reading. */
export class EventStream implements Activity {
  drain: (() => void) | undefined;
  abort: (() => void) | undefined;
  onKeepAlive: (() => void) | undefined;
  readonly #context: EndpointContext;
  readonly #response: HttpResponse;
  #lastWriteTime = Date.now();
  /** Since when more than `maxBufferedBytes` have been unread; 0 if they are not. */
  #overflowStartTime = 0;
  #isEnded = false;

  constructor(context: EndpointContext, response: HttpResponse) {
    this.#context = context;
    this.#response = response;
    response.startStream();
    context.monitor.add(this);
    response.onClose(() => {
      this.#isEnded = true;
      context.monitor.delete(this);
    });
  }

  get isCongested(): boolean {
    return this.#response.bufferedBytes > this.#context.maxBufferedBytes / 4;
  }

  send(data: string, id?: string): void {
    this.write(formatEvent(data, id));
  }

  write(text: string): void {
    if (this.#isEnded) return;
    this.#lastWriteTime = Date.now();
    // The limit allows for one message of the maximum size, which even a fast client cannot read at once.
    const maxBytes = this.#context.maxBufferedBytes + this.#context.core.maxMessageBytes;
    if (this.#response.bufferedBytes > maxBytes) this.#destroy();
    else this.#response.write(text);
  }

  end(): void {
    if (this.#isEnded) return;
    this.#isEnded = true;
    this.#response.end();
    this.#context.unreadResponses.track(this.#response);
  }

  tick(now: number): void {
    if (this.#isEnded) return;
    const { keepAliveMs, maxBufferedBytes } = this.#context;
    const isOverflowing = this.#response.bufferedBytes > maxBufferedBytes;
    this.#overflowStartTime = isOverflowing ? this.#overflowStartTime || now : 0;
    if (isOverflowing && now - this.#overflowStartTime >= 4 * keepAliveMs) this.#destroy();
    if (now - this.#lastWriteTime < keepAliveMs) return;
    this.write(': keep-alive\n\n');
    this.onKeepAlive?.();
  }

  #destroy(): void {
    this.#isEnded = true;
    this.#response.destroy();
  }
}
