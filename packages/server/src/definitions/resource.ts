import type { ToolContext } from '@mcpkit/schema';
import { assertField, withSpecErrorPrefix } from '@mcpkit/schema/internal';
import type { Annotations, ReadResourceResult, Resource } from '@mcpkit/wire';
import { assertKnownOptions, isObject, type OptionNames } from '@mcpkit/wire/internal';
import { stringifyStrictly } from '../strict-json.ts';
import { COMMON_OPTIONS, type CommonOptions, validateCommonFields } from './common-options.ts';

/** The options of `resource`. */
export interface ResourceOptions extends CommonOptions {
  /** Default: `text/plain`, `application/json` or `application/octet-stream`, by the type that `read` returns. */
  mimeType?: string;
  annotations?: Annotations;
}

const RESOURCE_OPTIONS: OptionNames<ResourceOptions> = {
  ...COMMON_OPTIONS,
  mimeType: true,
  annotations: true,
};

/** A resource or resource template, as `resource` returns it. */
export interface ResourceSpec<Variables = unknown> extends ResourceOptions {
  readonly name: string;
  readonly description: string;
  /** A URI, or an RFC 6570 template. */
  readonly uri: string;
  read(variables: Variables, context: ToolContext): unknown;
}

type Variable<Name, Value> = Name extends `${infer First},${infer Rest}`
  ? Variable<First, Value> & Variable<Rest, Value>
  : Name extends `${infer List}*`
    ? Record<List, Value | string[]>
    : Record<Name & string, Value>;
type Expression<Text> = Text extends `${'?' | '&'}${infer Names}`
  ? Partial<Variable<Names, string>>
  : Variable<Text extends `${'+' | '#' | '.' | '/' | ';'}${infer Names}` ? Names : Text, string>;
type TemplateVariables<Uri> = Uri extends `${string}{${infer Text}}${infer Rest}`
  ? Expression<Text> & TemplateVariables<Rest>
  : unknown;

const EXPRESSION = /\{[+#./;?&]?(\w[\w.,*:]*)\}/g;

/**
 * Defines a resource, or a resource template if `uri` has variables. `read` returns text, bytes, JSON, a `{ contents }`
 * result, or `undefined` if the resource does not exist. Throws a `TypeError` for an invalid field or option.
 *
 * @example resource('note', 'One note', 'notes://{id}', ({ id }) => notes.get(id))
 */
export function resource<const Uri extends string>(
  name: string,
  description: string,
  uri: Uri,
  read: (variables: TemplateVariables<Uri>, context: ToolContext) => unknown,
  options: ResourceOptions = {},
): ResourceSpec<TemplateVariables<Uri>> {
  assertKnownOptions(`resource "${name}"`, options, RESOURCE_OPTIONS);
  const spec = { name, description, uri, read, ...options };
  validateResource(spec);
  return spec;
}

export function validateResource(spec: ResourceSpec): void {
  assertField(isObject(spec), 'a resource', 'created by resource()', spec);
  const { name, uri, read } = spec;
  withSpecErrorPrefix(`resource "${name}"`, () => {
    const isUri = typeof uri === 'string' && /^[a-z][a-z\d+.-]*:[^{}]*$/i.test(uri.replace(EXPRESSION, ''));
    assertField(isUri, 'uri', 'a URI or a template, such as "notes://{id}"', uri);
    assertField(typeof read === 'function', 'read', 'a function', read);
    const variableLists = [...uri.matchAll(EXPRESSION)].map(([, names = '']) =>
      names.replace(/\*|:\d+/g, ''),
    );
    const variableNames = variableLists.flatMap((names) => names.split(','));
    validateCommonFields(spec, variableNames);
  });
}

export function isTemplate(spec: ResourceSpec): boolean {
  return spec.uri.includes('{');
}

export function describeResource(spec: ResourceSpec): Omit<Resource, 'uri'> {
  const { uri, name, title, description, mimeType, icons, annotations, _meta } = spec;
  const uriKey = isTemplate(spec) ? 'uriTemplate' : 'uri';
  return { [uriKey]: uri, name, title, description, mimeType, icons, annotations, _meta };
}

export function toResourceResult(
  { mimeType }: ResourceSpec,
  uri: string,
  value: unknown,
): ReadResourceResult {
  if (isObject(value) && Array.isArray(value.contents) && value.contents.every((item) => item?.uri))
    return value as ReadResourceResult;
  if (value instanceof Uint8Array) {
    const blob = Buffer.from(value).toString('base64');
    return { contents: [{ uri, mimeType: mimeType ?? 'application/octet-stream', blob }] };
  }
  return typeof value === 'string'
    ? { contents: [{ uri, mimeType: mimeType ?? 'text/plain', text: value.toWellFormed() }] }
    : { contents: [{ uri, mimeType: mimeType ?? 'application/json', text: stringifyStrictly(value) }] };
}
