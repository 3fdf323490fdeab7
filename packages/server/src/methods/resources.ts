import { ErrorCode, RpcError } from '@mcpkit/wire';
import { toResourceResult } from '../definitions/resource.ts';
import { matchTemplate } from '../definitions/uri-template.ts';
import { defineListMethod, type MethodGroup, type ServerState, validateUri } from './common.ts';

export function defineResourceMethods(state: ServerState): MethodGroup {
  const { resources, templates, handlers, declaredLists } = state;
  const isDeclared =
    declaredLists.includes('resources') ||
    handlers.has('handleListResources', 'handleListResourceTemplates', 'handleReadResource');
  const capabilities = { resources: { listChanged: true, subscribe: true } };
  return {
    'resources/list': {
      ...defineListMethod(state, 'handleListResources', 'resources', resources),
      capabilities: () => (isDeclared || resources.size + templates.size > 0 ? capabilities : undefined),
    },
    'resources/templates/list': defineListMethod(
      state,
      'handleListResourceTemplates',
      'resourceTemplates',
      templates,
    ),
    'resources/read': {
      validateParams: validateUri,
      handler: handlers.apply('handleReadResource', async ({ uri }, context) => {
        const spec = resources.get(uri);
        const match = spec ? { spec, variables: {} } : await matchTemplate(templates.getAll(), uri);
        const value = await match?.spec.read(match.variables, context);
        if (match && value !== undefined) return toResourceResult(match.spec, uri, value);
        throw new RpcError(ErrorCode.ResourceNotFound, `Resource not found: ${uri.slice(0, 200)}`, { uri });
      }),
      resultKey: 'contents',
      isCacheable: true,
      allowsInputRequests: true,
    },
  };
}
