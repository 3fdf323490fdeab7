import type { Connection } from '@mcpkit/client';
import { type ContentBlock, ErrorCode, type ResourceContents, RpcError } from '@mcpkit/wire';
import { writeJson } from '../terminal/output.ts';
import { printList } from './list.ts';

/** Lists the resources and resource templates of `connection`. */
export async function printResources(
  connection: Pick<Connection, 'listResources' | 'listResourceTemplates'>,
  { json }: { json?: boolean },
  signal: AbortSignal,
): Promise<void> {
  const [resources, resourceTemplates] = await Promise.all([
    connection.listResources({ signal }),
    connection.listResourceTemplates({ signal }).catch(ignoreMethodNotFound),
  ]);
  if (json) return writeJson({ resources, resourceTemplates });
  const items = [...resources, ...resourceTemplates].map((resource) => ({
    name: 'uri' in resource ? resource.uri : resource.uriTemplate,
    detail: ` ${resource.title ?? resource.name}${resource.mimeType ? ` (${resource.mimeType})` : ''}`,
    description: resource.description,
  }));
  await printList('resources', items);
}

export function toResourceBlocks(contents: ResourceContents[]): ContentBlock[] {
  return contents.map((resource) => ({ type: 'resource', resource }));
}

/** Many servers with resources do not implement resources/templates/list. */
function ignoreMethodNotFound(error: unknown): never[] {
  if (RpcError.is(error) && error.code === ErrorCode.MethodNotFound) return [];
  throw error;
}
