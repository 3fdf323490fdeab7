import { UsageError } from '@mcpkit/wire';
import { formatSuggestion } from '@mcpkit/wire/internal';

const MAX_LISTED_NAMES = 40;

/** The item called `name`. Throws a `UsageError` that suggests the nearest name, or else lists all. */
export function findByName<T extends { name: string }>(kind: 'tool' | 'prompt', items: T[], name: string): T {
  const item = items.find((candidate) => candidate.name === name);
  if (item) return item;
  const names = items.map((candidate) => candidate.name);
  const nameList = `${names.slice(0, MAX_LISTED_NAMES).join(', ')}${names.length > MAX_LISTED_NAMES ? ' and more' : ''}`;
  throw new UsageError(
    `Unknown ${kind} "${name}".${formatSuggestion(name, names) || ` The server has ${nameList || 'none'}.`}`,
  );
}
