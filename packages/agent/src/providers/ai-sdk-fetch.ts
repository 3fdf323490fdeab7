import type {
  LanguageModelV4,
  LanguageModelV4CallOptions,
  LanguageModelV4StreamPart,
} from '@ai-sdk/provider';
import { type JsonObject, parseExactJson } from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';
import type { Endpoint } from './endpoint.ts';

/** The settings of an AI SDK provider whose requests go through an `Endpoint`, which has the real URL and key. */
export type SdkSettings = { baseURL: string; apiKey: string; fetch: typeof fetch };

export interface SdkModelFactory {
  createModel(settings: SdkSettings): LanguageModelV4;
  /** Converts the server's events to those that the AI SDK expects. */
  normalizeEvents?(events: AsyncIterable<JsonObject>): AsyncIterable<JsonObject>;
}

/** Streams one response through `endpoint`. The AI SDK would wrap the endpoint's errors, so they bypass it. */
export async function* streamThroughEndpoint(
  endpoint: Endpoint,
  { createModel, normalizeEvents = (events) => events }: SdkModelFactory,
  options: LanguageModelV4CallOptions,
): AsyncGenerator<LanguageModelV4StreamPart> {
  const controller = new AbortController();
  const signal = AbortSignal.any([controller.signal, options.abortSignal ?? []].flat());
  let failure: { error: unknown } | undefined;

  async function* encodeEvents(events: AsyncIterable<JsonObject>): AsyncGenerator<Uint8Array> {
    try {
      for await (const event of normalizeEvents(events))
        yield Buffer.from(`data: ${JSON.stringify(event)}\n\n`);
    } catch (error) {
      failure = { error };
    }
  }

  const fetchEvents: typeof fetch = async (url, init) => {
    const beta = new Headers(init?.headers).get('anthropic-beta');
    const events = endpoint.streamEvents(new URL(String(url)).pathname, {
      json: parseExactJson(String(init?.body)) as JsonObject,
      headers: beta ? { 'anthropic-beta': beta } : {},
      signal,
    });
    const headers = { 'content-type': 'text/event-stream' };
    return new Response(ReadableStream.from(encodeEvents(events)), { headers });
  };

  try {
    const model = createModel({ baseURL: 'https://endpoint.invalid', apiKey: 'unused', fetch: fetchEvents });
    const { stream } = await model.doStream(options);
    // A cancellation would wait for the server's next event. The abort below ends the stream at once.
    for await (const part of stream.values({ preventCancel: true })) {
      if (part.type === 'error') throw part.error;
      yield part;
    }
  } catch (error) {
    failure ??= { error: endpoint.createFormatError(getErrorMessage(error)) };
  } finally {
    controller.abort();
  }
  if (failure) throw failure.error;
}
