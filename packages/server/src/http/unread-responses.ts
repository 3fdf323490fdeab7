import type { Activity, ActivityMonitor } from './activity-monitor.ts';
import type { HttpResponse } from './io.ts';
import type { Limits } from './options.ts';

/** How many times `maxBufferedBytes` all clients together may leave unread. */
const TOTAL_LIMIT_FACTOR = 16;
const OVER_LIMIT_STALL_MS = 1000;

/** Complete responses that their clients have not yet read. Shutdown waits for them, and a stalled one is destroyed. */
export class UnreadResponses implements Activity {
  readonly #limits: Limits;
  readonly #monitor: ActivityMonitor;
  readonly #responses = new Map<HttpResponse, { bytes: number; lastReadTime: number }>();

  constructor(limits: Limits, monitor: ActivityMonitor) {
    this.#limits = limits;
    this.#monitor = monitor;
  }

  /** Call it after the last write to `response`. */
  track(response: HttpResponse): void {
    if (response.bufferedBytes === 0) return;
    this.#responses.set(response, { bytes: response.bufferedBytes, lastReadTime: Date.now() });
    this.#monitor.add(this);
    response.onClose(() => {
      this.#responses.delete(response);
      if (this.#responses.size === 0) this.#monitor.delete(this);
    });
  }

  tick(now: number): void {
    const { keepAliveMs, maxBufferedBytes } = this.#limits;
    let totalBytes = 0;
    for (const [response, entry] of this.#responses) {
      if (response.bufferedBytes < entry.bytes) entry.lastReadTime = now;
      entry.bytes = response.bufferedBytes;
      totalBytes += entry.bytes;
    }
    for (const [response, { bytes, lastReadTime }] of this.#responses) {
      const isOverLimit = totalBytes > TOTAL_LIMIT_FACTOR * maxBufferedBytes;
      if (now - lastReadTime < (isOverLimit ? OVER_LIMIT_STALL_MS : 4 * keepAliveMs)) continue;
      totalBytes -= bytes;
      response.destroy();
    }
  }
}
