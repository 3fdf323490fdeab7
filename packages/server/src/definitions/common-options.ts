import { assertField } from '@mcpkit/schema/internal';
import type { Icon, JsonObject } from '@mcpkit/wire';
import { isObject, type OptionNames } from '@mcpkit/wire/internal';
import type { MaybePromise } from '../maybe-promise.ts';

/** Completions for one argument: a list that is filtered by prefix, or a function of the prefix and the other arguments. */
export type Completer =
  | readonly string[]
  | ((prefix: string, otherArguments: Record<string, string>) => MaybePromise<readonly string[]>);
export type Completers = Readonly<Record<string, Completer>>;

/** The options that resources and prompts share. */
export interface CommonOptions {
  /** A display name. */
  title?: string;
  icons?: Icon[];
  /** Completions by argument or template variable. A prompt argument with an `enum` needs none. */
  complete?: Completers;
  /** Published unchanged in the list entry. */
  _meta?: JsonObject;
}

export const COMMON_OPTIONS: OptionNames<CommonOptions> = {
  title: true,
  icons: true,
  complete: true,
  _meta: true,
};

/** Throws a `SpecError` for an invalid field. `argumentNames` are the valid keys of `complete`. */
export function validateCommonFields(
  spec: CommonOptions & { name: string; description: string },
  argumentNames: string[],
): void {
  const { name, description, complete, _meta = {} } = spec;
  for (const [field, value] of Object.entries({ name, description }))
    assertField(typeof value === 'string' && value !== '', field, 'a non-empty string', value);
  assertField(isObject(_meta), '_meta', 'an object', _meta);
  for (const [key, completer] of Object.entries(complete ?? {})) {
    assertField(
      argumentNames.includes(key),
      'each key of complete',
      `one of: ${argumentNames.join(', ')}`,
      key,
    );
    const isValid = Array.isArray(completer) || typeof completer === 'function';
    assertField(isValid, `complete.${key}`, 'an array or a function', completer);
  }
}
