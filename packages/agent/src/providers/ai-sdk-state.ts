import type {
  LanguageModelV4Message,
  LanguageModelV4ToolCallPart,
  SharedV4ProviderOptions,
} from '@ai-sdk/provider';
import type { JsonObject } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { asNumber, asObject, asObjects, asString } from '../json.ts';

type AssistantMessage = Extract<LanguageModelV4Message, { role: 'assistant' }>;

/** A part of a response. The message already has the text and the calls, so only reasoning has its content here. */
export type StatePart = { metadata?: SharedV4ProviderOptions } & (
  | { type: 'reasoning'; text: string }
  | { type: 'text'; length: number }
  | { type: 'tool-call' }
);

/** The `providerState` of a response. It is stored with conversations, so every later release must read version 1. */
export type ResponseState = {
  version: 1;
  /** Only the model that generated a response can read its state. */
  model: string;
  /** The digest of the tools and the prompt that preceded the response. */
  prefixDigest: string;
  parts: StatePart[];
  /** Fields of a chat completion's message that the server expects back. */
  messageFields?: JsonObject;
};

/** The key under which a `finish` part's metadata has `messageFields`. */
export const MESSAGE_FIELDS_KEY = 'mcpkit';

/**
 * A response with the reasoning and signatures in `state`, which may come from a file.
 * Returns `undefined` if `state` is from another model, or does not match `text` and `calls`.
 */
export function restoreResponse(
  state: JsonObject | undefined,
  { text, calls }: { text: string; calls: LanguageModelV4ToolCallPart[] },
  { model, prefixDigest }: Pick<ResponseState, 'model' | 'prefixDigest'>,
): AssistantMessage | undefined {
  if (state?.version !== 1 || state.model !== model) return undefined;
  const content: AssistantMessage['content'] = [];
  let textOffset = 0;
  let callCount = 0;
  for (const part of asObjects(state.parts)) {
    const providerOptions = isObject(part.metadata) ? (part.metadata as SharedV4ProviderOptions) : undefined;
    if (part.type === 'tool-call') {
      const call = calls[callCount++];
      if (call) content.push({ ...call, providerOptions });
    } else if (part.type === 'text') {
      const partText = text.slice(textOffset, textOffset + asNumber(part.length));
      textOffset += asNumber(part.length);
      if (partText.trim() !== '') content.push({ type: 'text', text: partText, providerOptions });
    } else if (!providerOptions?.anthropic || state.prefixDigest === prefixDigest) {
      // Anthropic rejects a thinking block if anything before it has changed.
      content.push({ type: 'reasoning', text: asString(part.text), providerOptions });
    }
  }
  if (textOffset !== text.length || callCount !== calls.length) return undefined;
  const providerOptions = { openaiCompatible: asObject(state.messageFields) } as SharedV4ProviderOptions;
  return { role: 'assistant', content, providerOptions };
}
