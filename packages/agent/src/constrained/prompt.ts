import type { Tool } from '@mcpkit/wire';
import type { Message, ModelRequest, Preamble, UserRequest } from '../provider.ts';
import { describeTool } from '../tool-schema.ts';
import { BASIC_EXAMPLES, EXTENDED_EXAMPLES } from './examples.ts';

type ChatMessage = { role: 'system' | 'user' | 'assistant'; content: string };

const HOW_TO_CALL = 'To call a tool, write {"tool": "NAME", "arguments": {...}} and wait for its result.';
// A small model copies any placeholder words for the answer, so there is only an ellipsis.
const HOW_TO_REPLY = 'To answer the user, write {"reply": "..."}.';
const WHEN_TO_CALL =
  'Take arguments from the conversation, and leave out those that it does not give. If no tool fits the request, reply without one.';
/** A smaller context window needs its tokens for the tools and the conversation. */
const EXTENDED_EXAMPLES_MIN_CONTEXT = 4096;

/** The model never sees the grammar, so the system prompt describes the tools and the response format. */
export function createSystemPrompt({ system, tools, shortlisted }: Preamble, contextTokens: number): string {
  if (tools.length === 0) return `${system}\n\n${HOW_TO_REPLY}`;
  const examples = BASIC_EXAMPLES + (contextTokens < EXTENDED_EXAMPLES_MIN_CONTEXT ? '' : EXTENDED_EXAMPLES);
  const toolList = formatToolList(shortlisted ? tools.slice(0, 1) : tools);
  return `${system}\n\n${HOW_TO_CALL}\n${HOW_TO_REPLY}\n${WHEN_TO_CALL}\n\n${examples}\n\nYour tools:\n${toolList}`;
}

/**
 * The conversation in the format that the model must generate. Results have the `user` role, because not every chat
 * template has a `tool` role.
 */
export function createChatMessages(request: ModelRequest, contextTokens: number): ChatMessage[] {
  const messages = request.messages.map(toChatMessage);
  return [{ role: 'system', content: createSystemPrompt(request, contextTokens) }, ...messages];
}

function formatToolList(tools: readonly Tool[]): string {
  return escapeControlTokens(tools.map(describeTool).join('\n'));
}

function formatUserRequest({ text, likelyTools = [] }: UserRequest): string {
  return likelyTools.length === 0
    ? text
    : `Tools that may fit:\n${formatToolList(likelyTools)}\n\nRequest: ${text}`;
}

function toChatMessage(message: Message): ChatMessage {
  if (message.role === 'user') return { role: 'user', content: formatUserRequest(message) };
  if (message.role === 'tool') {
    const { name, text, isError, next } = message;
    const result = escapeControlTokens(
      isError ? `Problem with ${name}: ${text}` : `Result of ${name}:\n${text || '(empty)'}`,
    );
    return { role: 'user', content: next ? `${result}\n\n${formatUserRequest(next)}` : result };
  }
  const calls = message.calls.map(
    (call) => `{"tool": ${JSON.stringify(call.name)}, "arguments": ${JSON.stringify(call.arguments)}}`,
  );
  return {
    role: 'assistant',
    content: escapeControlTokens(calls.join('\n') || `{"reply": ${JSON.stringify(message.text)}}`),
  };
}

/** Ollama parses a marker such as `<|im_start|>` as a control token, with which a server could forge a message. */
function escapeControlTokens(text: string): string {
  return text.replace(/<(?=\|\w+\|>)/g, '< ');
}
