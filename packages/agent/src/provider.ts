import type { JsonObject, Tool } from '@mcpkit/wire';

/** A call to a tool, with the arguments that the server receives. */
export type ToolCall = { id: string; name: string; arguments: JsonObject };

/** The tokens that the model read and generated. */
export type Usage = { inputTokens: number; outputTokens: number };

/** A question, or one part of it. `likelyTools` match its text, best first; a provider may add them to the prompt. */
export type UserRequest = { text: string; likelyTools?: readonly Tool[] };

/** An image, with `data` in base64. */
export type EncodedImage = { data: string; mimeType: string };

/**
 * One entry of a conversation. Every call is followed by a `tool` message with its id.
 * When a question contains several requests, a result's `next` is the one that is expected to follow.
 * `providerState` is the JSON that the provider emitted with a response, such as signed reasoning.
 */
export type Message =
  | ({ role: 'user'; images?: readonly EncodedImage[] } & UserRequest)
  | { role: 'assistant'; text: string; calls: ToolCall[]; providerState?: JsonObject }
  | {
      role: 'tool';
      callId: string;
      name: string;
      text: string;
      isError: boolean;
      images?: readonly EncodedImage[];
      next?: UserRequest;
    };

/** The prefix of every prompt. It is constant across steps, so that a model's prompt cache is reused. */
export interface Preamble {
  system: string;
  /** The tools that the model may call. */
  tools: readonly Tool[];
  /**
   * If true, only the first of `tools` is constant. The others are a shortlist, each of which is also in a
   * question's `likelyTools` or described in a result.
   */
  shortlisted?: boolean;
}

/** The input of one step of the model. */
export interface ModelRequest extends Preamble {
  messages: readonly Message[];
  /** `none` requires a text answer. The tools remain in the prompt. */
  toolChoice: 'auto' | 'none';
  signal: AbortSignal;
}

/** Part of a model's response. A call is complete but not validated; the agent assigns an `id` if it has none. */
export type ModelEvent =
  | { type: 'text'; text: string }
  | { type: 'reasoning'; text: string }
  | { type: 'provider-state'; state: JsonObject }
  | { type: 'tool-call'; id?: string; name: string; arguments: unknown }
  | { type: 'usage'; usage: Usage };

/** The interface between the agent and a model. */
export interface Provider {
  readonly name: string;
  readonly model: string;
  /**
   * If true, the model also reads the server's `instructions` and a `structuredContent` that differs from a result's
   * text, and is not offered tools that are visible only to an app. Default: false.
   */
  readonly acceptsServerContext?: boolean;
  /** Streams one response. Throws a `ModelError`, or the signal's reason. */
  generate(request: ModelRequest): AsyncIterable<ModelEvent>;
  /** The tokens that remain for `messages` after `preamble` and a response. Default: 100 000. */
  messageBudget?(preamble: Preamble, options: { signal: AbortSignal }): number | Promise<number>;
  /** Whether the model takes images in messages of `role`. Default: false. */
  acceptsImages?(role: 'user' | 'tool', options: { signal: AbortSignal }): boolean | Promise<boolean>;
  /** Rejects with a `ModelError` that states the fix if the model is unavailable. */
  check?(options?: { signal?: AbortSignal }): Promise<void>;
}
