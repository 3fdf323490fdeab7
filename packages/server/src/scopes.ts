import { SpecError } from '@mcpkit/schema';
import { assertField } from '@mcpkit/schema/internal';
import { formatSuggestion, isObject } from '@mcpkit/wire/internal';
import type { Core } from './dispatch/core.ts';

/** The scopes that each tool requires, by tool name; `'*'` applies to the other tools. */
export type ToolScopes = Readonly<Record<string, readonly string[]>>;

const SCOPE_NAME = /^[!#-[\]-~]+$/;

/** Throws for a malformed entry, and for a name that matches no tool: the intended tool would get `'*'`. */
export function validateScopes(core: Core, scopes: ToolScopes | undefined): void {
  if (scopes === undefined) return;
  const isPlainObject = isObject(scopes) && !(scopes instanceof Map);
  assertField(isPlainObject, 'scopes', 'an object that maps tool names to lists of scopes', scopes);
  const toolNames = core.listToolNames();
  for (const [name, list] of Object.entries(scopes)) {
    const isValid = Array.isArray(list) && list.every((scope) => SCOPE_NAME.test(scope));
    assertField(isValid, `scopes.${name}`, 'a list of scope names', list);
    if (name === '*' || !toolNames || toolNames.includes(name)) continue;
    const hint = formatSuggestion(name, toolNames) || ' Add the tool before serving, or remove the entry.';
    throw new SpecError(`scopes: the server has no tool named ${JSON.stringify(name)}.${hint}`);
  }
}
