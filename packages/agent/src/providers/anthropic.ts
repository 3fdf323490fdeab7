import type { JsonObject } from '@mcpkit/wire';
import { assertKnownOptions } from '@mcpkit/wire/internal';
import { asObject } from '../json.ts';
import type { NativeProvider, NativeProviderOptions } from './native-options.ts';
import { createNativeProvider, NATIVE_OPTION_NAMES, type NativeApi } from './native-provider.ts';

/** The options of `anthropic`. */
export interface AnthropicOptions extends NativeProviderOptions {
  /** Without `/v1`. Default: `ANTHROPIC_BASE_URL`, else `https://api.anthropic.com`. */
  baseUrl?: string;
  /** Default: `ANTHROPIC_API_KEY`. Required only for Anthropic's own server. */
  apiKey?: string;
  /** The maximum tokens of a response. Default: 32 000, at most the model's limit; 8192 on another server than Anthropic's. */
  maxTokens?: number;
}

/** A provider for Anthropic's Messages API. */
export function anthropic(options: AnthropicOptions = {}): NativeProvider {
  assertKnownOptions('anthropic', options, NATIVE_OPTION_NAMES);
  return createNativeProvider(ANTHROPIC_API, options);
}

const ANTHROPIC_API: NativeApi = {
  name: 'anthropic',
  hostedUrl: 'https://api.anthropic.com',
  modelsPath: '/v1/models',
  urlVariable: 'ANTHROPIC_BASE_URL',
  keyVariable: 'ANTHROPIC_API_KEY',
  unreachableHint: 'Start it, or check ANTHROPIC_BASE_URL or the base URL.',
  createHeaders: (key) => ({ 'anthropic-version': '2023-06-01', ...(key && { 'x-api-key': key }) }),
  selectModel: ({ createAnthropic }, modelId, isHosted) => ({
    provider: 'anthropic.messages',
    defaultMaxTokens: isHosted ? 32_000 : 8192,
    normalizeEvents: addMissingUsage,
    createModel: (settings) => createAnthropic({ ...settings, baseURL: `${settings.baseURL}/v1` })(modelId),
  }),
};

/** The AI SDK requires token counts, which some compatible servers omit. */
async function* addMissingUsage(events: AsyncIterable<JsonObject>): AsyncGenerator<JsonObject> {
  for await (const event of events) {
    if (event.type === 'message_delta') event.usage = { output_tokens: 0, ...asObject(event.usage) };
    if (event.type === 'message_start') {
      const message = asObject(event.message);
      event.message = { ...message, usage: { input_tokens: 0, ...asObject(message.usage) } };
    }
    yield event;
  }
}
