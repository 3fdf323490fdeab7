import { setTimeout as sleep } from 'node:timers/promises';

/** A request or stream that stays open beyond the turn of the event loop in which it arrived. */
export interface Activity {
  tick(now: number): void;
  /** Shutdown has begun: finish the work in flight, and start no more. */
  drain?(): void;
  /** The grace period has ended: fail the calls. */
  abort?(): void;
  /** The calls have been failed: end the stream. */
  end?(): void;
}

/** Drives all activities with one timer, since a timer for each would cost more than an idle stream. */
export class ActivityMonitor {
  readonly #activities = new Set<Activity>();
  readonly #tickListeners: ((now: number) => void)[] = [];
  readonly #timer: NodeJS.Timeout;
  #isDraining = false;

  constructor(tickMs: number) {
    this.#timer = setInterval(() => {
      const now = Date.now();
      for (const activity of this.#activities) activity.tick(now);
      for (const listener of this.#tickListeners) listener(now);
    }, tickMs).unref();
  }

  add(activity: Activity): void {
    this.#activities.add(activity);
    if (this.#isDraining) queueMicrotask(() => activity.drain?.());
  }

  delete(activity: Activity): void {
    this.#activities.delete(activity);
  }

  onTick(listener: (now: number) => void): void {
    this.#tickListeners.push(listener);
  }

  async close(graceMs: number): Promise<void> {
    this.#isDraining = true;
    for (const activity of this.#activities) activity.drain?.();
    const deadline = Date.now() + graceMs;
    while (this.#activities.size > 0 && Date.now() < deadline) await sleep(10);
    // Calls first, so that their errors are still written to their streams.
    for (const activity of this.#activities) activity.abort?.();
    for (const activity of this.#activities) activity.end?.();
    clearInterval(this.#timer);
  }
}
