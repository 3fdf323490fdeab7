import type { Icon, JsonObject, JsonSchema, ToolAnnotations } from '@mcpkit/wire';
import { describeUnknownOption, isObject, type OptionNames } from '@mcpkit/wire/internal';
import type { ToolContext } from './context.ts';
import { describeValue } from './describe-value.ts';
import { SpecError, withSpecErrorPrefix } from './errors.ts';
import type { ArgsOf } from './infer.ts';
import { resolveParams } from './params.ts';
import type { Params, ToolDescriptor } from './spec.ts';

/** The options of `tool()`. */
export interface ToolOptions {
  /** A display name. */
  title?: string;
  icons?: Icon[];
  annotations?: ToolAnnotations;
  /** Published in `tools/list` unchanged, for hosts and extensions. */
  _meta?: JsonObject;
  /** The schema of the result, in any form of `Params` or as plain JSON Schema. Results are validated against it. */
  outputSchema?: Params | JsonSchema;
  /** After this long, the call fails and its signal aborts. Default: no limit. */
  timeoutMs?: number;
  /**
   * The tool has no side effect before its last `elicit`, `sample` or `roots`, so a suspended call that was lost may
   * run again from the start. Default: true with `readOnlyHint` or `idempotentHint`.
   */
  replayable?: boolean;
}

/** What `tool()` returns: a descriptor, its options and its implementation. */
export interface ToolSpec<Name extends string = string, P extends Params = Params, Args = unknown>
  extends ToolDescriptor<Name, P>,
    ToolOptions {
  run(args: Args, context: ToolContext): unknown;
}

const TOOL_NAME_PATTERN = /^[A-Za-z_][\w.-]{0,127}$/;
// `setTimeout` fires immediately for a longer delay.
const MAX_TIMEOUT_MS = 2 ** 31 - 1;
const TOOL_OPTIONS: OptionNames<ToolOptions> = {
  title: true,
  icons: true,
  annotations: true,
  _meta: true,
  outputSchema: true,
  timeoutMs: true,
  replayable: true,
};

/**
 * Defines a tool. Throws a `SpecError` that names the tool and the field if the spec is invalid.
 *
 * @example tool('add', 'Add two numbers', { a: 'number', b: 'number' }, ({ a, b }) => a + b)
 */
export function tool<const Name extends string, const P extends Params>(
  name: Name,
  description: string,
  params: P,
  run: (args: ArgsOf<P>, context: ToolContext) => unknown,
  options: ToolOptions = {},
): ToolSpec<Name, P, ArgsOf<P>> {
  const spec = { name, description, parameters: params, run, ...options };
  const unknownOptionMessage = describeUnknownOption(options, TOOL_OPTIONS);
  if (unknownOptionMessage) throw new SpecError(`tool "${name}": ${unknownOptionMessage}`);
  validateSpec(spec);
  return spec;
}

/** A copy of a tool under another name. */
export function rename<const Name extends string, P extends Params, Args>(
  spec: ToolSpec<string, P, Args>,
  name: Name,
): ToolSpec<Name, P, Args> {
  const renamed = { ...spec, name };
  validateSpec(renamed);
  return renamed;
}

export function validateSpec(spec: unknown): void {
  if (!isObject(spec)) throw new SpecError(`expected a tool made by tool(), got ${describeValue(spec)}`);
  withSpecErrorPrefix(`tool "${String(spec.name)}"`, () => validateFields(spec as unknown as ToolSpec));
}

/** Throws a `SpecError` that names `field`, what was `expected` and the actual `value`, unless `isValid`. */
export function assertField(isValid: boolean, field: string, expected: string, value: unknown): void {
  if (!isValid) throw new SpecError(`${field} must be ${expected}, got ${describeValue(value)}`);
}

function validateFields(spec: ToolSpec): void {
  const { name, description, run, title = '', annotations = {}, timeoutMs = 1, outputSchema } = spec;
  const nameRule = '1 to 128 letters, digits, _, - or ., starting with a letter or _';
  assertField(typeof name === 'string' && TOOL_NAME_PATTERN.test(name), 'name', nameRule, name);
  const hasDescription = typeof description === 'string' && description.trim() !== '';
  assertField(hasDescription, 'description', 'text that is not empty', description);
  const { published } = resolveParams(spec.parameters);
  if (published.anyOf || published.oneOf || published.allOf) {
    throw new SpecError(
      'params has anyOf, oneOf or allOf at the top, which hosts reject: use one object with optional arguments, or two tools',
    );
  }
  assertField(published.type === 'object', 'params.type', '"object"', published.type);
  assertField(typeof run === 'function', 'run', 'a function', run);
  assertField(typeof title === 'string', 'title', 'text', title);
  assertField(
    typeof (spec.replayable ?? false) === 'boolean',
    'replayable',
    'true or false',
    spec.replayable,
  );
  assertField(isObject(annotations), 'annotations', 'an object', annotations);
  assertField(spec._meta === undefined || isObject(spec._meta), '_meta', 'an object', spec._meta);
  const isValidTimeout = typeof timeoutMs === 'number' && timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS;
  assertField(isValidTimeout, 'timeoutMs', `a number from 1 to ${MAX_TIMEOUT_MS}`, timeoutMs);
  if (outputSchema !== undefined) resolveParams(outputSchema, 'output');
}
