import { open } from 'node:fs/promises';
import { resolve } from 'node:path';
import { raceWithSignal } from '@mcpkit/platform/async';
import { expandHome } from '@mcpkit/platform/paths';
import { assertKnownOptions, getErrorMessage, type OptionNames } from '@mcpkit/wire/internal';
import { generateDecision } from '../constrained/decision.ts';
import { parseDecision } from '../constrained/decision-parser.ts';
import { createChatMessages, createSystemPrompt } from '../constrained/prompt.ts';
import { ModelError } from '../errors.ts';
import { validateGenerationOptions } from '../generation-options.ts';
import type { Provider } from '../provider.ts';
import { estimateTokens } from '../tokens.ts';
import { ensureModelDownloaded } from './download.ts';
import { parseHubName } from './hub-name.ts';
import { type LoadedModel, loadModel } from './loaded-model.ts';
import type { EmbeddedProgress } from './setup.ts';

const DEFAULT_MODEL = 'hf:Qwen/Qwen2.5-1.5B-Instruct-GGUF:Q4_K_M';

/** The options of `createEmbeddedProvider`. */
export interface EmbeddedOptions {
  /**
   * The path of a GGUF file, or `hf:OWNER/REPOSITORY` with an optional `:QUANTIZATION` or `/FILE.gguf`.
   * Default: `hf:Qwen/Qwen2.5-1.5B-Instruct-GGUF:Q4_K_M`.
   */
  model?: string;
  /** The context window, capped at the model's maximum. Default: 8192. */
  contextTokens?: number;
  /** The maximum tokens of a response, which are reserved in the context window. Default: a quarter of the window. */
  maxTokens?: number;
  /** The sampling temperature. Default: 0. */
  temperature?: number;
  /** Called while the model is downloaded and loaded. */
  onProgress?(progress: EmbeddedProgress): void;
}

/** A provider whose model runs in this process. It does not keep the process alive. */
export interface EmbeddedProvider extends Provider, AsyncDisposable {
  /** Downloads and loads the model now. Rejects with a `ModelError` that states the fix. */
  check(options?: { signal?: AbortSignal }): Promise<void>;
  /** Frees the model's memory after the pending requests. A later request loads it again. */
  close(): Promise<void>;
}

const OPTION_NAMES: OptionNames<EmbeddedOptions> = {
  model: true,
  contextTokens: true,
  maxTokens: true,
  temperature: true,
  onProgress: true,
};

/**
 * A provider that runs a GGUF model in this process, one request at a time, with decoding constrained by a grammar.
 * `check()` or the first request downloads an `hf:` model and installs node-llama-cpp, into the user's cache.
 */
export function createEmbeddedProvider(options: EmbeddedOptions = {}): EmbeddedProvider {
  assertKnownOptions('createEmbeddedProvider', options, OPTION_NAMES);
  validateGenerationOptions(options);
  validateTokenCounts(options);
  const { model = DEFAULT_MODEL, onProgress, ...settings } = options;
  const source = model.startsWith('hf:') ? parseHubName(model) : resolve(expandHome(model));
  const acquireMutex = createMutex();
  let loadedModel: LoadedModel | undefined;

  /** The caller must hold the mutex. */
  async function ensureLoaded(signal?: AbortSignal): Promise<LoadedModel> {
    if (loadedModel) return loadedModel;
    const setupOptions = { signal, onProgress };
    const path = typeof source === 'string' ? source : await ensureModelDownloaded(source, setupOptions);
    await assertGgufFile(path);
    loadedModel = await loadModel(path, { ...settings, name: model }, setupOptions);
    return loadedModel;
  }

  async function close(): Promise<void> {
    using _lock = await acquireMutex();
    await loadedModel?.dispose();
    loadedModel = undefined;
  }

  return {
    name: 'embedded',
    model,
    close,
    [Symbol.asyncDispose]: close,

    async check({ signal } = {}) {
      using _lock = await acquireMutex(signal);
      await ensureLoaded(signal);
    },

    async messageBudget(preamble, { signal }) {
      using _lock = await acquireMutex(signal);
      const { contextTokens, maxTokens } = await ensureLoaded(signal);
      return contextTokens - maxTokens - estimateTokens(createSystemPrompt(preamble, contextTokens));
    },

    async *generate(request) {
      const { signal } = request;
      using _lock = await acquireMutex(signal);
      const { contextTokens, generate } = await ensureLoaded(signal);
      const messages = createChatMessages(request, contextTokens);
      try {
        yield* generateDecision(request, (grammar) => parseDecision(generate(messages, grammar, signal)));
      } catch (cause) {
        signal.throwIfAborted();
        if (ModelError.is(cause)) throw cause;
        throw new ModelError('failed', `Cannot run ${model}: ${getErrorMessage(cause)}`, { cause });
      }
    },
  };
}

function validateTokenCounts({ contextTokens, maxTokens }: EmbeddedOptions): void {
  for (const [name, value] of Object.entries({ contextTokens, maxTokens })) {
    if (value !== undefined && !(Number.isInteger(value) && value > 0))
      throw new TypeError(`${name} must be an integer, 1 or more, got ${value}.`);
  }
}

/** Fails for a wrong path before the runtime is installed. */
async function assertGgufFile(path: string): Promise<void> {
  const hint = 'The model must be the path of a GGUF file, or hf:OWNER/REPOSITORY.';
  const magic = Buffer.alloc(4);
  try {
    await using handle = await open(path);
    await handle.read(magic);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new ModelError('not-found', `Cannot read ${path} (${code}). ${hint}`, { cause });
  }
  if (magic.toString() !== 'GGUF') throw new ModelError('failed', `${path} is not a GGUF file. ${hint}`);
}

/** Returns a function that waits until every earlier caller has disposed its result. */
function createMutex(): (signal?: AbortSignal) => Promise<Disposable> {
  let queue = Promise.resolve();
  return async (signal) => {
    const previous = queue;
    const { promise, resolve: release } = Promise.withResolvers<void>();
    queue = previous.then(() => promise);
    await raceWithSignal(previous, signal).catch((reason) => {
      release();
      throw reason;
    });
    return { [Symbol.dispose]: release };
  };
}
