import { raceWithSignal } from '@mcpkit/platform/async';
import { formatCount } from '@mcpkit/platform/format';
import { type CallToolResult, type ContentBlock, ERROR_PREFIX } from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { asObject, asString } from '../json.ts';
import type { ToolCall } from '../provider.ts';
import type { AgentEvent, AgentOptions } from './types.ts';

/** Calls `confirm`, then the tool. A declined call or a failed request becomes an error result for the model. */
export async function runCall(
  call: ToolCall,
  { connection, confirm, signal }: Pick<AgentOptions, 'connection' | 'confirm'> & { signal: AbortSignal },
): Promise<{ result: CallToolResult; declined?: boolean }> {
  signal.throwIfAborted();
  const decision =
    confirm === false || (await raceWithSignal(Promise.resolve(confirm(call, { signal })), signal));
  if (decision !== true) {
    const reason = asString(asObject(decision).reason).trim();
    const message = `The user declined this call, so it did not run.${reason && ` Their reason: ${reason}`}`;
    return { result: createErrorResult(message), declined: true };
  }
  signal.throwIfAborted();
  try {
    return { result: await connection.callTool(call.name, call.arguments, { signal }) };
  } catch (error) {
    signal.throwIfAborted();
    return { result: createErrorResult(ERROR_PREFIX + getErrorMessage(error)) };
  }
}

function createErrorResult(text: string): CallToolResult {
  return { content: [{ type: 'text', text }], isError: true };
}

/** A result as text for the model. Binary data is replaced by a placeholder. */
export function formatResult({ content = [], structuredContent }: CallToolResult): string {
  if (content.length > 0) return content.map(formatBlock).join('\n');
  return structuredContent === undefined ? '' : JSON.stringify(structuredContent);
}

function formatBlock(block: ContentBlock): string {
  if (block.type === 'text') return block.text;
  if (block.type === 'resource_link') return `[link to ${block.name}: ${block.uri}]`;
  if (block.type !== 'resource') return `[${block.type} (${block.mimeType}), not shown]`;
  return 'text' in block.resource ? block.resource.text : `[binary data at ${block.resource.uri}, not shown]`;
}

/** Yields `context-dropped` if `formatResult` replaces any block by a placeholder. */
export function* reportBinaryBlocks({ content = [] }: CallToolResult): Generator<AgentEvent> {
  const isText = (block: ContentBlock) =>
    block.type === 'resource'
      ? 'text' in block.resource
      : block.type === 'text' || block.type === 'resource_link';
  const binaryBlocks = content.filter((block) => !isText(block)).length;
  const message = `The model receives text only, so it does not see ${formatCount(binaryBlocks, 'binary block')} of this result.`;
  if (binaryBlocks > 0) yield { type: 'context-dropped', turns: 0, characters: 0, binaryBlocks, message };
}
