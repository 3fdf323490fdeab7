import { getBackoffMs } from '@mcpkit/platform/async';
import { connect } from '../connect.ts';
import { ClientError, createClosedError } from '../errors.ts';
import type { ChangeEvent, Connection, ConnectOptions, Target } from '../types.ts';

const CHANGE_EVENTS: ChangeEvent[] = ['toolsChanged', 'resourcesChanged', 'promptsChanged'];
const INITIAL_BACKOFF_MS = 250;
/** The time without a failure after which the backoff is reset. */
const BACKOFF_RESET_MS = 60_000;

/** One server of a `MultiServerConnection`. While it is down, it is retried on demand with exponential backoff. */
export class ManagedServer {
  readonly name: string;
  connection: Connection | undefined;
  /** The latest error, until the server responds again. */
  failure: Error | undefined;
  readonly #target: Target;
  readonly #options: ConnectOptions;
  readonly #emit: (event: ChangeEvent) => void;
  readonly #closeController = new AbortController();
  #connecting: Promise<Connection> | undefined;
  #failureCount = 0;
  #failedAt = 0;

  constructor(name: string, target: Target, options: ConnectOptions, emit: (event: ChangeEvent) => void) {
    this.name = name;
    this.#target = target;
    this.#options = options;
    this.#emit = emit;
  }

  /** Connects if necessary and runs `operation`. During a backoff delay, rejects with `failure` instead. */
  async runOperation<T>(operation: (connection: Connection) => Promise<T>): Promise<T> {
    // The first restart is immediate.
    const delayMs = this.#failureCount < 2 ? 0 : getBackoffMs(INITIAL_BACKOFF_MS, this.#failureCount - 2);
    if (this.failure && Date.now() < this.#failedAt + delayMs) throw this.failure;
    const previousFailedAt = this.#failedAt;
    try {
      const result = await operation(this.connection ?? (await this.#connect()));
      this.failure = undefined;
      return result;
    } catch (error) {
      if (!ClientError.is(error) || error.code === 'closed') throw error;
      const isDown = error.code === 'unreachable' || !this.connection;
      throw isDown ? this.#recordFailure(error, previousFailedAt) : error;
    }
  }

  async close(): Promise<void> {
    this.#closeController.abort(createClosedError());
    await this.#connecting?.catch(() => {});
    await this.connection?.close();
  }

  #connect(): Promise<Connection> {
    this.#connecting ??= connect(this.#target, { ...this.#options, signal: this.#closeController.signal })
      .then((connection) => {
        this.connection = connection;
        for (const event of CHANGE_EVENTS) {
          connection.on(event, () => this.#emit(event));
          this.#emit(event);
        }
        return connection;
      })
      .finally(() => {
        this.#connecting = undefined;
      });
    return this.#connecting;
  }

  #recordFailure(cause: ClientError, previousFailedAt: number): Error {
    const now = Date.now();
    // Concurrent requests that fail in one crash count as one failure.
    if (previousFailedAt === this.#failedAt)
      this.#failureCount = now - this.#failedAt > BACKOFF_RESET_MS ? 1 : this.#failureCount + 1;
    this.#failedAt = now;
    const { code, summary, stderr, exitCode } = cause;
    this.failure = new ClientError(code, `${this.name}: ${summary}`, { cause, stderr, exitCode });
    return this.failure;
  }
}
