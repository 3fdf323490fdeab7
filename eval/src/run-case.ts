import type { ToolSource } from '@mcpkit/agent';
import { checkCall } from '@mcpkit/schema';
import type { Tool } from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';
import type { Call, Case } from './case.ts';
import { STRATEGIES, type Strategy } from './strategies.ts';

/** One line of the `--results` file, except for its `model`. */
export interface CaseResult {
  id: string;
  group: string;
  strategy: string;
  passed: boolean;
  /** The number of calls that reached the server with an unknown name or invalid arguments. */
  malformed: number;
  /** The sum over all requests up to the first call, or up to the answer if there was no call. */
  promptTokens?: number;
  msToFirstCall?: number;
  calls: Call[];
  answer: string;
  error?: string;
}

const CASE_TIMEOUT_MS = 300_000;

export async function runCase(
  { id, group, question, firstStepOnly, start }: Case,
  strategy: string,
  { model, baseUrl }: { model: string; baseUrl: string },
): Promise<CaseResult> {
  const { server, isCorrect, close } = await start();
  const tools = await server.listTools({});
  const earlyStop = new AbortController();
  const result: CaseResult = { id, group, strategy, passed: false, malformed: 0, calls: [], answer: '' };
  const startMs = performance.now();
  const recordingServer: ToolSource = {
    listTools: async () => tools,
    callTool(name, args = {}, options) {
      const call = { name, arguments: args };
      result.msToFirstCall ??= Math.round(performance.now() - startMs);
      result.calls.push(call);
      if (!isValidCall(call, tools)) result.malformed++;
      if (firstStepOnly) earlyStop.abort();
      return server.callTool(name, args, options);
    },
  };
  const signal = AbortSignal.any([earlyStop.signal, AbortSignal.timeout(CASE_TIMEOUT_MS)]);
  const onPrompt = (tokens: number) => {
    if (result.calls.length === 0) result.promptTokens = (result.promptTokens ?? 0) + tokens;
  };
  const runStrategy = STRATEGIES.get(strategy) as Strategy;
  try {
    result.answer = await runStrategy(question, {
      model,
      baseUrl,
      server: recordingServer,
      signal,
      onPrompt,
    });
  } catch (error) {
    if (!earlyStop.signal.aborted) result.error = getErrorMessage(error);
  }
  // A run that failed made no call either, and must not pass a "no call" case.
  result.passed = result.error === undefined && isCorrect(result.answer, result.calls);
  await close();
  return result;
}

function isValidCall(call: Call, tools: Tool[]): boolean {
  const tool = tools.find(({ name }) => name === call.name);
  try {
    if (tool) checkCall(tool, call.arguments);
    return tool !== undefined;
  } catch {
    return false;
  }
}
