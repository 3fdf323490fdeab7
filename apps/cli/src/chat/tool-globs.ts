import { compileNameGlobs } from '@mcpkit/platform/name-globs';
import { UsageError } from '@mcpkit/wire';
import { formatSuggestion } from '@mcpkit/wire/internal';
import type { ChatConnection } from './chat-connection.ts';

export type ToolMatcher = (toolName: string) => boolean;

const ANY_SERVER_PREFIX = '*__';

/**
 * A matcher for any of `globs`. Throws a `UsageError` that names `source` if a glob matches no tool, unless a server
 * that might have the tool is down.
 */
export async function compileToolGlobs(
  connection: ChatConnection,
  globs: string[],
  { source, signal }: { source: string; signal: AbortSignal },
): Promise<ToolMatcher> {
  if (globs.length === 0) return () => false;
  const toolNames = (await connection.listTools({ signal })).map(({ name }) => name);
  const downServers = connection.getStatuses().filter(({ isConnected }) => !isConnected);
  const matchers = globs.map((glob) => {
    const { server, name } = parseToolGlob(connection, glob, source);
    const pattern = compileNameGlobs([name]);
    const isSelectedServer = (candidate: string) => server === undefined || server === candidate;
    const matchesTool = (toolName: string) => {
      const location = connection.locate(toolName);
      return isSelectedServer(location.server) && pattern.test(location.name);
    };
    if (toolNames.some(matchesTool) || downServers.some((status) => isSelectedServer(status.name)))
      return matchesTool;
    throw new UsageError(
      `${source} "${glob}" matches no tool.${formatSuggestion(glob, toolNames) || ' "mcpkit tools" lists them.'}`,
    );
  });
  return (toolName) => matchers.some((matchesTool) => matchesTool(toolName));
}

/** The server is compared separately, so that no wildcard can extend over another server's prefix. */
function parseToolGlob(
  connection: ChatConnection,
  glob: string,
  source: string,
): { server?: string; name: string } {
  if (!connection.hasPrefixes || glob === '*') return { name: glob };
  if (glob.startsWith(ANY_SERVER_PREFIX)) return { name: glob.slice(ANY_SERVER_PREFIX.length) };
  try {
    return connection.locate(glob);
  } catch (cause) {
    const serverNames = connection.getStatuses().map(({ name }) => name);
    throw new UsageError(
      `${source} "${glob}" names no server. Write SERVER__GLOB for one of ${serverNames.join(', ')}, or *__GLOB for all.`,
      { cause },
    );
  }
}
