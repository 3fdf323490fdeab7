import { setTimeout as sleep } from 'node:timers/promises';
import type { LanguageModelV4CallOptions, LanguageModelV4StreamPart } from '@ai-sdk/provider';
import { ModelError } from '../errors.ts';
import type { ModelEvent, ModelRequest } from '../provider.ts';
import { createCallOptions, type ModelSettings } from './ai-sdk-request.ts';
import { parseResponse } from './ai-sdk-response.ts';
import { type ErrorContext, ProviderHttpError } from './http-error.ts';

/** Streams one response. It never yields an `error` part, and throws a `ProviderHttpError` for an error response. */
export type StreamParts = (options: LanguageModelV4CallOptions) => AsyncIterable<LanguageModelV4StreamPart>;

/** Generates one response. A transient error is retried, but never after an event has been yielded. */
export async function* generateWithRetries(
  request: ModelRequest,
  settings: ModelSettings,
  { streamParts, errorContext }: { streamParts: StreamParts; errorContext: ErrorContext },
): AsyncGenerator<ModelEvent> {
  const { signal, messages } = request;
  const { callOptions, ...responseContext } = createCallOptions(request, settings);
  const hasImages = messages.some((message) => message.role !== 'assistant' && message.images?.length);
  for (let retryCount = 0, hasOutput = false; ; retryCount++) {
    try {
      for await (const event of parseResponse(streamParts(callOptions), {
        ...settings,
        ...responseContext,
      })) {
        hasOutput = true;
        yield event;
      }
      return;
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof ProviderHttpError)) throw error;
      if (hasImages && error.isImageError) {
        const summary = `${settings.modelId} rejected an image: ${errorContext.formatExcerpt(error.message)}`;
        throw new ModelError(
          'unsupported-image',
          `${summary}\nUse a vision model, or ask without the image.`,
        );
      }
      const delayMs = hasOutput ? undefined : error.getRetryDelayMs(retryCount);
      if (delayMs === undefined) throw error.toModelError(settings.modelId, errorContext);
      await sleep(delayMs, undefined, { signal }).catch(() => signal.throwIfAborted());
    }
  }
}
