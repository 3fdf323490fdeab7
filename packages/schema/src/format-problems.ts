import type { JsonObject, JsonSchema } from '@mcpkit/wire';
import type { ErrorObject } from 'ajv';
import { describeValue, formatType, getAllowedTypes, getJsonType, truncateText } from './describe-value.ts';
import type { StandardIssue } from './standard-schema.ts';

export function formatPath(segments: readonly PropertyKey[]): string {
  const parts = segments
    .map(String)
    .map((segment) => (/^\d+$/.test(segment) ? `[${segment}]` : `.${truncateText(segment)}`));
  return parts.join('').replace(/^\./, '') || '(root)';
}

export function formatUndeclaredArgument(
  segments: readonly PropertyKey[],
  schema: JsonSchema | undefined,
): string {
  const declaredNames = Object.keys(schema?.properties ?? {});
  return `${formatPath(segments)}: unknown argument, expected ${declaredNames.length ? `one of ${declaredNames.join(', ')}` : 'none'}`;
}

export function formatAjvErrors(errors: ErrorObject[]): string[] {
  // Each branch of a union reports a type error; the union's own error covers them all.
  const unionPaths = new Set(errors.filter(isUnion).map((error) => error.instancePath));
  const relevantErrors = errors.filter(
    ({ keyword, instancePath }) => !(keyword === 'type' && unionPaths.has(instancePath)),
  );
  return [...new Set(relevantErrors.filter(({ keyword }) => keyword !== 'if').map(formatAjvError))];
}

function isUnion({ keyword }: ErrorObject): boolean {
  return keyword === 'anyOf' || keyword === 'oneOf';
}

function formatAjvError(error: ErrorObject): string {
  const segments = error.instancePath
    .split('/')
    .slice(1)
    .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
  const schema = error.parentSchema as JsonSchema | undefined;
  if (error.keyword === 'required') {
    const name: string = error.params.missingProperty;
    return `${formatPath([...segments, name])}: required, expected ${formatType(schema?.properties?.[name])}, got nothing`;
  }
  if (error.keyword === 'additionalProperties') {
    return formatUndeclaredArgument([...segments, error.params.additionalProperty], schema);
  }
  return `${formatPath(segments)}: ${formatExpectation(error, schema)}, got ${describeValue(error.data)}${formatStringHint(error)}`;
}

function formatExpectation(error: ErrorObject, schema: JsonSchema | undefined): string {
  if (error.keyword === 'const') return `expected ${JSON.stringify(error.params.allowedValue)}`;
  if (error.keyword === 'enum') {
    return `expected one of ${schema?.enum?.map((choice) => JSON.stringify(choice)).join(', ')}`;
  }
  const types = getAllowedTypes(schema);
  if (error.keyword === 'type' || (isUnion(error) && types && !types.includes(getJsonType(error.data)))) {
    return `expected ${types?.join(' or ')}`;
  }
  return error.message ?? `fails ${error.keyword}`;
}

function formatStringHint({ keyword, params, data }: ErrorObject): string {
  if (keyword !== 'type' || params.type !== 'string' || data === null) return '';
  const text = JSON.stringify(data, (_, value) => (typeof value === 'bigint' ? String(value) : value));
  return ` (send it as text: ${truncateText(JSON.stringify(text ?? ''))})`;
}

export function formatStandardIssue(issue: StandardIssue, args: unknown): string {
  // Spread first: ArkType's paths are arrays whose `map` does not give a plain one.
  const segments = [...(issue.path ?? [])].map((segment) =>
    typeof segment === 'object' ? segment.key : segment,
  );
  const value = segments.reduce(
    (parent, segment) => (parent as JsonObject | undefined)?.[String(segment)],
    args,
  );
  return `${formatPath(segments)}: ${issue.message}, got ${describeValue(value)}`;
}
