import { readBoundedBody } from '@mcpkit/platform/body';
import { redactSecrets } from '@mcpkit/platform/redact';
import { type JsonObject, MAX_MESSAGE_BYTES } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { createParser } from 'eventsource-parser';
import { ModelError } from '../errors.ts';
import { asObject, asString, parseJsonOrText } from '../json.ts';
import { type ErrorContext, MAX_EXCERPT_LENGTH, ProviderHttpError } from './http-error.ts';
import { type RequestOptions, Transport } from './transport.ts';

/** Local servers accept placeholder keys such as "x" or "ollama". Redacting those would corrupt messages. */
const MIN_SECRET_LENGTH = 8;

/** How to locate an API and authenticate to it. */
export interface EndpointConfig {
  hostedUrl: string;
  urlVariable: string;
  keyVariable: string;
  /** Ends the error message when a server other than `hostedUrl` is unreachable. */
  unreachableHint: string;
  createHeaders(key: string): Record<string, string>;
}

export interface EndpointOptions {
  baseUrl?: string;
  apiKey?: string;
  /** The maximum time without data from the server. Default: 600 000; 0 disables the timeout. */
  timeoutMs?: number;
}

/** A client for an API that takes a key and streams server-sent events. An error response throws a `ProviderHttpError`. */
export class Endpoint {
  readonly isHosted: boolean;
  readonly transport: Transport;
  readonly errorContext: ErrorContext;
  readonly #config: EndpointConfig;
  readonly #key: string;

  constructor(config: EndpointConfig, { baseUrl, apiKey, timeoutMs }: EndpointOptions) {
    const { hostedUrl, urlVariable, keyVariable } = config;
    const url = (baseUrl ?? process.env[urlVariable])?.trim() || hostedUrl;
    this.isHosted = URL.parse(url)?.host === new URL(hostedUrl).host;
    this.#config = config;
    this.#key = (apiKey ?? process.env[keyVariable] ?? '').trim();
    const unreachableHint = this.isHosted
      ? 'Check the network, and HTTPS_PROXY if you need a proxy.'
      : config.unreachableHint;
    const serverName = "the model's server";
    this.transport = new Transport({ url, timeoutMs, serverName, urlVariable, unreachableHint });
    this.errorContext = {
      source: this.transport.displayUrl,
      urlHint: this.transport.urlHint,
      keyHint: `${this.#key ? 'Check' : 'Set'} ${keyVariable}`,
      formatExcerpt: (text) => this.formatExcerpt(text),
    };
  }

  async getJson(path: string, signal?: AbortSignal): Promise<JsonObject> {
    const { body } = await this.#send(path, { signal });
    return asObject(parseJsonOrText(await readText(body)));
  }

  /** Posts `options.json`, and yields the data of each event of the response. */
  async *streamEvents(path: string, options: RequestOptions): AsyncGenerator<JsonObject, void> {
    const { status, headers, body } = await this.#send(path, options);
    if (!/event-stream/i.test(asString(headers['content-type'])))
      throw this.createFormatError(await readText(body));
    for await (const data of readEventData(body)) {
      if (data === '[DONE]') return;
      if (data === '') continue;
      const event = parseJsonOrText(data);
      if (!isObject(event)) throw this.createFormatError(data);
      const error = event.error || (event.type === 'error' ? event : asObject(event.response).error);
      if (error) throw new ProviderHttpError(status, { error });
      yield event;
    }
  }

  /** Converts a `ProviderHttpError` to a `ModelError` that does not contain the key. Returns any other error as it is. */
  toModelError(error: unknown, model: string): unknown {
    return error instanceof ProviderHttpError ? error.toModelError(model, this.errorContext) : error;
  }

  /** Text from the server, truncated and with the key redacted. */
  formatExcerpt(text: string): string {
    const secrets = this.#key.length < MIN_SECRET_LENGTH ? [] : [this.#key];
    return redactSecrets(text, secrets).slice(0, MAX_EXCERPT_LENGTH);
  }

  async #send(path: string, options: RequestOptions) {
    const { keyVariable, urlVariable, createHeaders } = this.#config;
    if (this.isHosted && this.#key === '') {
      const message = `Set ${keyVariable} to use ${this.transport.displayUrl}, or ${urlVariable} to use another server.`;
      throw new ModelError('unauthorized', message);
    }
    if (/[^ -~]/.test(this.#key)) {
      const message = `The API key contains a character that is not printable ASCII. Check ${keyVariable}.`;
      throw new ModelError('unauthorized', message);
    }
    const headers = { ...options.headers, ...createHeaders(this.#key) };
    const response = await this.transport.send(path, { ...options, headers });
    if (response.status === 200) return response;
    throw new ProviderHttpError(
      response.status,
      parseJsonOrText(await readText(response.body)),
      response.headers,
    );
  }

  createFormatError(text: string): ModelError {
    const { displayUrl, urlHint } = this.transport;
    const excerpt = JSON.stringify(this.formatExcerpt(text));
    return new ModelError('failed', `${displayUrl} sent no valid event stream (${excerpt}). ${urlHint}.`);
  }
}

const createOversizeError = () =>
  new ModelError('failed', `The model's server sent a message longer than ${MAX_MESSAGE_BYTES} bytes.`);

async function readText(body: AsyncIterable<Buffer>): Promise<string> {
  const bytes = await readBoundedBody(body, MAX_MESSAGE_BYTES);
  if (!bytes) throw createOversizeError();
  return new TextDecoder().decode(bytes);
}

async function* readEventData(body: AsyncIterable<Buffer>): AsyncGenerator<string, void> {
  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  const decoder = new TextDecoder();
  let pendingBytes = 0;
  for await (const chunk of body) {
    parser.feed(decoder.decode(chunk, { stream: true }));
    pendingBytes = events.length > 0 ? 0 : pendingBytes + chunk.length;
    if (pendingBytes > MAX_MESSAGE_BYTES) throw createOversizeError();
    yield* events.splice(0);
  }
}
