import type { DoneReason, ToolCall, Usage } from '@mcpkit/agent';
import type { CallToolResult } from '@mcpkit/wire';
import { printNotice, writeJson, writeLines } from '../terminal/output.ts';
import { showSpinner, stopSpinner } from '../terminal/spinner.ts';
import { type AnswerView, createAnswerView, createReasoningView } from './answer-view.ts';
import type { Question } from './attachments.ts';
import { printResultSummary } from './call-summary.ts';
import type { Conversation } from './with-agent.ts';

const MAX_RECENT_RESULTS = 20;

const WARNING_BY_DONE_REASON: Partial<Record<DoneReason, string>> = {
  'max-steps': 'The step limit was reached, so the answer may be incomplete. --max-steps allows more.',
  'raw-result': "The model failed, so the answer is the tool's own result.",
};

/** The result of one question, as `--json` prints it. */
interface TurnResult {
  answer: string;
  reason: DoneReason;
  calls: (ToolCall & { result: CallToolResult; declined: boolean })[];
  usage: Usage;
}

/**
 * Sends `question` to the agent, and prints its tool calls on stderr and its answer on stdout; with `isStreaming`, all
 * its text as it arrives. Throws the model's error, if there was one.
 */
export async function runTurn(
  conversation: Conversation,
  question: Question,
  { signal, isStreaming }: { signal: AbortSignal; isStreaming: boolean },
): Promise<TurnResult> {
  const { agent, input, options, transcript } = conversation;
  const view = await createAnswerView();
  const liveView = isStreaming && !options.json ? view : undefined;
  const getActiveTimeMs = () => performance.now() - input.waitedMs;
  const startTime = getActiveTimeMs();
  const { turnResult, failure } = await transcript.recordTurn(agent, () =>
    consumeAgentEvents(conversation, question, signal, liveView).finally(stopSpinner),
  );
  if (options.json) writeJson(turnResult);
  else if (turnResult.reason === 'raw-result') writeLines(turnResult.answer);
  else if (!liveView) {
    view.write(turnResult.answer);
    view.end();
  }
  const warning = WARNING_BY_DONE_REASON[turnResult.reason];
  if (warning) printNotice(warning, 'yellow');
  if (failure) throw failure;
  if (process.stderr.isTTY) printNotice(formatUsage(turnResult.usage, getActiveTimeMs() - startTime), 'dim');
  return turnResult;
}

async function consumeAgentEvents(
  { agent, input, recentResults }: Conversation,
  question: Question,
  signal: AbortSignal,
  liveView?: AnswerView,
) {
  const calls: TurnResult['calls'] = [];
  let failure: Error | undefined;
  showSpinner('Thinking');
  const reasoningView = createReasoningView();
  let isReasoning = false;
  for await (const event of agent.stream(question.text, { signal, images: question.images })) {
    if (event.type === 'reasoning') {
      liveView?.end();
      reasoningView.write(isReasoning ? event.text : `Reasoning: ${event.text}`);
      isReasoning = true;
      continue;
    }
    if (isReasoning) {
      isReasoning = false;
      reasoningView.end();
      printNotice('');
      showSpinner('Thinking');
    }
    if (event.type === 'text') {
      // Text after a failure is a tool's own result, which is not Markdown.
      if (!failure) liveView?.write(event.text);
      continue;
    }
    liveView?.end();
    if (event.type === 'error') failure = event.error;
    if (event.type === 'call-rejected' && event.reason === 'unknown-tool')
      printNotice(`Ignored a call to ${JSON.stringify(event.call.name)}: there is no such tool.`, 'yellow');
    if (event.type === 'context-dropped') {
      printNotice(event.message, 'yellow');
      showSpinner('Thinking');
    }
    if (event.type === 'tool-result') {
      printResultSummary(event, { canExpand: liveView !== undefined && input.canPrompt });
      if (!event.declined) recentResults.unshift(event.result);
      recentResults.splice(MAX_RECENT_RESULTS);
      calls.push({ ...event.call, result: event.result, declined: event.declined === true });
      showSpinner('Thinking');
    }
    if (event.type === 'done') {
      signal.throwIfAborted();
      const { answer, reason, usage } = event;
      return { turnResult: { answer, reason, calls, usage } satisfies TurnResult, failure };
    }
  }
  throw new Error('The agent stopped without finishing the question.');
}

function formatUsage({ inputTokens, outputTokens }: Usage, durationMs: number): string {
  const duration = `${(durationMs / 1000).toFixed(1)} s`;
  // Some servers report no token counts.
  return inputTokens + outputTokens === 0
    ? duration
    : `${inputTokens} tokens in, ${outputTokens} out · ${duration}`;
}
