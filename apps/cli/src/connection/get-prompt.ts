import type { Connection } from '@mcpkit/client';
import { type JsonObject, type Prompt, UsageError } from '@mcpkit/wire';
import { formatSuggestion } from '@mcpkit/wire/internal';
import type { Assignment } from '../arguments/assignments.ts';
import { findByName } from '../arguments/find-by-name.ts';
import { withProgress } from '../terminal/spinner.ts';

/** Validates the arguments against the prompt's declaration, and requests its messages. */
export async function getPrompt(
  connection: Pick<Connection, 'listPrompts' | 'getPrompt'>,
  { name, assignments, base }: { name: string; assignments: Assignment[]; base?: JsonObject },
  signal: AbortSignal,
) {
  const rawArgs = { ...base, ...Object.fromEntries(assignments.map(({ key, value }) => [key, value])) };
  const prompt = findByName('prompt', await connection.listPrompts({ signal }), name);
  const args = validatePromptArguments(prompt, rawArgs);
  return withProgress(signal, (options) => connection.getPrompt(name, args, options));
}

/** Checks the names of `rawArgs`, and converts each value to a string, as prompt arguments must be. */
function validatePromptArguments(
  { name, arguments: declaredArguments = [] }: Prompt,
  rawArgs: JsonObject,
): Record<string, string> {
  const names = declaredArguments.map((argument) => argument.name);
  const unknownName = Object.keys(rawArgs).find((key) => !names.includes(key));
  if (unknownName !== undefined) {
    const hint = formatSuggestion(unknownName, names) || ` It takes ${names.join(', ') || 'none'}.`;
    throw new UsageError(`The prompt ${name} has no argument "${unknownName}".${hint}`);
  }
  const missing = declaredArguments.filter(
    (argument) => argument.required && !Object.hasOwn(rawArgs, argument.name),
  );
  if (missing.length > 0)
    throw new UsageError(
      `The prompt ${name} needs ${missing.map((argument) => `${argument.name}=...`).join(' ')}`,
    );
  const toText = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
  return Object.fromEntries(Object.entries(rawArgs).map(([key, value]) => [key, toText(value)]));
}
