import { assertKnownOptions } from '@mcpkit/wire/internal';
import { selectChatModel } from './chat-completions.ts';
import type { NativeProvider, NativeProviderOptions } from './native-options.ts';
import { createNativeProvider, NATIVE_OPTION_NAMES, type NativeApi } from './native-provider.ts';

/** The options of `openai`. */
export interface OpenAiOptions extends NativeProviderOptions {
  /** It usually ends in `/v1`. Default: `OPENAI_BASE_URL`, else `https://api.openai.com/v1`. */
  baseUrl?: string;
  /** Default: `OPENAI_API_KEY`. Required only for OpenAI's own server. */
  apiKey?: string;
  /** The maximum tokens of a response. Default: the server's limit. */
  maxTokens?: number;
  /** The Responses API or Chat Completions. Default: `responses` for OpenAI's own server, otherwise `chat`. */
  api?: 'responses' | 'chat';
}

/** A provider for OpenAI, and for servers that implement its API, such as llama.cpp, LM Studio and vLLM. */
export function openai(options: OpenAiOptions = {}): NativeProvider {
  assertKnownOptions('openai', options, { ...NATIVE_OPTION_NAMES, api: true });
  const { api } = options;
  if (api !== undefined && api !== 'responses' && api !== 'chat') {
    throw new TypeError(`api must be "responses" or "chat", got ${JSON.stringify(api)}.`);
  }
  const selectModel: NativeApi['selectModel'] = (packages, modelId, isHosted) => {
    if (api === 'chat' || (!api && !isHosted)) return selectChatModel(packages, modelId, isHosted);
    return {
      provider: 'openai.responses',
      createModel: (settings) => packages.createOpenAI(settings).responses(modelId),
    };
  };
  return createNativeProvider({ ...OPENAI_API, selectModel }, options);
}

const OPENAI_API: Omit<NativeApi, 'selectModel'> = {
  name: 'openai',
  hostedUrl: 'https://api.openai.com/v1',
  modelsPath: '/models',
  urlVariable: 'OPENAI_BASE_URL',
  keyVariable: 'OPENAI_API_KEY',
  unreachableHint:
    'Start it (for llama.cpp: llama-server -m MODEL.gguf), or check OPENAI_BASE_URL or the base URL.',
  createHeaders: (key): Record<string, string> => (key ? { authorization: `Bearer ${key}` } : {}),
};
