import type { ModelEvent, ModelRequest, UserRequest } from '../provider.ts';
import type { Chat, ChatEvent } from './chat.ts';
import { createCallGrammar, createDecisionGrammar } from './grammar.ts';
import { getPreference, type Preference, type Token } from './logprobs.ts';
import { bestCall } from './scoring/best-call.ts';

// Log odds of 1000 to 1, and of 20 to 1. Models are biased toward calling, so a call needs more confidence.
const CONFIDENT_CALL_LOG_ODDS = 7;
const CONFIDENT_REPLY_LOG_ODDS = 3;
const TOP_LOGPROBS = 5;

/**
 * Generates a call or a reply. A confident model's choice is accepted. An uncertain model generates a call,
 * which is scored against the conversation and replaced by a reply if the score is too low.
 */
export async function* generateDecision(request: ModelRequest, chat: Chat): AsyncGenerator<ModelEvent> {
  const tools = request.toolChoice === 'none' ? [] : request.tools;
  const grammar = createDecisionGrammar(tools);
  const userRequest = getUnstartedRequest(request);
  if (!userRequest || tools.length === 0) return yield* omitTokens(chat(grammar));

  const preference = yield* probePreference(chat(grammar, { topLogprobs: TOP_LOGPROBS }));
  if (!preference) return;
  if (preference.odds >= CONFIDENT_CALL_LOG_ODDS) return yield* omitTokens(chat(createCallGrammar(tools)));
  if (preference.calls || (preference.odds > -CONFIDENT_REPLY_LOG_ODDS && userRequest.likelyTools?.length)) {
    const odds = Math.max(-CONFIDENT_REPLY_LOG_ODDS, preference.odds);
    const call = yield* bestCall(request, userRequest, { ...preference, odds }, chat);
    if (call) return yield call;
  }
  const isFreeText = request.messages.every(({ role }) => role !== 'tool');
  yield* omitTokens(chat(createDecisionGrammar([]), { isFreeText }));
}

/** The user's request, if the model is about to take its first step on it. */
function getUnstartedRequest({ messages }: ModelRequest): UserRequest | undefined {
  const lastMessage = messages.at(-1);
  if (lastMessage?.role === 'tool') return lastMessage.next;
  return lastMessage?.role === 'user' ? lastMessage : undefined;
}

async function* omitTokens(events: AsyncIterable<ChatEvent>): AsyncGenerator<ModelEvent> {
  for await (const event of events) if (event.type !== 'tokens') yield event;
}

/**
 * Ends a response as soon as it shows the model's preference, because `topLogprobs` slows every token.
 * A response that never shows it is forwarded completely.
 */
async function* probePreference(
  events: AsyncIterable<ChatEvent>,
): AsyncGenerator<ModelEvent, Preference | undefined> {
  const tokens: Token[] = [];
  for await (const event of events) {
    if (event.type === 'tokens') {
      tokens.push(...event.tokens);
      const preference = getPreference(tokens);
      if (preference) return preference;
    } else yield event;
  }
  return undefined;
}
