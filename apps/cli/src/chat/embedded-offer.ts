import { ModelError, type Provider } from '@mcpkit/agent';
import type { Terminal } from '../terminal/line-input.ts';
import { printNotice } from '../terminal/output.ts';

const KEY_VARIABLES = { openai: 'OPENAI_API_KEY', anthropic: 'ANTHROPIC_API_KEY' };

/** If Ollama is unreachable, asks whether to run `model`, or the default model, in this process. */
export async function offerEmbeddedModel(
  ollamaProvider: Provider,
  model: string | undefined,
  { input, signal }: Terminal,
): Promise<boolean> {
  // Any other failure is reported when the provider is used.
  const error = await ollamaProvider.check?.({ signal }).catch((reason: unknown) => reason);
  signal.throwIfAborted();
  if (!isUnreachable(error)) return false;
  printNotice(error.message.split('\n')[0] ?? '', 'yellow');
  const defaultDownload = model ? '' : 'the model (1.1 GB) and ';
  const lines = [
    `mcpkit can run ${model ?? 'Qwen2.5-1.5B-Instruct'} itself. To skip this question, pass -p embedded.`,
    `The first use downloads ${defaultDownload}a runtime (90 MB).`,
  ];
  printNotice([...lines, ...listHostedHints()].join('\n'));
  for (;;) {
    const response = (await input.read('Use it? [y]es, [N]o: ', { signal, isQuestion: true }))?.trim();
    if (!response || /^no?$/i.test(response)) return false;
    if (/^y(es)?$/i.test(response)) return true;
  }
}

/** `ollamaProvider`, whose error for an unreachable server also names the providers that would work. */
export function addAlternativesHint(ollamaProvider: Provider): Provider {
  function rethrowWithHint(error: unknown): never {
    if (!isUnreachable(error)) throw error;
    const lines = [error.message, 'To run a model without Ollama, pass -p embedded.', ...listHostedHints()];
    throw new ModelError('unreachable', lines.join('\n'), { cause: error });
  }
  const { check, messageBudget, acceptsImages } = ollamaProvider;
  // One of these always makes the first request.
  return {
    ...ollamaProvider,
    acceptsImages: acceptsImages && ((...args) => Promise.try(acceptsImages, ...args).catch(rethrowWithHint)),
    check: check && ((options) => check(options).catch(rethrowWithHint)),
    messageBudget: messageBudget && ((...args) => Promise.try(messageBudget, ...args).catch(rethrowWithHint)),
  };
}

function isUnreachable(error: unknown): error is ModelError {
  return ModelError.is(error) && error.code === 'unreachable';
}

function listHostedHints(): string[] {
  return Object.entries(KEY_VARIABLES)
    .filter(([, variable]) => process.env[variable])
    .map(([name, variable]) => `${variable} is set, so you can also pass -p ${name} -m MODEL.`);
}
