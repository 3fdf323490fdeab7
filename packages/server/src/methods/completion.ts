import type { CompleteParams, CompleteResult, JsonObject } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { getPromptCompleters } from '../definitions/prompt.ts';
import { assertParam } from '../dispatch/envelope.ts';
import type { MethodGroup, ServerState } from './common.ts';

const MAX_VALUE_COUNT = 100;

export function defineCompletionMethods({
  prompts,
  resources,
  templates,
  handlers,
}: ServerState): MethodGroup {
  async function complete({ ref, argument, context }: CompleteParams): Promise<CompleteResult> {
    const completers =
      ref.type === 'ref/prompt'
        ? getPromptCompleters(prompts.getOrThrow(ref.name))
        : ((templates.get(ref.uri) ?? resources.getOrThrow(ref.uri)).complete ?? {});
    const completer = (Object.hasOwn(completers, argument.name) && completers[argument.name]) || [];
    const matches =
      typeof completer === 'function'
        ? await completer(argument.value, context?.arguments ?? {})
        : completer.filter((value) => value.toLowerCase().startsWith(argument.value.toLowerCase()));
    const values = matches.slice(0, MAX_VALUE_COUNT).map(String);
    return { completion: { values, total: matches.length, hasMore: matches.length > MAX_VALUE_COUNT } };
  }

  const isAvailable = () => prompts.size + templates.size > 0 || handlers.has('handleComplete');
  return {
    'completion/complete': {
      validateParams,
      handler: handlers.apply('handleComplete', complete),
      capabilities: () => (isAvailable() ? { completions: {} } : undefined),
      resultKey: 'completion',
    },
  };
}

function validateParams({ ref, argument }: JsonObject): void {
  const key =
    isObject(ref) && (ref.type === 'ref/prompt' ? ref.name : ref.type === 'ref/resource' && ref.uri);
  assertParam(typeof key === 'string', 'ref', 'a ref/prompt with a name or a ref/resource with a uri');
  const isValid =
    isObject(argument) && typeof argument.name === 'string' && typeof argument.value === 'string';
  assertParam(isValid, 'argument', 'an object with a name and a value');
}
