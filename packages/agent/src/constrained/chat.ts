import type { JsonSchema } from '@mcpkit/wire';
import type { ModelEvent } from '../provider.ts';
import type { Token } from './logprobs.ts';

export type ChatEvent = ModelEvent | { type: 'tokens'; tokens: Token[] };

export interface ChatOptions {
  /** Requests the log probability of each token, and of this many alternatives to it. */
  topLogprobs?: number;
  /** The response copies nothing from the prompt, so a repeat penalty is safe. */
  isFreeText?: boolean;
}

/** Generates one response under `grammar`. Every call has the same prompt, so the model's prompt cache is reused. */
export type Chat = (grammar: JsonSchema, options?: ChatOptions) => AsyncIterable<ChatEvent>;
