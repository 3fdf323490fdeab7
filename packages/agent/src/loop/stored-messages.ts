import { type JsonObject, parseExactJson, stringifyExactJson } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import type { Message, ToolCall } from '../provider.ts';
import { parseImages } from './images.ts';

/** A deep copy of `messages`, without the hints that apply only while a question is in progress. */
export function copyMessages(messages: readonly unknown[]): Message[] {
  return messages.map((message, index) => parseMessage(message, `messages[${index}]`));
}

/** Validates and copies the `messages` option, and splits it at each question. Throws a `TypeError` that names the entry. */
export function parseTurns(value: unknown): Message[][] {
  if (!Array.isArray(value)) throw new TypeError('messages must be an array, such as agent.messages.');
  const turns: Message[][] = [];
  const pendingIds: string[] = [];
  for (const [index, message] of copyMessages([...value]).entries()) {
    if (message.role === 'tool') {
      const position = pendingIds.indexOf(message.callId);
      if (position === -1)
        throw new TypeError(`messages[${index}].callId matches no call that awaits a result.`);
      pendingIds.splice(position, 1);
    } else if (pendingIds.length > 0) {
      throw new TypeError(
        `messages[${index}] must be the result of a call in the preceding assistant message.`,
      );
    }
    if (message.role === 'assistant') pendingIds.push(...message.calls.map(({ id }) => id));
    if (message.role === 'user') turns.push([]);
    const turn = turns.at(-1);
    if (!turn) throw new TypeError('messages[0].role must be "user".');
    turn.push(message);
  }
  if (pendingIds.length > 0) throw new TypeError('messages ends with a call that has no result.');
  return turns;
}

function parseMessage(value: unknown, path: string): Message {
  const message = requireObject(value, path);
  const { role, calls, providerState, isError } = message;
  if (role !== 'user' && role !== 'assistant' && role !== 'tool') {
    throw new TypeError(`${path}.role must be "user", "assistant" or "tool".`);
  }
  const text = requireString(message.text, `${path}.text`);
  if (role === 'assistant') {
    if (!Array.isArray(calls)) throw new TypeError(`${path}.calls must be an array.`);
    return {
      role,
      text,
      calls: calls.map((call, index) => parseCall(call, `${path}.calls[${index}]`)),
      ...(providerState !== undefined && {
        providerState: copyObject(providerState, `${path}.providerState`),
      }),
    };
  }
  const images = parseImages(message.images, `${path}.images`);
  if (role === 'user') return { role, text, ...images };
  if (typeof isError !== 'boolean') throw new TypeError(`${path}.isError must be a boolean.`);
  const callId = requireString(message.callId, `${path}.callId`);
  return { role, callId, name: requireString(message.name, `${path}.name`), text, isError, ...images };
}

function parseCall(value: unknown, path: string): ToolCall {
  const call = requireObject(value, path);
  return {
    id: requireString(call.id, `${path}.id`),
    name: requireString(call.name, `${path}.name`),
    arguments: copyObject(call.arguments, `${path}.arguments`),
  };
}

function requireString(value: unknown, path: string): string {
  if (typeof value === 'string') return value;
  throw new TypeError(`${path} must be a string.`);
}

function requireObject(value: unknown, path: string): JsonObject {
  if (isObject(value)) return value;
  throw new TypeError(`${path} must be an object.`);
}

function copyObject(value: unknown, path: string): JsonObject {
  return parseExactJson(stringifyExactJson(requireObject(value, path))) as JsonObject;
}
