import { realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname } from 'node:path';
import { expandHome } from '@mcpkit/platform/paths';
import { audit, createServer, type Server, type ServerOptions } from '@mcpkit/server';
import { SERVER_OPTIONS } from '@mcpkit/server/internal';
import { all, type PackOptions } from '@mcpkit/tools';
import { PACK_OPTIONS } from '@mcpkit/tools/internal';
import { UsageError } from '@mcpkit/wire';
import { assertKnownOptions, pickOptions } from '@mcpkit/wire/internal';
import manifest from '../package.json' with { type: 'json' };

/** The options of `all` and of `createServer`. `tools` are served in addition to the stock tools. */
export type StockServerOptions = Partial<PackOptions & ServerOptions>;

/**
 * Creates a server with the stock tools. `root` defaults to the current directory.
 *
 * @throws `UsageError` for an invalid option, or if `root` would default to `/` or the home directory.
 * @example await serve(createStockServer({ root: './docs', readonly: true, tools: [myTool] }))
 */
export function createStockServer(options: StockServerOptions = {}): Server {
  assertKnownOptions('createStockServer', options, { ...PACK_OPTIONS, ...SERVER_OPTIONS });
  const { root = getDefaultRoot(), tools = [] } = options;
  const stockTools = all({ ...pickOptions<PackOptions>(options, PACK_OPTIONS), root }).map((spec) => ({
    ...spec,
    run: audit(spec.name, spec.run),
  }));
  return createServer({
    name: 'mcpkit-stock',
    version: manifest.version,
    instructions: createInstructions(root),
    ...pickOptions<Partial<ServerOptions>>(options, SERVER_OPTIONS),
    tools: [...stockTools, ...tools],
  });
}

function createInstructions(root: PackOptions['root']): string {
  const roots = [root]
    .flat()
    .map(tryResolveDirectory)
    .filter((directory) => directory !== undefined);
  return roots.length === 1
    ? `File tools for ${roots[0]}. Paths are relative to that directory; "." is the directory itself.`
    : `File tools for ${roots.join(' and ')}. Paths are relative to the first; use absolute paths for the others.`;
}

/** Hosts often start servers in `/` or the home directory, neither of which is a safe default. */
function getDefaultRoot(): string {
  const directory = process.cwd();
  if (directory !== dirname(directory) && directory !== tryResolveDirectory(homedir())) return directory;
  throw new UsageError(
    `The current directory, ${directory}, is too broad to be the default root: name the directory to serve`,
  );
}

function tryResolveDirectory(path: string): string | undefined {
  try {
    return realpathSync.native(`${expandHome(path)}/`);
  } catch {
    return undefined;
  }
}
