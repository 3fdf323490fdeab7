import type { JsonObject, Tool } from '@mcpkit/wire';
import type { EncodedImage, Message, UserRequest } from '../provider.ts';
import { BYTES_PER_TOKEN, estimateTokens } from '../tokens.ts';
import { describeTool } from '../tool-schema.ts';
import { getImages, omitImages } from './images.ts';

const MIN_RESULT_TOKENS = 100;
/** The tokens that a chat template adds to each message. */
const FRAMING_TOKENS = 12;
/** APIs scale an image down to about this many tokens. */
const IMAGE_TOKENS = 1500;
/** Shrinking the prompt invalidates the model's prompt cache. Shrinking it to below the budget makes that rare. */
const SHRINK_RATIO = 0.75;

/** The completed turns that are still sent to the model, oldest first. */
export type Conversation = { turns: { messages: Message[]; tokens: number }[] };

export function createConversation(turns: Message[][] = []): Conversation {
  return { turns: turns.map((messages) => ({ messages, tokens: estimateMessageTokens(messages) })) };
}

/** One question with its calls and results. The conversation changes only on `commit`. */
export class Turn {
  readonly question: string;
  readonly hasQuestionImages: boolean;
  readonly #conversation: Conversation;
  #previousTurns: Conversation['turns'];
  #messages: Message[];
  #maxResultTokens = Number.POSITIVE_INFINITY;
  #reported = { turns: 0, characters: 0 };

  constructor(conversation: Conversation, question: string, images?: readonly EncodedImage[]) {
    this.hasQuestionImages = images !== undefined;
    this.question = question;
    this.#conversation = conversation;
    this.#previousTurns = [...conversation.turns];
    this.#messages = [{ role: 'user', text: question, ...(images && { images }) }];
  }

  /** The names of the tools that the previous turn called. */
  get recentToolNames(): string[] {
    const messages = this.#conversation.turns.at(-1)?.messages ?? [];
    return messages.flatMap((message) => (message.role === 'tool' ? message.name : []));
  }

  setLikelyTools(likelyTools: readonly Tool[]): void {
    const [question] = this.#messages;
    if (likelyTools.length > 0 && question?.role === 'user') this.#messages[0] = { ...question, likelyTools };
  }

  /** Replaces the images of the messages that match `predicate` by placeholders, and returns their number. */
  dropImages(predicate: (message: Message) => boolean): number {
    let imageCount = 0;
    const dropFrom = (message: Message) => {
      if (getImages(message).length === 0 || !predicate(message)) return message;
      imageCount += getImages(message).length;
      return omitImages(message);
    };
    this.#messages = this.#messages.map(dropFrom);
    const turns = this.#previousTurns.map(({ messages }) => messages.map(dropFrom));
    if (imageCount > 0) this.#previousTurns = createConversation(turns).turns;
    return imageCount;
  }

  addMessage(message: Message): void {
    this.#messages.push(message);
  }

  /** The messages to send, reduced to `budget` tokens if that is possible without truncating the question. */
  fitMessages(budget: number): Message[] {
    this.#shrink(budget);
    return ([] as Message[]).concat(...this.#previousTurns.map((turn) => turn.messages), this.#getMessages());
  }

  /** What `fitMessages` has removed since the previous call of this method. */
  takeDropped(): { turns: number; characters: number } {
    const previous = this.#reported;
    const turns = this.#conversation.turns.length - this.#previousTurns.length;
    const characters = this.#messages
      .filter(({ role }) => role === 'tool')
      .reduce((sum, { text }) => sum + countExcessCharacters(text, this.#maxResultTokens), 0);
    this.#reported = { turns, characters };
    return { turns: turns - previous.turns, characters: characters - previous.characters };
  }

  /** Adds the turn to the conversation, with `answer` as its last message. */
  commit(answer: string, providerState?: JsonObject): void {
    const messages: Message[] = [
      ...this.#getMessages(),
      { role: 'assistant', text: answer, calls: [], ...(providerState && { providerState }) },
    ];
    this.#conversation.turns = [
      ...this.#previousTurns,
      { messages, tokens: estimateMessageTokens(messages) },
    ];
  }

  #getMessages(): Message[] {
    return this.#messages.map((message) =>
      message.role === 'tool'
        ? { ...message, text: truncateMiddle(message.text, this.#maxResultTokens) }
        : message,
    );
  }

  #shrink(budget: number): void {
    const turns = this.#previousTurns;
    const countTurnTokens = () => estimateMessageTokens(this.#getMessages());
    const countTokens = () => turns.reduce((sum, { tokens }) => sum + tokens, countTurnTokens());
    if (countTokens() <= budget) return;
    // Results that must be truncated anyway leave half of the budget to the previous turns.
    if (countTurnTokens() > budget) {
      const share = turns.length > 0 ? budget / 2 : budget;
      this.#maxResultTokens = Math.max(MIN_RESULT_TOKENS, Math.min(this.#maxResultTokens, share));
      if (countTokens() <= budget) return;
    }
    while (turns.length > 0 && countTokens() > budget * SHRINK_RATIO) turns.shift();
    while (this.#maxResultTokens > MIN_RESULT_TOKENS && countTokens() > budget) {
      this.#maxResultTokens = Math.max(MIN_RESULT_TOKENS, this.#maxResultTokens * SHRINK_RATIO);
    }
  }
}

export function estimateMessageTokens(messages: readonly Message[]): number {
  let tokens = 0;
  for (const message of messages) {
    tokens += FRAMING_TOKENS + getImages(message).length * IMAGE_TOKENS;
    tokens += message.role === 'user' ? estimateRequestTokens(message) : estimateTokens(message.text);
    if (message.role === 'tool' && message.next) tokens += estimateRequestTokens(message.next);
    if (message.role === 'assistant') tokens += estimateTokens(JSON.stringify(message.calls));
  }
  return tokens;
}

function estimateRequestTokens({ text, likelyTools = [] }: UserRequest): number {
  return estimateTokens(text) + estimateTokens(likelyTools.map(describeTool).join());
}

/** The number of characters that `truncateMiddle` removes. */
function countExcessCharacters(text: string, maxTokens: number): number {
  if (estimateTokens(text) <= maxTokens) return 0;
  return text.length - Math.floor((text.length * maxTokens * BYTES_PER_TOKEN) / Buffer.byteLength(text));
}

/** The end of `text` is retained, because errors and totals are usually there. */
function truncateMiddle(text: string, maxTokens: number): string {
  const excessLength = countExcessCharacters(text, maxTokens);
  if (excessLength === 0) return text;
  const tailLength = Math.ceil((text.length - excessLength) / 5);
  const head = text.slice(0, text.length - excessLength - tailLength);
  const marker = `[${excessLength} of ${text.length} characters are left out here. Ask for a smaller part to see them.]`;
  return `${head}\n${marker}\n${text.slice(-tailLength)}`.toWellFormed();
}
