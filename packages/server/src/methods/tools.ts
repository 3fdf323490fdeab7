import { TIMED_OUT } from '@mcpkit/platform/watchdog';
import { checkArgs, Refusal, type ToolContext, type ToolSpec } from '@mcpkit/schema';
import {
  type CallToolResult,
  type Feature,
  type JsonObject,
  type Revision,
  supports,
  type Tool,
} from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { classifyToolError, toToolErrorResult } from '../definitions/tool-errors.ts';
import { toToolResult } from '../definitions/tool-result.ts';
import { checksArguments } from '../definitions/wrap.ts';
import { getCall } from '../dispatch/context.ts';
import type { RequestContext } from '../dispatch/types.ts';
import { andThen, attempt, isThenable, type MaybePromise } from '../maybe-promise.ts';
import { runInterruptibly } from '../watchdog.ts';
import {
  defineListMethod,
  downgradeBlock,
  METADATA_FIELDS,
  type MethodGroup,
  omitNewerFields,
  type ServerState,
  validateNameAndArguments,
} from './common.ts';

type CallContext = RequestContext & ToolContext;

const SUSPENDED_POLL_MS = 100;
const TOOL_FIELDS: Record<string, Feature> = {
  ...METADATA_FIELDS,
  annotations: 'toolAnnotations',
  outputSchema: 'structuredContent',
};

export function defineToolMethods(state: ServerState): MethodGroup {
  const { tools, handlers, declaredLists } = state;
  const isDeclared = declaredLists.includes('tools') || handlers.has('handleListTools', 'handleCallTool');
  return {
    'tools/list': {
      ...defineListMethod(state, 'handleListTools', 'tools', tools, downgradeTool),
      capabilities: () => (isDeclared || tools.size > 0 ? { tools: { listChanged: true } } : undefined),
    },
    'tools/call': {
      validateParams: validateNameAndArguments,
      handler: handlers.apply('handleCallTool', (params, context) =>
        callTool(tools.getOrThrow(params.name), params.arguments, context),
      ),
      resultKey: 'content',
      downgrade: downgradeToolResult,
      toErrorResult: (error, revision) => toToolErrorResult(error, 'handler', revision),
      allowsInputRequests: true,
      isReplayable({ name }) {
        const { replayable, annotations } = tools.get(name as string) ?? {};
        return replayable ?? Boolean(annotations?.readOnlyHint || annotations?.idempotentHint);
      },
    },
  };
}

function callTool(spec: ToolSpec, args: unknown, context: CallContext): MaybePromise<CallToolResult> {
  const run = (validArgs: unknown) =>
    attempt(
      () =>
        spec.timeoutMs
          ? runWithTimeout(spec, spec.timeoutMs, validArgs, context)
          : spec.run(validArgs, context),
      (error) => {
        throw classifyToolError(error, 'run', context.revision);
      },
    );
  const checkedArgs = attempt(
    () => (checksArguments(spec.run) ? args : checkArgs(spec, args)),
    (error) => {
      throw classifyToolError(error, 'arguments', context.revision);
    },
  );
  return andThen(andThen(checkedArgs, run), (value) => toToolResult(value, spec));
}

function runWithTimeout(spec: ToolSpec, timeoutMs: number, args: unknown, context: CallContext): unknown {
  const call = getCall(context);
  const createTimeoutError = () => new Refusal(`${spec.name} timed out after ${timeoutMs} ms`);
  const deadline = performance.now() + timeoutMs;
  const value = runInterruptibly(timeoutMs, () => spec.run(args, context));
  if (value === TIMED_OUT) {
    call.abort(createTimeoutError());
    throw createTimeoutError();
  }
  if (!isThenable(value)) return value;
  // The time for which a suspended call waits for the client's retry does not count.
  const checkDeadline = () => {
    const remainingMs = deadline + call.suspendedMs - performance.now();
    if (remainingMs <= 0 && !call.isSuspended) call.interrupt(createTimeoutError());
    else timer = setTimeout(checkDeadline, Math.max(remainingMs, call.isSuspended ? SUSPENDED_POLL_MS : 1));
  };
  let timer = setTimeout(checkDeadline, deadline - performance.now());
  call.onFinish(() => clearTimeout(timer));
  return value;
}

function downgradeTool(descriptor: JsonObject, revision: Revision): Tool {
  const tool = omitNewerFields(descriptor as Tool, revision, TOOL_FIELDS);
  if (tool.outputSchema?.type !== 'object') delete tool.outputSchema;
  return tool;
}

function downgradeToolResult(result: CallToolResult, revision: Revision): CallToolResult {
  const { structuredContent } = result;
  const isStructureSupported =
    structuredContent === undefined ||
    (isObject(structuredContent) && supports(revision, 'structuredContent'));
  if (isStructureSupported && result.content.every(({ type }) => type === 'text')) return result;
  const content = result.content.map((block) => downgradeBlock(block, revision));
  if (isStructureSupported) return { ...result, content };
  if (!content.some(({ type }) => type === 'text'))
    content.push({ type: 'text', text: JSON.stringify(structuredContent) });
  return { ...result, content, structuredContent: undefined };
}
