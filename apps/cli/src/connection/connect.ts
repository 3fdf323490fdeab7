import { type Connection, type ConnectOptions, connect, type UrlEntry } from '@mcpkit/client';
import { UsageError } from '@mcpkit/wire';
import { escapeControlCharacters } from '@mcpkit/wire/internal';
import type { ServerOptions } from '../arguments/options.ts';
import { type LineInput, type Terminal, withTerminal } from '../terminal/line-input.ts';
import { printNotice } from '../terminal/output.ts';
import { isUrlTarget, selectServer } from './select-server.ts';

/** Connects to the server that `options` select, runs `callback`, and closes the connection. Ctrl-C aborts `signal`. */
export function withConnection(
  options: ServerOptions,
  callback: (connection: Connection, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  return withTerminal(async ({ input, signal }) => {
    const { target } = await selectServer(options, { input, signal });
    const connection = await connect(target, { ...getConnectOptions(options, input), signal });
    try {
      await callback(connection, signal);
    } finally {
      await connection.close();
    }
  });
}

/** Runs `callback` with the HTTP server that `options` select, without connecting to it. */
export function withUrlEntry(
  options: ServerOptions,
  callback: (entry: UrlEntry, terminal: Terminal) => Promise<void>,
): Promise<void> {
  return withTerminal(async (terminal) => {
    const { target } = await selectServer(options, terminal);
    if (!isUrlTarget(target))
      throw new UsageError('Only a server with a URL has a login. Pass its URL or its name with --server.');
    await callback(typeof target === 'string' ? { url: target } : (target as UrlEntry), terminal);
  });
}

/** The `connect` options for a command line's `options`. `server` is the server's name, if there are several. */
export function getConnectOptions(options: ServerOptions, input: LineInput, server?: string): ConnectOptions {
  const prefix = server === undefined ? '' : `${server}: `;
  return {
    timeoutMs: options.timeout === undefined ? undefined : options.timeout * 1000,
    headers: options.header && mergeHeaders(options.header),
    onWarning: (message) => printNotice(`mcpkit: ${prefix}${message}`, 'yellow'),
    elicit: async (params, { signal }) =>
      (await import('../elicitation/handle-elicitation.ts')).handleElicitation(params, {
        server,
        input,
        signal,
      }),
    ...(options.verbose && {
      onWire: (direction, text) => printNotice(`${prefix}${direction === 'out' ? '>' : '<'} ${text}`, 'dim'),
      onStderr: (text) => process.stderr.write(escapeControlCharacters(text)),
      onLog: ({ level, logger, data }) => {
        const text = typeof data === 'string' ? data : JSON.stringify(data);
        printNotice(`${prefix}[${level}] ${logger ? `${logger}: ` : ''}${text}`);
      },
    }),
  };
}

/** Joins the values of a repeated header with commas, as HTTP does. */
function mergeHeaders(pairs: (readonly [string, string])[]): Record<string, string> {
  const pairsByName = Map.groupBy(pairs, ([name]) => name.toLowerCase());
  return Object.fromEntries(
    [...pairsByName].map(([name, group]) => [name, group.map(([, value]) => value).join(', ')]),
  );
}
