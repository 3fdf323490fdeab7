import { type JsonRpcMessage, parseExactJson, stringifyExactJson, type Transport } from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { ClientError, ServerExitedError } from '../errors.ts';
import type { Settings } from '../options.ts';
import type { InProcessServer } from '../types.ts';
import { createMessageReader } from './message-parser.ts';
import { ClientTransport } from './transport.ts';

/** A transport to a server in this process. Messages are serialized, so the two sides share no objects. */
export class InProcessTransport extends ClientTransport {
  readonly kind = 'in-process';
  readonly #settings: Settings;
  readonly #serverTransport: Transport;
  readonly #connected: Promise<unknown>;

  constructor(server: InProcessServer, settings: Settings) {
    super();
    this.#settings = settings;
    const reader = createMessageReader(settings, (message) => this.receive(message));
    this.#serverTransport = {
      start: async () => {},
      send: async (message) => reader.push(Buffer.from(`${JSON.stringify(message)}\n`)),
      close: async () =>
        void this.close(new ServerExitedError('unreachable', 'The server closed the connection.')),
    };
    this.#connected = Promise.resolve()
      .then(() => server.connect(this.#serverTransport))
      .catch((error) => this.#closeWithError(error));
  }

  send(message: JsonRpcMessage): void {
    if (this.closeReason) return;
    const text = stringifyExactJson(message);
    this.#settings.onWire?.('out', text);
    this.#connected
      .then(() => this.#serverTransport.onmessage?.(parseExactJson(text) as JsonRpcMessage))
      .catch((error) => this.#closeWithError(error));
  }

  protected async release(): Promise<void> {
    try {
      await this.#connected.then(() => this.#serverTransport.onclose?.());
    } catch (error) {
      this.#settings.onWarning(`The server failed while closing: ${getErrorMessage(error)}`);
    }
  }

  #closeWithError(cause: unknown): void {
    const message = `The server failed: ${getErrorMessage(cause)}`;
    void this.close(new ClientError('unreachable', message, { cause }));
  }
}
