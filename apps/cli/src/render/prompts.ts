import type { Connection } from '@mcpkit/client';
import type { PromptMessage } from '@mcpkit/wire';
import { writeJson } from '../terminal/output.ts';
import { printList } from './list.ts';
import { getBlockText } from './result.ts';

/** Lists the prompts of `connection` with their signatures. */
export async function printPrompts(
  connection: Pick<Connection, 'listPrompts'>,
  { json }: { json?: boolean },
  signal: AbortSignal,
): Promise<void> {
  const prompts = await connection.listPrompts({ signal });
  if (json) return writeJson(prompts);
  const items = prompts.map(({ name, description, arguments: args = [] }) => ({
    name,
    detail: `(${args.map((argument) => (argument.required ? argument.name : `${argument.name}?`)).join(', ')})`,
    description,
  }));
  await printList('prompts', items);
}

/** Labels roles only if there is an assistant message, so that a user-only prompt can be piped unchanged. */
export function formatTranscript(messages: PromptMessage[]): string {
  const hasRoles = messages.some(({ role }) => role !== 'user');
  const parts = messages.flatMap(({ role, content }) => {
    const text = getBlockText(content);
    return text === undefined ? [] : `${hasRoles ? `[${role}]\n` : ''}${text}`;
  });
  return parts.join('\n\n');
}
