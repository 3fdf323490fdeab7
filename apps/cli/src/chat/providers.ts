import { anthropic, ollama, openai, type Provider } from '@mcpkit/agent';
import { UsageError } from '@mcpkit/wire';
import { formatSuggestion, getErrorMessage } from '@mcpkit/wire/internal';
import type { ModelOptions } from '../arguments/model-options.ts';
import type { LineInput, Terminal } from '../terminal/line-input.ts';
import { addAlternativesHint, offerEmbeddedModel } from './embedded-offer.ts';
import { loadEmbeddedProvider } from './embedded-provider.ts';

/** Each provider, with the options that it cannot honor. */
const UNSUPPORTED_OPTIONS = new Map<string, (keyof ModelOptions)[]>([
  ['ollama', []],
  ['embedded', ['base-url', 'think']],
  ['openai', ['context-tokens']],
  ['anthropic', ['context-tokens']],
]);

/** The provider of each conversation that named none, so that `/model` keeps it and repeats no offer. */
const defaultProviderNames = new WeakMap<LineInput, 'ollama' | 'embedded'>();

/** The provider that the model options select. Without `--provider`, a terminal may be offered the embedded model. */
export async function selectProvider(options: ModelOptions, terminal: Terminal): Promise<Provider> {
  const { input, signal } = terminal;
  if (options.provider !== undefined) return createProvider(options.provider, options, signal);
  // `--base-url` was meant for Ollama.
  const embeddedOptions = { ...options, 'base-url': undefined };
  const previousName = defaultProviderNames.get(input);
  if (previousName === 'embedded') return createProvider('embedded', embeddedOptions, signal);

  const provider = await createProvider('ollama', options, signal);
  // An Ollama model's name means nothing to the embedded provider.
  const model = /^hf:|\.gguf$/.test(options.model ?? '') ? options.model : undefined;
  const canOffer = !previousName && input.canPrompt && !options.think;
  const isAccepted = canOffer && (await offerEmbeddedModel(provider, model, terminal));
  defaultProviderNames.set(input, isAccepted ? 'embedded' : 'ollama');
  return isAccepted
    ? createProvider('embedded', { ...embeddedOptions, model }, signal)
    : addAlternativesHint(provider);
}

async function createProvider(name: string, options: ModelOptions, signal: AbortSignal): Promise<Provider> {
  validateOptions(name, options);
  const { model, temperature, think, 'base-url': baseUrl, 'context-tokens': contextTokens } = options;
  const commonOptions = { model, temperature, maxTokens: options['max-tokens'] };
  if (name === 'embedded') return loadEmbeddedProvider({ ...commonOptions, contextTokens }, signal);
  try {
    if (name === 'ollama') return ollama({ ...commonOptions, baseUrl, think, contextTokens });
    if (!model) throw new UsageError(`The provider ${name} has no default model. Name one with --model.`);
    return (name === 'openai' ? openai : anthropic)({ ...commonOptions, baseUrl, think });
  } catch (error) {
    throw new UsageError(getErrorMessage(error), { cause: error });
  }
}

function validateOptions(name: string, options: ModelOptions): void {
  const unsupportedOptions = UNSUPPORTED_OPTIONS.get(name);
  if (!unsupportedOptions) {
    const names = [...UNSUPPORTED_OPTIONS.keys()];
    const hint = formatSuggestion(name, names) || ` Use one of ${names.join(', ')}.`;
    throw new UsageError(`Unknown provider "${name}".${hint}`);
  }
  const option = unsupportedOptions.find((key) => options[key] !== undefined);
  if (option) throw new UsageError(`The provider ${name} does not support --${option}. Omit that option.`);
  const { 'max-tokens': maxTokens = 0, 'context-tokens': contextTokens = Number.POSITIVE_INFINITY } = options;
  if (maxTokens >= contextTokens)
    throw new UsageError(
      `--max-tokens (${maxTokens}) must be less than --context-tokens (${contextTokens}).`,
    );
}
