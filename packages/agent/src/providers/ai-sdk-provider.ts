import type { LanguageModelV4 } from '@ai-sdk/provider';
import { assertKnownOptions, getErrorMessage, type OptionNames } from '@mcpkit/wire/internal';
import { ModelError } from '../errors.ts';
import { type GenerationOptions, validateGenerationOptions } from '../generation-options.ts';
import { asObject, asString, parseJsonOrText } from '../json.ts';
import type { Provider } from '../provider.ts';
import { generateWithRetries, type StreamParts } from './ai-sdk-generate.ts';
import { MAX_EXCERPT_LENGTH, ProviderHttpError } from './http-error.ts';

/** A language model from one of the AI SDK's provider packages, such as `google('gemini-2.5-pro')`. */
export interface AiSdkModel {
  readonly specificationVersion: 'v4';
  readonly provider: string;
  readonly modelId: string;
  doStream(options: never): PromiseLike<unknown>;
}

/** The options of `createAiSdkProvider`. */
export interface AiSdkProviderOptions extends GenerationOptions {
  /** The maximum tokens of a response. Default: that of the model's package. */
  maxTokens?: number;
}

const OPTION_NAMES: OptionNames<AiSdkProviderOptions> = { maxTokens: true, temperature: true, think: true };

/**
 * Adapts a language model of the AI SDK. The model's own settings determine the key, the proxy and the timeouts.
 * Throws a `TypeError` unless `model` implements version 4 of the AI SDK's specification.
 */
export function createAiSdkProvider(model: AiSdkModel, options: AiSdkProviderOptions = {}): Provider {
  assertKnownOptions('createAiSdkProvider', options, OPTION_NAMES);
  validateGenerationOptions(options);
  if (typeof model?.doStream !== 'function') {
    throw new TypeError("model must be a language model of the AI SDK, such as google('gemini-2.5-pro').");
  }
  const { provider, modelId, specificationVersion } = model;
  if (specificationVersion !== 'v4') {
    throw new TypeError(
      `model.specificationVersion must be "v4", got "${specificationVersion}". Upgrade its package.`,
    );
  }
  const streamParts: StreamParts = async function* (callOptions) {
    try {
      const { stream } = await (model as LanguageModelV4).doStream(callOptions);
      for await (const part of stream) {
        if (part.type === 'error') throw part.error;
        yield part;
      }
    } catch (error) {
      throw convertSdkError(error, modelId);
    }
  };
  const errorContext = {
    source: provider,
    urlHint: 'Check the base URL',
    keyHint: 'Check the API key',
    formatExcerpt: (text: string) => text.slice(0, MAX_EXCERPT_LENGTH),
  };
  return {
    name: provider,
    model: modelId,
    acceptsServerContext: true,
    acceptsImages: () => true,
    generate: (request) =>
      generateWithRetries(request, { ...options, provider, modelId }, { streamParts, errorContext }),
  };
}

/** The AI SDK's errors contain the whole request, so none is retained as a `cause`. */
function convertSdkError(error: unknown, modelId: string): Error {
  if (!(error instanceof Error)) return new ProviderHttpError(200, { error });
  const { statusCode, responseBody, responseHeaders } = asObject(error);
  if (typeof statusCode === 'number' && statusCode !== 200) {
    const body = parseJsonOrText(asString(responseBody) || error.message);
    return new ProviderHttpError(statusCode, body, asObject(responseHeaders));
  }
  const message = `${modelId} failed: ${getErrorMessage(error).slice(0, MAX_EXCERPT_LENGTH)}`;
  if (error.name === 'AI_LoadAPIKeyError') return new ModelError('unauthorized', message);
  return new ModelError(error.name === 'AI_APICallError' && !statusCode ? 'unreachable' : 'failed', message);
}
