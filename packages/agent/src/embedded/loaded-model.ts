import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { JsonSchema } from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';
import type { ChatEvent } from '../constrained/chat.ts';
import { createOutputLimitError, createOverflowError, ModelError } from '../errors.ts';
import { convertToGbnf } from './gbnf.ts';
import { getRuntimeDirectory, loadRuntime, RUNTIME_GPU } from './runtime.ts';
import type { HistoryItem, Llama, LlamaModel, Runtime } from './runtime-types.ts';
import type { SetupOptions } from './setup.ts';

const DEFAULT_CONTEXT_TOKENS = 8192;
/** A batch cannot be cancelled, so its size bounds the delay of a cancellation. */
const PROMPT_BATCH_TOKENS = 64;
/** The grammar applies from the first token, so a chat template must not open a reasoning block. */
const CHAT_WRAPPER_OPTIONS = {
  warningLogs: false,
  customWrapperSettings: { qwen: { thoughts: 'discourage' }, jinjaTemplate: { reasoning: false } },
};

type ChatMessage = { role: 'system' | 'user' | 'assistant'; content: string };

export interface ModelSettings {
  /** The model's name in error messages. */
  name: string;
  contextTokens?: number;
  maxTokens?: number;
  temperature?: number;
}

export interface LoadedModel {
  contextTokens: number;
  maxTokens: number;
  /** Yields the model's raw output as `text`. Calls must not overlap, since they share one context. */
  generate(messages: ChatMessage[], schema: JsonSchema, signal: AbortSignal): AsyncGenerator<ChatEvent>;
  dispose(): Promise<void>;
}

/** llama.cpp's backend and logger are global to the process, so all models share one instance. */
let sharedLlama: Promise<Llama> | undefined;
let firstLoggedError: string | undefined;

/** Loads the GGUF file at `path` into this process. */
export async function loadModel(
  path: string,
  settings: ModelSettings,
  options: SetupOptions,
): Promise<LoadedModel> {
  let llama: Llama | undefined;
  let model: LlamaModel | undefined;
  try {
    const runtime = await loadRuntime(options);
    options.onProgress?.({ stage: 'load' });
    firstLoggedError = undefined;
    sharedLlama ??= startLlama(runtime);
    llama = await sharedLlama;
    model = await llama.loadModel({ modelPath: path, loadSignal: options.signal });
    return await createLoadedModel(runtime, llama, model, settings);
  } catch (cause) {
    await model?.dispose();
    options.signal?.throwIfAborted();
    if (ModelError.is(cause)) throw cause;
    // The runtime delivers its log asynchronously.
    await setImmediate();
    const detail = [getErrorMessage(cause), firstLoggedError].filter(Boolean).join('; ');
    const message = llama
      ? `Cannot load ${path} (${detail}). Check that the file is complete and fits in memory.`
      : `Cannot start node-llama-cpp (${detail}). To install it again, delete ${getRuntimeDirectory()}.`;
    throw new ModelError('failed', message, { cause });
  }
}

function startLlama(runtime: Runtime): Promise<Llama> {
  return runtime
    .getLlama({
      gpu: RUNTIME_GPU,
      build: 'never',
      skipDownload: true,
      progressLogs: false,
      logLevel: 'error',
      logger(_level, message) {
        firstLoggedError ||= message.trim();
      },
    })
    .catch((error) => {
      sharedLlama = undefined;
      throw error;
    });
}

async function createLoadedModel(
  runtime: Runtime,
  llama: Llama,
  model: LlamaModel,
  settings: ModelSettings,
): Promise<LoadedModel> {
  const { name, temperature = 0 } = settings;
  const contextTokens = Math.min(settings.contextTokens ?? DEFAULT_CONTEXT_TOKENS, model.trainContextSize);
  const maxTokens = settings.maxTokens ?? Math.floor(contextTokens / 4);
  if (maxTokens >= contextTokens) {
    const message = `maxTokens (${maxTokens}) must be less than the context window of ${name} (${contextTokens}).`;
    throw new ModelError('overflow', message);
  }
  // The default is at least 4 threads, which is many times slower on fewer cores.
  const threads = Math.min(llama.cpuMathCores, availableParallelism());
  const sequence = (await model.createContext({ contextSize: contextTokens, threads })).getSequence();
  const chatWrapper = runtime.resolveChatWrapper(model, CHAT_WRAPPER_OPTIONS);

  /** Makes `tokens` the content of the context, reusing the prefix that it already contains. */
  async function evaluatePrompt(tokens: number[], signal: AbortSignal): Promise<void> {
    await sequence.adaptStateToTokens(tokens, false);
    for (let index = sequence.nextTokenIndex; index < tokens.length; index += PROMPT_BATCH_TOKENS) {
      signal.throwIfAborted();
      await sequence.evaluateWithoutGeneratingNewTokens(tokens.slice(index, index + PROMPT_BATCH_TOKENS));
    }
  }

  async function* generate(
    messages: ChatMessage[],
    schema: JsonSchema,
    signal: AbortSignal,
  ): AsyncGenerator<ChatEvent> {
    const chatHistory: HistoryItem[] = [...messages.map(toHistoryItem), { type: 'model', response: [] }];
    const prompt = chatWrapper.generateContextState({ chatHistory }).contextText.tokenize(model.tokenizer);
    // At the end of the context, the runtime would silently discard the start of the prompt.
    const outputLimit = Math.min(maxTokens, contextTokens - prompt.length - 1);
    if (outputLimit < 1) throw createOverflowError(name);
    const grammar = await llama.createGrammar({ grammar: convertToGbnf(schema) });
    const grammarEvaluationState = new runtime.LlamaGrammarEvaluationState({ model, grammar });
    await evaluatePrompt(prompt.slice(0, -1), signal);

    const output: number[] = [];
    let decodedCount = 0;
    const samplingOptions = { temperature, seed: randomInt(2 ** 31), grammarEvaluationState };
    for await (const token of sequence.evaluate(prompt.slice(-1), samplingOptions)) {
      signal.throwIfAborted();
      if (output.length === outputLimit)
        throw outputLimit < maxTokens ? createOverflowError(name) : createOutputLimitError(name, maxTokens);
      output.push(token);
      const text = model.detokenize(output.slice(decodedCount), false, output.slice(0, decodedCount));
      // A token can end inside a UTF-8 sequence.
      if (text.endsWith('\uFFFD')) continue;
      decodedCount = output.length;
      yield { type: 'text', text };
    }
    yield { type: 'usage', usage: { inputTokens: prompt.length, outputTokens: output.length } };
  }

  return { contextTokens, maxTokens, generate, dispose: () => model.dispose() };
}

function toHistoryItem({ role, content }: ChatMessage): HistoryItem {
  return role === 'assistant' ? { type: 'model', response: [content] } : { type: role, text: content };
}
