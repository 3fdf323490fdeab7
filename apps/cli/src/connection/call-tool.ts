import { type Connection, errorMessage, ToolError } from '@mcpkit/client';
import { ArgumentError, checkCall } from '@mcpkit/schema';
import type { CallToolResult, JsonObject, Tool } from '@mcpkit/wire';
import { UsageError } from '@mcpkit/wire';
import { formatSuggestion } from '@mcpkit/wire/internal';
import { type Assignment, applyAssignments } from '../arguments/assignments.ts';
import { findByName } from '../arguments/find-by-name.ts';
import { withProgress } from '../terminal/spinner.ts';

interface ToolCallInput {
  name: string;
  assignments: Assignment[];
  base?: JsonObject;
}

/** Validates the arguments against the tool's schema, and sends the call only if they match. */
export async function callTool(
  connection: Pick<Connection, 'listTools' | 'callTool'>,
  { name, assignments, base = {} }: ToolCallInput,
  signal: AbortSignal,
): Promise<CallToolResult> {
  const tool = findByName('tool', await connection.listTools({ signal }), name);
  const args = validateArguments(tool, applyAssignments(base, assignments, getDeclaredNames(tool)));
  return withProgress(signal, (options) => connection.callTool(name, args, options));
}

export function throwIfFailed(name: string, result: CallToolResult): void {
  const reason = errorMessage(result);
  if (reason !== undefined)
    throw new ToolError(name, `${name} failed: ${reason || 'the result has no text.'}`, result);
}

function getDeclaredNames(tool: Tool): string[] {
  return Object.keys(tool.inputSchema.properties ?? {});
}

function validateArguments(tool: Tool, args: JsonObject): JsonObject {
  try {
    return checkCall(tool, args);
  } catch (error) {
    if (!(error instanceof ArgumentError)) throw error;
    const declaredNames = getDeclaredNames(tool);
    const unknownNames = Object.keys(args).filter((name) => !declaredNames.includes(name));
    const suggestions = unknownNames.map((name) => formatSuggestion(name, declaredNames));
    throw new UsageError(`${error.message}.${[...new Set(suggestions)].join('')}`, { cause: error });
  }
}
