import { checkArgs } from '@mcpkit/schema';
import { ErrorCode, type GetPromptResult, RpcError } from '@mcpkit/wire';
import { toPromptResult } from '../definitions/prompt.ts';
import { isRefusal } from '../errors.ts';
import {
  defineListMethod,
  downgradeBlock,
  type MethodGroup,
  type ServerState,
  validateNameAndArguments,
} from './common.ts';

export function definePromptMethods(state: ServerState): MethodGroup {
  const { prompts, handlers, declaredLists } = state;
  const isDeclared =
    declaredLists.includes('prompts') || handlers.has('handleListPrompts', 'handleGetPrompt');
  return {
    'prompts/list': {
      ...defineListMethod(state, 'handleListPrompts', 'prompts', prompts),
      capabilities: () => (isDeclared || prompts.size > 0 ? { prompts: { listChanged: true } } : undefined),
    },
    'prompts/get': {
      validateParams: validateNameAndArguments,
      handler: handlers.apply('handleGetPrompt', async (params, context) => {
        const spec = prompts.getOrThrow(params.name);
        const args = await Promise.try(checkArgs, spec, params.arguments).catch((error) => {
          throw isRefusal(error) ? new RpcError(ErrorCode.InvalidParams, error.message) : error;
        });
        return toPromptResult(spec, await spec.render(args, context));
      }),
      resultKey: 'messages',
      downgrade: (result: GetPromptResult, revision) => ({
        ...result,
        messages: result.messages.map((message) => ({
          ...message,
          content: downgradeBlock(message.content, revision),
        })),
      }),
      allowsInputRequests: true,
    },
  };
}
