import type { CallToolResult, JsonObject } from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { ModelError } from '../errors.ts';
import type { EncodedImage, ToolCall, Usage, UserRequest } from '../provider.ts';
import { CallValidator, type ValidatedCall } from './call-validator.ts';
import type { Turn } from './conversation.ts';
import { extractImages } from './images.ts';
import { dropUnsupportedImages, type ModelResponse, runModelStep } from './model-step.ts';
import { formatResult, reportBinaryBlocks, runCall } from './run-call.ts';
import { appendServerInstructions, appendStructuredContent, isVisibleToModel } from './server-context.ts';
import { ToolSelector } from './tool-selector.ts';
import type { AgentEvent, AgentOptions, DoneReason } from './types.ts';

type TurnOptions = Required<Omit<AgentOptions, 'instructions' | 'messages'>> & {
  system: string;
  signal: AbortSignal;
};
type TurnResult = { reason: DoneReason; answer: string };
interface TurnState {
  turn: Turn;
  usage: Usage;
  /** Whether a call reached confirmation. Such a turn is added to the conversation even if it fails. */
  hasCalledTool: boolean;
  /** The latest result, if that call succeeded. */
  rawResult?: CallToolResult;
  /** The provider state of the answer. */
  answerState?: JsonObject;
}

/** Answers one question. However the turn ends, the conversation remains valid for the next one. */
export async function* runTurn(turn: Turn, options: TurnOptions): AsyncGenerator<AgentEvent, void> {
  const state: TurnState = { turn, usage: { inputTokens: 0, outputTokens: 0 }, hasCalledTool: false };
  let result: TurnResult = { reason: 'aborted', answer: '' };
  try {
    result = yield* runSteps(state, options);
  } catch (error) {
    if (!options.signal.aborted) {
      result = { reason: 'error', answer: '' };
      yield createErrorEvent(error);
    }
  } finally {
    if (result.reason === 'answered' || result.reason === 'max-steps')
      turn.commit(result.answer, state.answerState);
    else if (state.hasCalledTool) turn.commit('(I was stopped before I could answer.)');
  }
  yield { type: 'done', ...result, usage: state.usage };
}

async function* runSteps(state: TurnState, options: TurnOptions): AsyncGenerator<AgentEvent, TurnResult> {
  const { connection, provider, maxSteps, signal } = options;
  const { turn, usage } = state;
  const { acceptsServerContext } = provider;
  const serverTools = await connection.listTools({ signal });
  const tools = acceptsServerContext ? serverTools.filter(isVisibleToModel) : serverTools;
  const system = appendServerInstructions(options.system, acceptsServerContext && connection.instructions);
  const selector = new ToolSelector(tools, turn.question, turn.recentToolNames);
  const { searchTool } = selector;
  const validator = new CallValidator(searchTool ? [searchTool, ...tools] : tools);
  turn.setLikelyTools(selector.likelyTools);
  yield* dropUnsupportedImages(provider, turn, signal);

  for (let step = 0; ; step++) {
    const preamble = { system, tools: selector.offeredTools, shortlisted: searchTool !== undefined };
    const toolChoice = step === maxSteps || validator.isStuck ? 'none' : 'auto';
    // Text that may quote a validation error is buffered until `validateAnswer` has accepted it.
    const suppressText = validator.hasValidationErrors;
    let response: ModelResponse;
    try {
      response = yield* runModelStep(
        provider,
        { ...preamble, toolChoice, signal },
        { turn, usage, suppressText },
      );
      const { text } = response;
      const isAnswer = response.calls.length === 0 || toolChoice === 'none';
      if (isAnswer) validator.validateAnswer(text);
      if (suppressText && text !== '') yield { type: 'text', text };
      if (isAnswer) {
        if (text.trim() === '')
          throw new ModelError('bad-output', `${provider.model} returned an empty answer.`);
        state.answerState = response.providerState;
        return { reason: step === maxSteps ? 'max-steps' : 'answered', answer: text };
      }
    } catch (error) {
      const answer = state.rawResult && formatResult(state.rawResult);
      if (signal.aborted || !answer) throw error;
      yield createErrorEvent(error);
      yield { type: 'text', text: answer };
      return { reason: 'raw-result', answer };
    }
    const calls = validator.validateCalls(response.calls);
    for (const { call, rejection } of calls)
      if (rejection) yield { type: 'call-rejected', call, ...rejection };
    validator.assertRepairable(calls);
    turn.addMessage({ role: 'assistant', ...response, calls: calls.map(({ call }) => call) });
    yield* runCalls(calls, { validator, selector }, state, options);
  }
}

/** Runs the calls of one response in order, and adds a result for each of them to the turn. */
async function* runCalls(
  calls: ValidatedCall[],
  { validator, selector }: { validator: CallValidator; selector: ToolSelector },
  state: TurnState,
  options: TurnOptions,
): AsyncGenerator<AgentEvent, void> {
  const { provider, signal } = options;
  const pendingCalls = new Set(calls.map(({ call }) => call));
  const addResult = (
    call: ToolCall,
    text: string,
    isError: boolean,
    next?: UserRequest,
    images: EncodedImage[] = [],
  ) => {
    pendingCalls.delete(call);
    state.turn.addMessage({
      role: 'tool',
      callId: call.id,
      name: call.name,
      text,
      isError,
      ...(next && { next }),
      ...(images.length > 0 && { images }),
    });
  };
  try {
    const acceptsImages = await provider.acceptsImages?.('tool', { signal });
    for (const { call, rejection } of calls) {
      if (rejection) addResult(call, rejection.message, true);
      else if (call.name === selector.searchTool?.name) {
        addResult(call, selector.search(String(call.arguments.query)), false);
      } else {
        state.hasCalledTool = true;
        yield { type: 'tool-call', call };
        const { result, declined } = await runCall(call, options);
        const { rest, images } = acceptsImages ? extractImages(result) : { rest: result, images: [] };
        const text = formatResult(provider.acceptsServerContext ? appendStructuredContent(rest) : rest);
        const isError = result.isError === true;
        if (declined) validator.declinedCalls.push(call);
        state.rawResult = isError ? undefined : result;
        addResult(call, text, isError, selector.takeNextRequest(call, isError), images);
        yield { type: 'tool-result', call, result, ...(declined && { declined }) };
        yield* reportBinaryBlocks(rest);
      }
    }
  } finally {
    // Providers reject a conversation in which a call has no result.
    for (const call of pendingCalls) addResult(call, 'Interrupted. The call may or may not have run.', true);
  }
}

function createErrorEvent(cause: unknown): AgentEvent {
  const error = cause instanceof Error ? cause : new Error(getErrorMessage(cause), { cause });
  return { type: 'error', error };
}
