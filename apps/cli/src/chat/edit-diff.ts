import type { ToolCall } from '@mcpkit/agent';
import { text } from '@mcpkit/client';
import type { JsonObject } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { structuredPatch } from 'diff';
import { printNotice, type Style } from '../terminal/output.ts';
import type { ChatConnection } from './chat-connection.ts';

/** The names that common servers give to the old and the new text of an edit. */
const EDIT_ARGUMENT_NAMES = [
  ['text', 'replacement'],
  ['oldText', 'newText'],
  ['old_text', 'new_text'],
  ['old_string', 'new_string'],
  ['old_str', 'new_str'],
] as const;
const STYLE_BY_PREFIX: Record<string, Style> = { '+': 'green', '-': 'red', '@': 'cyan' };
/** The notes with which `fs_read` replaces all or part of a file. */
const INCOMPLETE_READ = /^\[(truncated at byte \d+ of|.* is (binary data|an image) of) \d+/m;
const DIFF_TIMEOUT_MS = 1000;

/** Prints what `call` would change, if it is an edit. It opens no file. */
export async function printEditDiff(connection: ChatConnection, call: ToolCall, signal: AbortSignal) {
  // Only the built-in server is known to have no side effects in a read or a dry run, which precede consent.
  const fileDiff = connection.isStock ? await getStockFileDiff(connection, call, signal) : undefined;
  for (const line of fileDiff ?? getArgumentDiff(call.arguments))
    printNotice(`  ${line}`, STYLE_BY_PREFIX[line.charAt(0)] ?? 'dim');
}

async function getStockFileDiff(
  connection: ChatConnection,
  { name, arguments: args }: ToolCall,
  signal: AbortSignal,
): Promise<string[] | undefined> {
  async function callForText(toolName: string, toolArgs: JsonObject): Promise<string | undefined> {
    const result = await connection.callTool(toolName, toolArgs, { signal }).catch(() => undefined);
    signal.throwIfAborted();
    return result && !result.isError ? text(result) : undefined;
  }
  if (name === 'fs_replace') {
    const lines = (await callForText(name, { ...args, dry_run: true }))?.trimEnd().split('\n');
    const firstHunkIndex = lines?.findIndex((line) => line.startsWith('@@')) ?? -1;
    return firstHunkIndex === -1
      ? undefined
      : lines?.slice(firstHunkIndex).filter((line) => !line.startsWith('[dry run'));
  }
  if (name !== 'fs_write') return undefined;
  const { content, ...file } = args;
  const oldText = await callForText('fs_read', file);
  if (oldText === undefined) return undefined;
  if (INCOMPLETE_READ.test(oldText)) return ['It replaces a file that is binary, or too large for a diff.'];
  return formatDiff(oldText, String(content));
}

/** Hunk headers are omitted, since the line numbers of a fragment are not those of its file. */
function getArgumentDiff(args: JsonObject): string[] {
  const edits = [args, ...(Array.isArray(args.edits) ? args.edits.filter(isObject) : [])];
  return edits.flatMap((edit) =>
    EDIT_ARGUMENT_NAMES.flatMap(([oldName, newName]) => {
      const [oldText, newText] = [edit[oldName], edit[newName]];
      if (typeof oldText !== 'string' || typeof newText !== 'string') return [];
      return formatDiff(`${oldText}\n`, `${newText}\n`).map((line) => (line.startsWith('@') ? '@@' : line));
    }),
  );
}

function formatDiff(oldText: string, newText: string): string[] {
  const patch = structuredPatch('', '', oldText, newText, '', '', { context: 3, timeout: DIFF_TIMEOUT_MS });
  if (!patch) return ['The change is too large for a diff.'];
  return patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]);
}
