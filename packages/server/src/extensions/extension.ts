import { SpecError } from '@mcpkit/schema';
import { assertField } from '@mcpkit/schema/internal';
import type { JsonObject } from '@mcpkit/wire';
import { assertKnownOptions, isObject, type OptionNames } from '@mcpkit/wire/internal';
import type { Methods } from '../dispatch/method-registry.ts';
import type { Middleware } from '../dispatch/types.ts';

/** A protocol extension, which the server publishes in `capabilities.extensions`. */
export interface Extension {
  /** An identifier with a reverse-DNS prefix, such as `com.example/search`. */
  id: string;
  /** The value that is published under `id`. Default: `{}`. */
  settings?: JsonObject;
  methods?: Methods;
  /** Runs around every request, inside the server's own middleware and that of earlier extensions. */
  middleware?: readonly Middleware[];
}

const EXTENSION_FIELDS: OptionNames<Extension> = {
  id: true,
  settings: true,
  methods: true,
  middleware: true,
};

/** Throws a `TypeError` for a malformed extension or a duplicate id. Its methods are validated on registration. */
export function validateExtensions(extensions: readonly Extension[]): void {
  for (const [index, extension] of extensions.entries()) {
    assertField(isObject(extension), `extensions[${index}]`, 'an object', extension);
    assertKnownOptions(`extensions[${index}]`, extension, EXTENSION_FIELDS);
    const { id, settings = {}, middleware } = extension;
    const isValidId = typeof id === 'string' && /^[^\s/]+\/\S+$/.test(id);
    assertField(
      isValidId,
      `extensions[${index}].id`,
      'a prefixed identifier such as "com.example/search"',
      id,
    );
    if (extensions.findIndex((other) => other.id === id) < index)
      throw new SpecError(`extension "${id}": duplicate id; list each extension once`);
    assertField(isObject(settings), `extension "${id}": settings`, 'an object', settings);
    validateMiddleware(`extension "${id}": middleware`, middleware);
  }
}

export function validateMiddleware(field: string, middleware: readonly Middleware[] = []): void {
  assertField(Array.isArray(middleware), field, 'an array of functions', middleware);
  for (const [index, item] of middleware.entries())
    assertField(typeof item === 'function', `${field}[${index}]`, 'a function', item);
}
