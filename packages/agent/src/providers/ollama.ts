import type { JsonObject } from '@mcpkit/wire';
import { assertKnownOptions, isObject, type OptionNames } from '@mcpkit/wire/internal';
import type { Chat, ChatEvent } from '../constrained/chat.ts';
import { generateDecision } from '../constrained/decision.ts';
import { parseDecision } from '../constrained/decision-parser.ts';
import { createDecisionGrammar } from '../constrained/grammar.ts';
import { parseTokens } from '../constrained/logprobs.ts';
import { createChatMessages, createSystemPrompt } from '../constrained/prompt.ts';
import { createOutputLimitError, ModelError } from '../errors.ts';
import { type GenerationOptions, validateGenerationOptions } from '../generation-options.ts';
import { asNumber, asObject, asString } from '../json.ts';
import type { Provider } from '../provider.ts';
import { estimateTokens } from '../tokens.ts';
import { OllamaApi } from './ollama-api.ts';
import { parseOllamaHost } from './ollama-host.ts';

/** Without it, a small model that has no answer often repeats one sentence up to the token limit. */
const FREE_TEXT_REPEAT_PENALTY = 1.1;

/** The options of `ollama`. */
export interface OllamaOptions extends GenerationOptions {
  /** Default: `qwen2.5:1.5b`. */
  model?: string;
  /** In the format of `OLLAMA_HOST`. Default: that variable, else `http://127.0.0.1:11434`. */
  baseUrl?: string;
  /** The context window, capped at the model's maximum. Default: 8192. */
  contextTokens?: number;
  /** The maximum tokens of a response, which are reserved in the context window. Default: a quarter of the window. */
  maxTokens?: number;
  /** The maximum time without data from Ollama, including model loading. Default: 600 000; 0 disables the timeout. */
  timeoutMs?: number;
}

const OPTION_NAMES: OptionNames<OllamaOptions> = {
  model: true,
  baseUrl: true,
  contextTokens: true,
  maxTokens: true,
  timeoutMs: true,
  temperature: true,
  think: true,
};

/** A provider for Ollama. Decoding is constrained by a grammar, so the model needs no training in tool calls. */
export function ollama(options: OllamaOptions = {}): Required<Omit<Provider, 'acceptsServerContext'>> {
  assertKnownOptions('ollama', options, OPTION_NAMES);
  validateGenerationOptions(options);
  const { model = 'qwen2.5:1.5b', baseUrl, timeoutMs, temperature = 0, think = false } = options;
  const api = new OllamaApi(parseOllamaHost(baseUrl ?? process.env.OLLAMA_HOST), model, timeoutMs);
  let limits: { contextTokens: number; maxTokens: number; hasVision: boolean } | undefined;

  async function loadLimits(signal?: AbortSignal) {
    let contextTokens = options.contextTokens ?? 8192;
    let hasVision = false;
    for await (const { model_info: info, capabilities } of api.post('/api/show', {}, signal)) {
      hasVision = Array.isArray(capabilities) && capabilities.includes('vision');
      const trainedLength = isObject(info) && info[`${info['general.architecture']}.context_length`];
      if (typeof trainedLength === 'number') contextTokens = Math.min(contextTokens, trainedLength);
    }
    limits = { contextTokens, maxTokens: options.maxTokens ?? Math.floor(contextTokens / 4), hasVision };
    return limits;
  }

  return {
    name: 'ollama',
    model,

    async check({ signal } = {}) {
      await loadLimits(signal);
    },

    async messageBudget(preamble, { signal }) {
      const { contextTokens, maxTokens } = limits ?? (await loadLimits(signal));
      return contextTokens - maxTokens - estimateTokens(createSystemPrompt(preamble, contextTokens));
    },

    async acceptsImages(role, { signal }) {
      return role === 'user' && (limits ?? (await loadLimits(signal))).hasVision;
    },

    async *generate(request) {
      const { contextTokens, maxTokens } = limits ?? (await loadLimits(request.signal));
      const messages = createChatMessages(request, contextTokens).map((chatMessage, index) => {
        // The first chat message is the system prompt.
        const message = request.messages[index - 1];
        const images = message?.role === 'user' ? message.images : undefined;
        return { ...chatMessage, images: images?.map(({ data }) => data) };
      });
      const chat: Chat = (format, { topLogprobs, isFreeText } = {}) => {
        const fields = {
          messages,
          format,
          ...(topLogprobs !== undefined && { logprobs: true, top_logprobs: topLogprobs }),
          // Unless this is false, the grammar is not applied to a thinking model that skips its thinking.
          think,
          // Otherwise a long prompt silently loses the question or the tools.
          truncate: false,
          shift: false,
          options: {
            temperature,
            // A repeat penalty would prevent the exact copying of a path or a result.
            repeat_penalty: isFreeText ? FREE_TEXT_REPEAT_PENALTY : 1,
            num_ctx: contextTokens,
            num_predict: maxTokens,
          },
        };
        return parseDecision(parseStream(api.post('/api/chat', fields, request.signal), model, maxTokens));
      };
      if (!think) return yield* generateDecision(request, chat);
      // Scoring takes several responses, and the model would reason again for each.
      for await (const event of chat(
        createDecisionGrammar(request.toolChoice === 'none' ? [] : request.tools),
      )) {
        if (event.type !== 'tokens') yield event;
      }
    },
  };
}

/** Yields the model's raw output as `text`. Throws if the response is incomplete. */
async function* parseStream(
  lines: AsyncIterable<JsonObject>,
  model: string,
  maxTokens: number,
): AsyncGenerator<ChatEvent> {
  let lastLine: JsonObject = {};
  for await (const line of lines) {
    const tokens = parseTokens(line.logprobs);
    if (tokens.length > 0) yield { type: 'tokens', tokens };
    const { thinking, content } = asObject(line.message);
    if (asString(thinking)) yield { type: 'reasoning', text: asString(thinking) };
    yield { type: 'text', text: asString(content) };
    lastLine = line;
  }
  const { done, done_reason, prompt_eval_count, eval_count } = lastLine;
  // Ollama ends the response without an error when a model keeps repeating one token.
  if (done !== true) throw new ModelError('bad-output', `The response of ${model} ended prematurely.`);
  yield {
    type: 'usage',
    usage: { inputTokens: asNumber(prompt_eval_count), outputTokens: asNumber(eval_count) },
  };
  if (done_reason === 'length') throw createOutputLimitError(model, maxTokens);
}
