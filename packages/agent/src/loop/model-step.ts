import { randomUUID } from 'node:crypto';
import { formatCount } from '@mcpkit/platform/format';
import type { JsonObject } from '@mcpkit/wire';
import { ModelError } from '../errors.ts';
import type { ModelRequest, Provider, Usage } from '../provider.ts';
import { estimateMessageTokens, type Turn } from './conversation.ts';
import type { AgentEvent } from './types.ts';

const DEFAULT_MESSAGE_BUDGET = 100_000;

/** A call as the model generated it, before validation. */
export type ProposedCall = { id: string; name: string; arguments: unknown };
export type ModelResponse = { text: string; calls: ProposedCall[]; providerState?: JsonObject };

/** Generates one response and adds its tokens to `usage`. Yields its text as it arrives, unless `suppressText`. */
export async function* runModelStep(
  provider: Provider,
  request: Omit<ModelRequest, 'messages'>,
  { turn, usage, suppressText }: { turn: Turn; usage: Usage; suppressText: boolean },
): AsyncGenerator<AgentEvent, ModelResponse> {
  const { signal } = request;
  const budget = (await provider.messageBudget?.(request, { signal })) ?? DEFAULT_MESSAGE_BUDGET;
  let messages = turn.fitMessages(budget);
  for (;;) {
    yield* reportDroppedContext(turn);
    const response: ModelResponse = { text: '', calls: [] };
    try {
      signal.throwIfAborted();
      for await (const event of provider.generate({ ...request, messages })) {
        signal.throwIfAborted();
        if (event.type === 'usage') {
          usage.inputTokens += event.usage.inputTokens;
          usage.outputTokens += event.usage.outputTokens;
        } else if (event.type === 'tool-call') {
          response.calls.push({ id: event.id ?? randomUUID(), name: event.name, arguments: event.arguments });
        } else if (event.type === 'provider-state') {
          response.providerState = event.state;
        } else if (event.type === 'reasoning') {
          if (event.text !== '') yield event;
        } else if (event.text !== '') {
          response.text += event.text;
          if (!suppressText) yield event;
        }
      }
      return response;
    } catch (error) {
      if (!ModelError.is(error) || response.text !== '') throw error;
      const isOverflow = error.code === 'overflow';
      if (!isOverflow && error.code !== 'unsupported-image') throw error;
      if (isOverflow) {
        // Token counts are only estimates, so an overflow is retried as long as the prompt can shrink.
        const rejectedTokens = estimateMessageTokens(messages);
        messages = turn.fitMessages(rejectedTokens / 2);
        if (estimateMessageTokens(messages) < rejectedTokens) continue;
      }
      // The images of results may be unsupported, or exceed the size limit of a request, and cannot be truncated.
      // Those of the question are never dropped, since the answer depends on them.
      const dropsUserImages = !isOverflow && !turn.hasQuestionImages;
      const imageCount = turn.dropImages(({ role }) => role === 'tool' || dropsUserImages);
      if (imageCount === 0) throw error;
      yield createDroppedImagesEvent(provider, imageCount);
      messages = turn.fitMessages(budget);
    }
  }
}

/** Drops the images of earlier turns that `provider` does not take. Throws if it does not take those of the question. */
export async function* dropUnsupportedImages(
  provider: Provider,
  turn: Turn,
  signal: AbortSignal,
): AsyncGenerator<AgentEvent, void> {
  const acceptsImages = {
    user: await provider.acceptsImages?.('user', { signal }),
    tool: await provider.acceptsImages?.('tool', { signal }),
    assistant: false,
  };
  if (turn.hasQuestionImages && !acceptsImages.user) {
    const message = `${provider.model} does not take images. Use a vision model, or ask without the image.`;
    throw new ModelError('unsupported-image', message);
  }
  const imageCount = turn.dropImages(({ role }) => !acceptsImages[role]);
  if (imageCount > 0) yield createDroppedImagesEvent(provider, imageCount);
}

function createDroppedImagesEvent({ model }: Provider, imageCount: number): AgentEvent {
  const message = `${model} does not take ${formatCount(imageCount, 'image')} of the conversation, and sees a placeholder instead.`;
  return { type: 'context-dropped', turns: 0, characters: 0, binaryBlocks: imageCount, message };
}

function* reportDroppedContext(turn: Turn): Generator<AgentEvent> {
  const { turns, characters } = turn.takeDropped();
  const parts = [
    turns > 0 && `the oldest ${formatCount(turns, 'question')} of the conversation`,
    characters > 0 && `${formatCount(characters, 'character')} of tool results`,
  ].filter(Boolean);
  const message = `The context window is full, so the model does not see ${parts.join(' and ')}.`;
  if (parts.length > 0) yield { type: 'context-dropped', turns, characters, binaryBlocks: 0, message };
}
