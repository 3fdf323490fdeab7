import { SpecError } from '@mcpkit/schema';
import { assertField } from '@mcpkit/schema/internal';
import type { JsonObject, ServerCapabilities } from '@mcpkit/wire';
import { assertKnownOptions, isObject } from '@mcpkit/wire/internal';
import type { MethodDefinition, MethodHandler } from './types.ts';

/** Handlers or definitions by method name. `'*'` receives every method that has no other entry. */
export type Methods = Readonly<Record<string, MethodHandler | MethodDefinition>>;

/** For each field, its allowed `typeof` results or its allowed values. */
const FIELD_RULES: Record<keyof MethodDefinition, { types?: string[]; values?: unknown[] }> = {
  handler: { types: ['function'] },
  type: { values: ['request', 'notification'] },
  era: { values: ['handshake', 'stateless'] },
  validateParams: { types: ['function'] },
  capabilities: { types: ['object', 'function'] },
  resultKey: { types: ['string'] },
  downgrade: { types: ['function'] },
  toErrorResult: { types: ['function'] },
  isCacheable: { types: ['boolean'] },
  isLongLived: { types: ['boolean'] },
  allowsInputRequests: { types: ['boolean'] },
  isReplayable: { types: ['function'] },
};

/** Every method of one server, built-in or custom. */
export class MethodRegistry {
  readonly #definitions = new Map<string, MethodDefinition>();
  // Cancellation is part of request correlation, which the session implements.
  readonly #owners = new Map([['notifications/cancelled', 'the server']]);

  /** Throws for a malformed or duplicate definition. `owner` names its source in the message. */
  register(owner: string, methods: Methods = {}): void {
    assertField(
      isObject(methods) && !(methods instanceof Map),
      `the methods of ${owner}`,
      'an object',
      methods,
    );
    for (const [name, entry] of Object.entries(methods)) {
      const definition = typeof entry === 'function' ? { handler: entry } : entry;
      validateDefinition(`method "${name}"`, definition);
      if (this.#owners.has(name)) {
        const conflict = `is defined by both ${this.#owners.get(name)} and ${owner}`;
        throw new SpecError(`method "${name}" ${conflict}: rename one, or use handlers or middleware`);
      }
      const defaultType = name.includes('notifications/') ? 'notification' : 'request';
      this.#owners.set(name, owner);
      this.#definitions.set(
        name,
        name === '*' ? definition : { ...definition, type: definition.type ?? defaultType },
      );
    }
  }

  find(name: string, type: MethodDefinition['type']): MethodDefinition | undefined {
    const definition = this.#definitions.get(name) ?? this.#definitions.get('*');
    return (definition?.type ?? type) === type ? definition : undefined;
  }

  /** Merges what the methods declare into `initial`. Two declarations of one capability have their keys merged. */
  getCapabilities(initial: ServerCapabilities): ServerCapabilities {
    const merged: JsonObject = { ...initial };
    for (const { capabilities } of this.#definitions.values()) {
      const declared = typeof capabilities === 'function' ? capabilities() : capabilities;
      for (const [name, value] of Object.entries(declared ?? {}))
        merged[name] = isObject(value) ? { ...(merged[name] as object), ...value } : value;
    }
    return merged;
  }
}

function validateDefinition(subject: string, definition: MethodDefinition): void {
  assertField(isObject(definition), subject, 'a function, or an object with a handler', definition);
  assertKnownOptions(subject, definition, FIELD_RULES);
  for (const [field, value] of Object.entries({ ...definition, handler: definition.handler })) {
    const { types, values } = FIELD_RULES[field as keyof MethodDefinition];
    const isOmitted = value === undefined && field !== 'handler';
    if (isOmitted || types?.includes(typeof value) || values?.includes(value)) continue;
    const expected = types ? `of type ${types.join(' or ')}` : `one of: ${values?.join(', ')}`;
    assertField(false, `${subject}: ${field}`, expected, value);
  }
}
