import { createHash } from 'node:crypto';
import type {
  LanguageModelV4CallOptions,
  LanguageModelV4FilePart,
  LanguageModelV4FunctionTool,
  LanguageModelV4Message,
  LanguageModelV4ToolCallPart,
  LanguageModelV4ToolResultOutput,
} from '@ai-sdk/provider';
import type { GenerationOptions } from '../generation-options.ts';
import type { EncodedImage, Message, ModelRequest } from '../provider.ts';
import { restoreResponse } from './ai-sdk-state.ts';
import { NativeTools, toSafeName } from './native-tools.ts';

/** `provider` and `modelId` are those of the AI SDK's model. */
export interface ModelSettings extends GenerationOptions {
  provider: string;
  modelId: string;
  maxTokens?: number;
}

const CACHE_BREAKPOINT = { anthropic: { cacheControl: { type: 'ephemeral' } } };

/** Converts `request` to the options of `doStream`. `identity` goes into the state of the response. */
export function createCallOptions(request: ModelRequest, settings: ModelSettings) {
  const { provider, modelId, maxTokens, temperature, think } = settings;
  const isAnthropic = provider.includes('anthropic');
  const nativeTools = new NativeTools(request.tools, { hasRestrictedKeys: isAnthropic });
  const tools = nativeTools.definitions.map(
    ({ parameters, ...tool }) =>
      ({ type: 'function', ...tool, inputSchema: parameters }) as LanguageModelV4FunctionTool,
  );
  const model = `${provider}/${modelId}`;
  const prompt: LanguageModelV4Message[] = [];
  const prefixHash = createHash('sha256').update(JSON.stringify([tools, request.system]));
  const getIdentity = () => ({ model, prefixDigest: prefixHash.copy().digest('base64url') });
  const promptCacheKey = getIdentity().prefixDigest;
  const append = (message: LanguageModelV4Message) => {
    if (message.content.length === 0) return;
    prompt.push(message);
    prefixHash.update(JSON.stringify(message));
  };
  // An id may come from another provider, earlier in the conversation.
  const toCallId = (id: string) => (isAnthropic ? id.replace(/[^\w-]/g, '_') : id);
  const acceptsResultImages = isAnthropic || provider.endsWith('.responses');
  const deferredImages: EncodedImage[] = [];

  for (const [index, message] of request.messages.entries()) {
    if (message.role === 'user') {
      append({ role: 'user', content: toContent(message) });
    } else if (message.role === 'assistant') {
      const { text, providerState } = message;
      const calls = message.calls.map(
        (call): LanguageModelV4ToolCallPart => ({
          type: 'tool-call',
          toolCallId: toCallId(call.id),
          toolName: toSafeName(call.name),
          input: nativeTools.encodeArguments(call),
        }),
      );
      const restored = restoreResponse(providerState, { text, calls }, getIdentity());
      append(restored ?? { role: 'assistant', content: [...toTextParts(text), ...calls] });
    } else {
      const { images = [], ...result } = message;
      const isInline = acceptsResultImages && !result.isError;
      if (!isInline) deferredImages.push(...images);
      const output = toResultOutput(isInline ? message : result, isAnthropic);
      const part = { toolCallId: toCallId(result.callId), toolName: toSafeName(result.name), output };
      append({ role: 'tool', content: [{ type: 'tool-result', ...part }] });
      // No other message may come between the results of one response.
      if (deferredImages.length > 0 && request.messages[index + 1]?.role !== 'tool') {
        const text = 'These images are part of the tool results above.';
        append({ role: 'user', content: toContent({ text, images: deferredImages.splice(0) }) });
      }
    }
  }

  if (request.system !== '') prompt.unshift({ role: 'system', content: request.system });
  // Anthropic caches only up to a breakpoint. Other providers ignore options under its name.
  for (const message of new Set([prompt[0], prompt.at(-1)])) {
    if (message) message.providerOptions = { ...message.providerOptions, ...CACHE_BREAKPOINT };
  }
  const callOptions: LanguageModelV4CallOptions = {
    prompt,
    // APIs reject an empty `tools`, and a `tool_choice` without `tools`.
    ...(tools.length > 0 && { tools, toolChoice: { type: request.toolChoice } }),
    maxOutputTokens: maxTokens,
    temperature,
    reasoning: think === true ? 'medium' : think === false ? 'none' : think,
    providerOptions: {
      ...(isAnthropic && { anthropic: { toolStreaming: false } }),
      // Without `store`, OpenAI returns reasoning encrypted, and a saved conversation does not expire.
      ...(provider === 'openai.responses' && { openai: { store: false, promptCacheKey } }),
    },
    abortSignal: request.signal,
  };
  return { callOptions, nativeTools, identity: getIdentity() };
}

/** Anthropic rejects a blank text block. */
function toTextParts(text: string): { type: 'text'; text: string }[] {
  return text.trim() === '' ? [] : [{ type: 'text', text }];
}

function toContent({ text, images = [] }: { text: string; images?: readonly EncodedImage[] }) {
  const files = images.map(
    ({ data, mimeType }): LanguageModelV4FilePart => ({
      type: 'file',
      mediaType: mimeType,
      data: { type: 'data', data },
    }),
  );
  return [...toTextParts(text), ...files];
}

function toResultOutput(
  result: Extract<Message, { role: 'tool' }>,
  hasErrorFlag: boolean,
): LanguageModelV4ToolResultOutput {
  const { text, isError, images } = result;
  if (isError) return { type: 'error-text', value: hasErrorFlag ? text : `Failed: ${text}` };
  return images?.length ? { type: 'content', value: toContent(result) } : { type: 'text', value: text };
}
