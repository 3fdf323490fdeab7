import { isDeepStrictEqual } from 'node:util';
import { ArgumentError, checkCall } from '@mcpkit/schema';
import type { Tool } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { wordsOf } from '../english/terms.ts';
import { ModelError } from '../errors.ts';
import type { ToolCall } from '../provider.ts';
import type { ProposedCall } from './model-step.ts';
import type { RejectionReason } from './types.ts';

const MAX_REPAIR_ATTEMPTS = 2;
const MAX_DECLINED_REPEATS = 2;
/** An answer quotes an error if they share this many consecutive words. */
const QUOTE_WORD_COUNT = 4;

/** A call that proceeds to confirmation, unless it has a `rejection`. */
export type ValidatedCall = { call: ToolCall; rejection?: { reason: RejectionReason; message: string } };

/** Validates the calls of one turn: a call passes if it matches its tool's schema and was not declined before. */
export class CallValidator {
  readonly declinedCalls: ToolCall[] = [];
  readonly #tools: Map<string, Tool>;
  readonly #validationErrors: string[] = [];
  #invalidResponseCount = 0;
  #declinedRepeatCount = 0;

  constructor(tools: readonly Tool[]) {
    this.#tools = new Map(tools.map((tool) => [tool.name, tool]));
  }

  /** Whether the model keeps repeating a declined call, and must now answer. */
  get isStuck(): boolean {
    return this.#declinedRepeatCount >= MAX_DECLINED_REPEATS;
  }

  /** Whether the model has read a validation error, which it might return as its answer. */
  get hasValidationErrors(): boolean {
    return this.#validationErrors.length > 0;
  }

  /** Throws if `answer` quotes a validation error. */
  validateAnswer(answer: string): void {
    const error = this.#validationErrors.findLast((message) => isQuoted(message, answer));
    if (error) throw new ModelError('bad-output', `The model did not repair its call. ${error}`);
  }

  /** Validates the calls of one response. */
  validateCalls(proposedCalls: ProposedCall[]): ValidatedCall[] {
    const calls = proposedCalls.map((call) => this.#validateCall(call));
    const errors = calls.flatMap(({ rejection }) =>
      rejection && rejection.reason !== 'already-declined' ? rejection.message : [],
    );
    this.#validationErrors.push(...errors);
    this.#invalidResponseCount = errors.length === calls.length ? this.#invalidResponseCount + 1 : 0;
    return calls;
  }

  /** Throws if too many consecutive responses had no valid call. The error quotes the first of `latestCalls`. */
  assertRepairable(latestCalls: ValidatedCall[]): void {
    if (this.#invalidResponseCount <= MAX_REPAIR_ATTEMPTS) return;
    const summary = `The model generated no valid call in ${this.#invalidResponseCount} attempts.`;
    throw new ModelError('bad-output', `${summary} ${latestCalls[0]?.rejection?.message}`);
  }

  #validateCall(proposedCall: ProposedCall): ValidatedCall {
    const { name, arguments: args } = proposedCall;
    const reject = (reason: RejectionReason, message: string): ValidatedCall => ({
      call: { ...proposedCall, arguments: isObject(args) ? args : {} },
      rejection: { reason, message },
    });
    const tool = this.#tools.get(name);
    if (!tool) return reject('unknown-tool', `There is no tool named ${JSON.stringify(name)}.`);
    try {
      const call = { ...proposedCall, arguments: checkCall(tool, args) };
      const isEqual = (other: ToolCall) =>
        other.name === name && isDeepStrictEqual(other.arguments, call.arguments);
      if (!this.declinedCalls.some(isEqual)) return { call };
      this.#declinedRepeatCount++;
      const message = 'The user already declined this call. Tell them it was not done.';
      return { call, rejection: { reason: 'already-declined', message } };
    } catch (error) {
      if (error instanceof ArgumentError) return reject('invalid-arguments', error.message);
      throw error;
    }
  }
}

function isQuoted(errorMessage: string, answer: string): boolean {
  const answerText = ` ${wordsOf(answer).join(' ')} `;
  const errorWords = wordsOf(errorMessage);
  const phrases = errorWords
    .slice(QUOTE_WORD_COUNT - 1)
    .map((_, start) => errorWords.slice(start, start + QUOTE_WORD_COUNT).join(' '));
  return ['invalid arguments', ...phrases].some(
    (phrase) => answerText.includes(` ${phrase} `) && errorWords.join(' ').includes(phrase),
  );
}
