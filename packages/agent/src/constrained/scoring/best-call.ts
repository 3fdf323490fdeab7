import type { Tool } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { actionOf } from '../../english/terms.ts';
import type { Message, ModelEvent, ModelRequest, UserRequest } from '../../provider.ts';
import type { Chat } from '../chat.ts';
import { createCallGrammar } from '../grammar.ts';
import type { Preference, Token } from '../logprobs.ts';
import { isRepeating } from '../repetition.ts';
import { destroys } from './destroys.ts';
import { Grounding } from './grounding.ts';
import { weighCall } from './weigh-call.ts';

type CallEvent = Extract<ModelEvent, { type: 'tool-call' }>;
type Candidate = { call: CallEvent; odds: number; unexplained: number };

/** A call with these odds that accounts for the whole request is not compared with others. */
const CONVINCING = 2;
const MAX_OTHERS = 2;
/** Between two calls, each word of the request that one leaves out weighs this much. */
const UNEXPLAINED_WEIGHT = 1.5;
/** Another call has to beat the model's own by this much. */
const HEAD_START = 0.5;

/** Has an unsure model write its own call, and perhaps calls to the matching tools. Returns the best, if any is wanted. */
export async function* bestCall(
  request: ModelRequest,
  order: UserRequest,
  leaning: Preference,
  chat: Chat,
): AsyncGenerator<ModelEvent, CallEvent | undefined> {
  const { system, messages, tools, shortlisted } = request;
  const situation = {
    request: order.text,
    tools,
    grounding: new Grounding([system, ...messages.map(saidIn)].join('\n')),
  };
  const isOrder = actionOf(order.text) !== undefined;

  async function* propose(among: readonly Tool[]): AsyncGenerator<ModelEvent, Candidate | undefined> {
    const { call, tokens } = yield* writeCall(among, chat);
    if (!call) return undefined;
    const tool = tools.slice(shortlisted ? 1 : 0).find(({ name }) => name === call.name);
    // Searching for tools is harmless, and other words than the user's are the point of it.
    if (!tool || !isObject(call.arguments)) return { call, odds: HEAD_START, unexplained: 0 };
    if (destroys(tool) && !leaning.calls && !isOrder) return undefined;
    return { call, ...weighCall({ tool, args: call.arguments, leaning: leaning.odds, tokens }, situation) };
  }

  const own = yield* propose(tools);
  let best = own && own.odds > 0 ? own : undefined;
  if (best && best.odds >= CONVINCING && best.unexplained === 0) return best.call;
  // Words alone never put a tool that destroys in the place of one that would do.
  const mayDestroy = isOrder && !best;
  const others = (order.likelyTools ?? []).filter(
    (tool) => tools.includes(tool) && tool.name !== own?.call.name && (mayDestroy || !destroys(tool)),
  );
  const fitOf = (each: Candidate) =>
    each.odds - UNEXPLAINED_WEIGHT * each.unexplained + (each === own ? HEAD_START : 0);
  for (const tool of others.slice(0, MAX_OTHERS)) {
    const other = yield* propose([tool]);
    if (other && other.odds > 0 && (!best || fitOf(other) > fitOf(best))) best = other;
  }
  return best?.call;
}

async function* writeCall(
  among: readonly Tool[],
  chat: Chat,
): AsyncGenerator<ModelEvent, { call: CallEvent | undefined; tokens: Token[] }> {
  const tokens: Token[] = [];
  let call: CallEvent | undefined;
  for await (const event of chat(createCallGrammar(among), { topLogprobs: 0 })) {
    if (event.type === 'tokens') tokens.push(...event.tokens);
    // Left alone, it would go on until its room ran out.
    if (isRepeating(tokens)) break;
    if (event.type === 'tool-call') call = event;
    if (event.type === 'usage') yield event;
  }
  return { call, tokens };
}

function saidIn(message: Message): string {
  const calls = message.role === 'assistant' ? message.calls : [];
  return [message.text, ...calls.map((call) => `${call.name} ${JSON.stringify(call.arguments)}`)].join('\n');
}
