import { JSONParser } from '@streamparser/json';
import { ModelError } from '../errors.ts';
import { asObject, parseJsonOrText } from '../json.ts';
import type { ChatEvent } from './chat.ts';

/** Ollama skips the grammar for some models. Their output is prose, which counts as a reply. */
const PROSE = /^\s*[^\s{]/;

/**
 * Parses the `text` events of a response incrementally, so that a reply streams. `{"reply": ...}` becomes the `text`
 * of the reply, and `{"tool": ..., "arguments": ...}` a final `tool-call`. Other events are forwarded.
 */
export async function* parseDecision(events: AsyncIterable<ChatEvent>): AsyncGenerator<ChatEvent> {
  let output = '';
  let reply = '';
  let yieldedLength = 0;
  const parser = new JSONParser({ paths: ['$.reply'], emitPartialTokens: true, emitPartialValues: true });
  parser.onValue = ({ value }) => {
    if (typeof value === 'string') reply = value;
  };
  // The complete output is validated below.
  parser.onError = () => {};
  for await (const event of events) {
    if (event.type !== 'text') {
      yield event;
      continue;
    }
    output += event.text;
    if (PROSE.test(output)) reply = output.trimStart();
    else parser.write(event.text);
    const text = reply.slice(yieldedLength);
    yieldedLength += text.length;
    if (text !== '') yield { type: 'text', text };
  }
  const decision = asObject(PROSE.test(output) ? { reply } : parseJsonOrText(output));
  if (typeof decision.reply === 'string')
    return yield { type: 'text', text: decision.reply.slice(yieldedLength) };
  if (typeof decision.tool === 'string')
    return yield { type: 'tool-call', name: decision.tool, arguments: decision.arguments };
  const excerpt = JSON.stringify(output.slice(0, 200));
  throw new ModelError('bad-output', `The model's output is neither a call nor a reply: ${excerpt}`);
}
