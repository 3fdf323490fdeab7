import {
  type ArgsOf,
  type Params,
  type ToolContext,
  type ToolDescriptor,
  toJsonSchema,
} from '@mcpkit/schema';
import { assertField, withSpecErrorPrefix } from '@mcpkit/schema/internal';
import type { GetPromptResult, Prompt, PromptMessage } from '@mcpkit/wire';
import { assertKnownOptions, isObject } from '@mcpkit/wire/internal';
import type { MaybePromise } from '../maybe-promise.ts';
import {
  COMMON_OPTIONS,
  type CommonOptions,
  type Completers,
  validateCommonFields,
} from './common-options.ts';
import { validateContentBlock } from './tool-result.ts';

/** The options of `prompt`. */
export interface PromptOptions extends CommonOptions {}

/** A string is one message from the user. */
type RenderedPrompt = string | (string | PromptMessage)[] | GetPromptResult;

/** A prompt, as `prompt` returns it. */
export interface PromptSpec<Args = unknown> extends ToolDescriptor, PromptOptions {
  render(args: Args, context: ToolContext): MaybePromise<RenderedPrompt>;
}

/**
 * Defines a prompt. `params` has the same forms as for `tool`. Throws a `TypeError` for an invalid field or option.
 *
 * @example prompt('review', 'Review code', { code: 'string' }, ({ code }) => `Review this:\n${code}`)
 */
export function prompt<const P extends Params>(
  name: string,
  description: string,
  params: P,
  render: (args: ArgsOf<P>, context: ToolContext) => MaybePromise<RenderedPrompt>,
  options: PromptOptions = {},
): PromptSpec<ArgsOf<P>> {
  assertKnownOptions(`prompt "${name}"`, options, COMMON_OPTIONS);
  const spec = { name, description, parameters: params, render, ...options };
  validatePrompt(spec);
  return spec;
}

export function validatePrompt(spec: PromptSpec): void {
  assertField(isObject(spec), 'a prompt', 'created by prompt()', spec);
  withSpecErrorPrefix(`prompt "${spec.name}"`, () => {
    assertField(typeof spec.render === 'function', 'render', 'a function', spec.render);
    validateCommonFields(spec, Object.keys(toJsonSchema(spec).properties ?? {}));
  });
}

export function describePrompt(spec: PromptSpec): Prompt {
  const { name, title, description, icons, _meta } = spec;
  const { properties = {}, required = [] } = toJsonSchema(spec);
  const promptArguments = Object.entries(properties).map(([argumentName, schema]) => ({
    name: argumentName,
    description: isObject(schema) ? schema.description : undefined,
    required: required.includes(argumentName),
  }));
  return { name, title, description, icons, arguments: promptArguments, _meta };
}

export function getPromptCompleters(spec: PromptSpec): Completers {
  const enumEntries = Object.entries(toJsonSchema(spec).properties ?? {}).flatMap(([name, schema]) =>
    isObject(schema) && schema.enum ? [[name, schema.enum.map(String)]] : [],
  );
  return { ...Object.fromEntries(enumEntries), ...spec.complete };
}

export function toPromptResult({ name, description }: PromptSpec, rendered: RenderedPrompt): GetPromptResult {
  const result =
    typeof rendered === 'string' || Array.isArray(rendered) ? { messages: [rendered].flat() } : rendered;
  if (!Array.isArray(result?.messages))
    throw new Error(`Prompt ${name} must return text, messages or { messages }`);
  const messages = result.messages.map(
    (message): PromptMessage =>
      typeof message === 'string' ? { role: 'user', content: { type: 'text', text: message } } : message,
  );
  for (const { content } of messages) validateContentBlock(content);
  return { description, ...result, messages };
}
