// On 2026-07-28, headers repeat parts of the body so that gateways can route by them. If they differed, a gateway would
// authorize one request and the server would run another.
import { getNameParameter, type JsonObject, type JsonSchema, META } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import type { Core } from '../../dispatch/core.ts';
import type { HttpRequest } from '../io.ts';

/** A tool argument that has the keyword `x-mcp-header`. */
type MirroredArgument = { header: string; path: string[] };

const argumentsBySchema = new WeakMap<JsonSchema, MirroredArgument[]>();

/** The name of the first header that is missing or differs from the body, whose `_meta` must be an object. */
export function findMismatchedHeader(
  core: Core,
  request: HttpRequest,
  method: unknown,
  params: JsonObject,
): string | undefined {
  const version = (params._meta as JsonObject)[META.protocolVersion];
  if (request.header('mcp-protocol-version') !== version) return 'MCP-Protocol-Version';
  if (request.header('mcp-method') !== method) return 'Mcp-Method';
  const nameParameter = getNameParameter(method as string);
  const name = nameParameter && params[nameParameter];
  if (typeof name !== 'string') return undefined;
  if (!matchesValue(request.header('mcp-name'), name)) return 'Mcp-Name';
  const schema = method === 'tools/call' ? core.getInputSchema(name) : undefined;
  if (!schema) return undefined;
  if (!argumentsBySchema.has(schema)) argumentsBySchema.set(schema, findMirroredArguments(schema));
  for (const { header, path } of argumentsBySchema.get(schema) ?? []) {
    const value = path.reduce(getOwnProperty, params.arguments);
    if (!matchesValue(request.header(header.toLowerCase()), value)) return header;
  }
  return undefined;
}

function getOwnProperty(parent: unknown, key: string): unknown {
  return isObject(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
}

function matchesValue(header: string | undefined, value: unknown): boolean {
  if (header === undefined || value === undefined || value === null) return header === (value ?? undefined);
  // Gateways decode non-ASCII bytes differently, so those are accepted only in Base64.
  if (typeof value === 'object' || /[^\t -~]/.test(header)) return false;
  const base64 = header.startsWith('=?') ? /^=\?base64\?(.*)\?=$/.exec(header)?.[1] : undefined;
  if (base64 !== undefined) return Buffer.from(String(value)).toString('base64') === base64;
  if (typeof value === 'number') return /^-?[\d.]+(e[+-]?\d+)?$/i.test(header) && Number(header) === value;
  return header === String(value);
}

function findMirroredArguments(schema: JsonSchema | boolean, path: string[] = []): MirroredArgument[] {
  if (!isObject(schema)) return [];
  const suffix = schema['x-mcp-header'];
  if (typeof suffix === 'string') return [{ header: `Mcp-Param-${suffix}`, path }];
  const properties = Object.entries(schema.properties ?? {});
  return properties.flatMap(([name, property]) => findMirroredArguments(property, [...path, name]));
}
