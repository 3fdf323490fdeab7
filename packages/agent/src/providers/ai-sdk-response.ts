import type {
  LanguageModelV4StreamPart,
  LanguageModelV4ToolCall,
  SharedV4ProviderMetadata,
} from '@ai-sdk/provider';
import { createOutputLimitError, ModelError } from '../errors.ts';
import type { ModelEvent } from '../provider.ts';
import { MESSAGE_FIELDS_KEY, type ResponseState, type StatePart } from './ai-sdk-state.ts';
import type { NativeTools } from './native-tools.ts';
import { ThinkTagParser } from './think-tags.ts';

type FinishPart = Extract<LanguageModelV4StreamPart, { type: 'finish' }>;

interface ResponseContext {
  modelId: string;
  maxTokens?: number;
  nativeTools: NativeTools;
  identity: Pick<ResponseState, 'model' | 'prefixDigest'>;
}

/** Yields text and reasoning as they arrive, and calls only from a complete response. */
export async function* parseResponse(
  stream: AsyncIterable<LanguageModelV4StreamPart>,
  context: ResponseContext,
): AsyncGenerator<ModelEvent> {
  const parts: StatePart[] = [];
  const openParts = new Map<string, StatePart>();
  const calls: LanguageModelV4ToolCall[] = [];
  const tagParser = new ThinkTagParser();
  let textPart: StatePart | undefined;
  let finish: FinishPart | undefined;

  function* countText(events: Iterable<ModelEvent>): Generator<ModelEvent> {
    for (const event of events) {
      if (event.type === 'text' && textPart?.type === 'text') textPart.length += event.text.length;
      yield event;
    }
  }

  for await (const part of stream) {
    switch (part.type) {
      case 'text-start':
      case 'text-delta':
      case 'text-end':
      case 'reasoning-start':
      case 'reasoning-delta':
      case 'reasoning-end': {
        const type = part.type.startsWith('text') ? 'text' : 'reasoning';
        const key = `${type}:${part.id}`;
        let statePart = part.type.endsWith('start') ? undefined : openParts.get(key);
        if (!statePart) {
          statePart = type === 'text' ? { type, length: 0 } : { type, text: '' };
          openParts.set(key, statePart);
          parts.push(statePart);
        }
        mergeMetadata(statePart, part.providerMetadata);
        if (!('delta' in part) || part.delta === '') break;
        if (statePart.type === 'reasoning') {
          statePart.text += part.delta;
          yield { type: 'reasoning', text: part.delta };
        } else {
          textPart = statePart;
          yield* countText(tagParser.push(part.delta));
        }
        break;
      }
      case 'tool-call':
        if (part.providerExecuted) break;
        calls.push(part);
        parts.push(mergeMetadata({ type: 'tool-call' }, part.providerMetadata));
        break;
      case 'finish':
        finish = part;
        break;
    }
  }
  yield* countText(tagParser.flush());
  yield* reportFinish(finish, context);

  const messageFields = finish?.providerMetadata?.[MESSAGE_FIELDS_KEY];
  if (messageFields || parts.some((part) => part.metadata || part.type === 'reasoning')) {
    const state: ResponseState = {
      version: 1,
      ...context.identity,
      parts,
      ...(messageFields && { messageFields }),
    };
    yield { type: 'provider-state', state };
  }
  for (const { toolCallId, toolName, input } of calls) {
    yield {
      type: 'tool-call',
      id: toolCallId || undefined,
      ...context.nativeTools.decodeCall(toolName, input),
    };
  }
}

function mergeMetadata(part: StatePart, metadata: SharedV4ProviderMetadata = {}): StatePart {
  for (const [provider, fields] of Object.entries(metadata)) {
    part.metadata = { ...part.metadata, [provider]: { ...part.metadata?.[provider], ...fields } };
  }
  return part;
}

/** Yields the usage, and throws unless the response is complete. */
function* reportFinish(
  finish: FinishPart | undefined,
  { modelId, maxTokens }: ResponseContext,
): Generator<ModelEvent> {
  const { unified, raw } = finish?.finishReason ?? {};
  const isIncomplete =
    unified === 'error' ||
    unified === 'interrupted' ||
    (unified === 'other' && ['error', 'abort'].includes(raw ?? 'error'));
  if (!finish || isIncomplete)
    throw new ModelError('bad-output', `The response of ${modelId} ended prematurely.`);
  const { inputTokens, outputTokens } = finish.usage;
  yield {
    type: 'usage',
    usage: { inputTokens: inputTokens.total ?? 0, outputTokens: outputTokens.total ?? 0 },
  };
  if (unified === 'length') throw createOutputLimitError(modelId, maxTokens);
  if (unified === 'content-filter') throw new ModelError('failed', `${modelId} declined to answer.`);
}
