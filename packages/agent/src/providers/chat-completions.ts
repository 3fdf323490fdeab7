import type { MetadataExtractor } from '@ai-sdk/openai-compatible';
import type { JSONObject } from '@ai-sdk/provider';
import type { JsonObject } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { ModelError } from '../errors.ts';
import { asObject, asObjects, asString } from '../json.ts';
import { MESSAGE_FIELDS_KEY } from './ai-sdk-state.ts';
import type { NativeModel, SdkPackages } from './native-provider.ts';

type ChatCall = { id: string; function: { name: string; arguments: string }; extra_content?: unknown };

/** A model on Chat Completions, adapted to the ways in which its many servers differ. */
export function selectChatModel(packages: SdkPackages, modelId: string, isHosted: boolean): NativeModel {
  return {
    provider: 'openai.chat',
    normalizeEvents: (chunks) => normalizeChunks(chunks, modelId),
    createModel: (settings) =>
      packages.createOpenAICompatible({
        ...settings,
        name: 'openai',
        includeUsage: true,
        metadataExtractor: MESSAGE_FIELDS_EXTRACTOR,
        transformRequestBody: ({ max_tokens, messages, ...body }) => ({
          ...body,
          messages: asObjects(messages).map((message) => normalizeMessage(message, modelId)),
          // OpenAI's newer models reject `max_tokens`, which is the only name that some other servers support.
          [isHosted ? 'max_completion_tokens' : 'max_tokens']: max_tokens,
        }),
      })(modelId),
  };
}

/** Servers reject reasoning in a field that they did not send, so only the fields in `reasoningFields` go back. */
function normalizeMessage(message: JsonObject, modelId: string): JsonObject {
  if (message.role !== 'assistant') return message;
  const { reasoning_content: _, reasoningFields, ...rest } = message;
  // DeepSeek requires the field even in a message from another model. Some chat templates fail on a null content.
  const defaults = /^deepseek-/.test(modelId) && { reasoning_content: '' };
  return { ...rest, content: rest.content ?? '', ...defaults, ...asObject(reasoningFields) };
}

/** Collects DeepSeek's `reasoning_content`, even if it is empty, and OpenRouter's `reasoning_details`. */
const MESSAGE_FIELDS_EXTRACTOR: MetadataExtractor = {
  extractMetadata: async () => undefined,
  createStreamExtractor() {
    const fields: { reasoning_content?: string; reasoning_details?: JsonObject[] } = {};
    return {
      processChunk(chunk) {
        const delta = asObject(asObjects(asObject(chunk).choices)[0]?.delta);
        if (typeof delta.reasoning_content === 'string') {
          fields.reasoning_content = (fields.reasoning_content ?? '') + delta.reasoning_content;
        }
        for (const detail of asObjects(delta.reasoning_details)) {
          fields.reasoning_details ??= [];
          appendReasoningDetail(fields.reasoning_details, detail);
        }
      },
      buildMetadata: () =>
        Object.keys(fields).length > 0
          ? { [MESSAGE_FIELDS_KEY]: { reasoningFields: fields as JSONObject } }
          : undefined,
    };
  },
};

/** A signature covers the complete text of a block, so the block's fragments are joined. */
function appendReasoningDetail(details: JsonObject[], detail: JsonObject): void {
  const previous = details.at(-1);
  if (detail.type === 'reasoning.text' && previous?.type === detail.type && previous.index === detail.index) {
    previous.text = asString(previous.text) + asString(detail.text);
    previous.signature ||= detail.signature;
  } else details.push({ ...detail });
}

/** Passes each call on in one piece, since the AI SDK rejects a name in fragments and arguments as an object. */
async function* normalizeChunks(
  chunks: AsyncIterable<JsonObject>,
  modelId: string,
): AsyncGenerator<JsonObject> {
  const calls: ChatCall[] = [];
  const callsByIndex = new Map<unknown, ChatCall>();
  let isFinished = false;
  for await (const { choices, usage } of chunks) {
    const [{ delta, finish_reason } = {}] = asObjects(choices);
    const { tool_calls: callDeltas, role: _, ...content } = asObject(delta);
    for (const callDelta of asObjects(callDeltas)) mergeCallDelta(callDelta, callsByIndex, calls);
    isFinished ||= Boolean(finish_reason);
    yield { choices: [{ delta: content, finish_reason: finish_reason || undefined }], usage };
  }
  if (!isFinished) throw new ModelError('bad-output', `The response of ${modelId} ended prematurely.`);
  yield { choices: [{ delta: { tool_calls: calls.map((call, index) => ({ ...call, index })) } }] };
}

function mergeCallDelta(delta: JsonObject, callsByIndex: Map<unknown, ChatCall>, calls: ChatCall[]): void {
  const id = asString(delta.id);
  const { name, arguments: json } = asObject(delta.function);
  let call = callsByIndex.get(delta.index);
  // Some servers send the same index for every call, or no index.
  if (!call || (name && id && call.id && id !== call.id)) {
    call = { id, function: { name: '', arguments: '' } };
    callsByIndex.set(delta.index, call);
    calls.push(call);
  }
  call.id ||= id;
  call.extra_content ??= delta.extra_content;
  // Some servers split the name across deltas, and some repeat it in every delta.
  if (name !== call.function.name) call.function.name += asString(name);
  call.function.arguments += isObject(json) ? JSON.stringify(json) : asString(json);
}
