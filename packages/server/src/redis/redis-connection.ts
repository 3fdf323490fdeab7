import { setTimeout as sleep } from 'node:timers/promises';
import { getBackoffMs } from '@mcpkit/platform/async';
import { redactSecrets } from '@mcpkit/platform/redact';
import { Refusal } from '@mcpkit/schema';
import { getErrorMessage } from '@mcpkit/wire/internal';

type Redis = typeof import('redis');

const INITIAL_CONNECT_TIMEOUT_MS = 2000;
const MAX_BACKOFF_MS = 2000;
// The reply timeout is counted in ticks, so that a tool that blocks this process does not make Redis look hung.
const TICK_MS = 500;
const TIMEOUT_TICKS = 5;

// Inside `try`, so that bundlers include the package when it is installed, and continue when it is not.
export async function loadRedis(): Promise<Redis> {
  try {
    // A split ES bundle gives a CommonJS package no named exports.
    return (await import('redis')).default;
  } catch (cause) {
    throw new Error('Sharing state on Redis needs the "redis" package: run "npm install redis"', { cause });
  }
}

// RESP3 lets one connection carry both commands and subscriptions. The library's reconnection is off: it does not
// detect a server that hangs, and only a discarded client is certain to send no command late.
const createClient = (redis: Redis, url: URL) =>
  redis.createClient({
    url: url.href,
    RESP: 3,
    disableOfflineQueue: true,
    socket: { reconnectStrategy: false },
  });

type Client = ReturnType<typeof createClient>;

interface Subscriber {
  channel: string;
  listener(text: string): void;
  onGap: (() => void) | undefined;
}

/** One connection to Redis, replaced whenever it breaks or hangs. A command is sent at most once. */
export class RedisConnection {
  readonly #redis = loadRedis();
  readonly #url: URL;
  readonly #onStatus: (line: string) => void;
  readonly #subscribers = new Set<Subscriber>();
  readonly #pendingReplies = new Set<Promise<unknown>>();
  readonly #tickTimer = setInterval(() => this.#tick(), TICK_MS).unref();
  /** Commands wait for the outcome of the first attempt to connect, up to a timeout. */
  readonly #firstAttempt = Promise.withResolvers<void>();
  #client: Client | undefined;
  #reconnectTimer: NodeJS.Timeout | undefined;
  #isReady = false;
  #isClosed = false;
  #failureCount = 0;
  #ticksSinceReply = 0;

  constructor(url: URL, onStatus: (line: string) => void) {
    this.#url = url;
    this.#onStatus = onStatus;
    // Left unhandled when the package is missing: a retry cannot fix that.
    void this.#redis.then((redis) => {
      setTimeout(this.#firstAttempt.resolve, INITIAL_CONNECT_TIMEOUT_MS).unref();
      void this.#connect(redis);
    });
  }

  /** While Redis is unavailable, rejects with a `Refusal`, so that `onError` is not called for each request. */
  async send<Reply>(...command: string[]): Promise<Reply> {
    const { ErrorReply } = await this.#redis;
    await this.#firstAttempt.promise;
    const client = this.#client;
    if (!client || !this.#isReady) throw this.#createUnavailableError();
    const reply = client.sendCommand<Reply>(command);
    this.#pendingReplies.add(reply);
    try {
      return await reply;
    } catch (error) {
      // After a failover, the same address leads a new connection to the new primary.
      const isCommandError = error instanceof ErrorReply && !error.message.includes('READONLY');
      if (isCommandError) throw error;
      this.#discardClient(client, error);
      throw this.#createUnavailableError();
    } finally {
      this.#pendingReplies.delete(reply);
      this.#ticksSinceReply = 0;
    }
  }

  subscribe(channel: string, listener: (text: string) => void, onGap?: () => void): () => void {
    // Replies are delivered through promises. A message delivered earlier could update a session before it is read.
    const deferredListener = (text: string) =>
      setImmediate(() => this.#subscribers.has(subscriber) && listener(text));
    const subscriber: Subscriber = { channel, listener: deferredListener, onGap };
    this.#subscribers.add(subscriber);
    if (this.#isReady) this.#withClient((client) => client.subscribe(channel, subscriber.listener));
    return () => {
      if (this.#subscribers.delete(subscriber) && this.#isReady)
        this.#withClient((client) => client.unsubscribe(channel, subscriber.listener));
    };
  }

  /** Waits for the commands in flight first. */
  async close(): Promise<void> {
    await Promise.allSettled([this.#redis]);
    this.#firstAttempt.resolve();
    await sleep(0);
    await Promise.allSettled(this.#pendingReplies);
    this.#isClosed = true;
    clearInterval(this.#tickTimer);
    clearTimeout(this.#reconnectTimer);
    if (this.#client) this.#discardClient(this.#client, 'closed');
  }

  async #connect(redis: Redis): Promise<void> {
    const client = createClient(redis, this.#url);
    this.#client = client;
    this.#ticksSinceReply = 0;
    client.on('error', (error) => this.#discardClient(client, error));
    try {
      await client.connect();
      // A server that is still loading its data accepts connections, but rejects PING.
      await client.ping();
      for (const { channel, listener } of this.#subscribers) await client.subscribe(channel, listener);
    } catch (error) {
      return this.#discardClient(client, error);
    }
    if (client !== this.#client) return this.#discardClient(client, 'replaced');
    this.#isReady = true;
    this.#firstAttempt.resolve();
    if (this.#failureCount === 0) return;
    this.#failureCount = 0;
    this.#onStatus(`Redis at ${this.#url.host} is available again`);
    for (const { onGap } of this.#subscribers) onGap?.();
  }

  #discardClient(client: Client, cause: unknown): void {
    const isCurrent = client === this.#client;
    if (isCurrent) this.#client = undefined;
    if (client.isOpen) client.destroy();
    if (!isCurrent) return;
    this.#isReady = false;
    this.#firstAttempt.resolve();
    if (this.#isClosed) return;
    const delayMs = getBackoffMs(50, this.#failureCount, MAX_BACKOFF_MS) * (0.5 + Math.random() / 2);
    this.#reconnectTimer = setTimeout(async () => this.#connect(await this.#redis), delayMs);
    if (this.#failureCount++ === 0)
      this.#onStatus(
        `Redis at ${this.#url.host} is unavailable (${this.#describeError(cause)}): reconnecting`,
      );
  }

  #tick(): void {
    const client = this.#client;
    if (!client) return;
    // Ping while idle, or a subscriber would never detect a dead connection.
    if (this.#isReady && this.#pendingReplies.size === 0) this.send('PING').catch(() => {});
    // Connecting takes several round trips.
    else if (++this.#ticksSinceReply >= TIMEOUT_TICKS * (this.#isReady ? 1 : 2))
      this.#discardClient(client, 'no reply');
  }

  #withClient(callback: (client: Client) => Promise<unknown>): void {
    const client = this.#client;
    if (client) callback(client).catch((error) => this.#discardClient(client, error));
  }

  #createUnavailableError(): Refusal {
    return new Refusal(`Redis at ${this.#url.host} is unavailable`);
  }

  #describeError(cause: unknown): string {
    // A server that lacks HELLO echoes its arguments, and one of them is the password.
    const text = getErrorMessage(cause instanceof AggregateError ? cause.errors[0] : cause).replace(
      /unknown command.*/s,
      'it needs Redis 6 or later, or Valkey',
    );
    return redactSecrets(text, [decodeURIComponent(this.#url.password)]);
  }
}
