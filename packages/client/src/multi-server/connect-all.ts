import { raceWithSignal, settlesWithin } from '@mcpkit/platform/async';
import type { ContentBlock } from '@mcpkit/wire';
import { assertKnownOptions, getErrorMessage, type OptionNames } from '@mcpkit/wire/internal';
import { createChangeEmitter } from '../connect.ts';
import { ClientError, createTargetError } from '../errors.ts';
import { assertConnectOptions, CALL_OPTIONS, CONNECT_OPTIONS, resolveSettings } from '../options.ts';
import type { CallOptions, Connection, ConnectOptions, Target } from '../types.ts';
import { ManagedServer } from './managed-server.ts';
import { getNamePrefix, getUriPrefix, Namespace } from './namespace.ts';

/** The options of `connectAll`. Those of `connect` apply to every server. */
export interface ConnectAllOptions extends ConnectOptions {
  /** `false` leaves the names of a single server unchanged. Default: `true`. */
  prefix?: boolean;
  /** Options for one server, which override the shared ones. */
  optionsFor?(server: string): ConnectOptions;
}

/** The option names of `connectAll`, for a function that accepts them among its own. */
export const CONNECT_ALL_OPTIONS: OptionNames<ConnectAllOptions> = {
  ...CONNECT_OPTIONS,
  prefix: true,
  optionsFor: true,
};

type SingleServerMember = 'serverInfo' | 'revision' | 'instructions' | 'capabilities' | 'client' | 'request';

/** Several servers as one connection. Tools and prompts are `SERVER__NAME`, and resources `mcp.SERVER+URI`. */
export interface MultiServerConnection extends Omit<Connection, SingleServerMember> {
  /** Each server's `connection` once it has one, and its `failure` while it is down. */
  readonly servers: readonly {
    name: string;
    connection: Connection | undefined;
    failure: Error | undefined;
  }[];
  /** The server that a tool or prompt belongs to, and its unqualified name. */
  locate(name: string): { server: string; name: string };
}

/** How long to wait for the other servers once one has connected. A slower one is added later, with a change event. */
const SLOW_SERVER_TIMEOUT_MS = 5000;

/**
 * Connects to several servers as one. A server that is down is reported to `onWarning`, omitted from lists and
 * retried later. Rejects only if no server can be reached.
 *
 * @example const all = await connectAll({ calc: 'node calc.mjs', docs: 'https://example.com/mcp' })
 */
export async function connectAll(
  targets: Readonly<Record<string, Target>>,
  options: ConnectAllOptions = {},
): Promise<MultiServerConnection> {
  assertConnectOptions('connectAll', options, CONNECT_ALL_OPTIONS);
  const { prefix = true, optionsFor, signal, ...sharedOptions } = options;
  const warn = resolveSettings(sharedOptions).onWarning;
  const serverNames = Object.keys(targets);
  if (serverNames.length === 0) throw createTargetError('There is no server to connect to.');
  const names = new Namespace(serverNames, prefix ? getNamePrefix : () => '');
  const uris = new Namespace(serverNames, prefix ? getUriPrefix : () => '');
  const { on, emit } = createChangeEmitter(warn);
  const servers = Object.entries(targets).map(([name, target]) => {
    const onWarning = (message: string) => warn(`${name}: ${message}`);
    const serverOptions = { ...sharedOptions, onWarning, ...optionsFor?.(name) };
    assertConnectOptions('optionsFor', serverOptions);
    return new ManagedServer(name, target, serverOptions, emit);
  });
  const close = () => Promise.all(servers.map((server) => server.close())).then(() => {});
  await raceWithSignal(connectServers(servers, warn), signal).catch(async (error) => {
    await close();
    throw error;
  });

  async function routeRequest<T>(
    namespace: Namespace,
    qualifiedName: string,
    send: (connection: Connection, name: string, server: string) => Promise<T>,
  ): Promise<T> {
    const { server, name } = namespace.parseName(qualifiedName);
    const managedServer = servers[serverNames.indexOf(server)] as ManagedServer;
    return managedServer.runOperation((connection) => send(connection, name, server));
  }

  /** Creates a list method that concatenates the servers' lists, with the property `key` qualified. */
  function mergeLists<Key extends string, Item extends Record<Key, string>>(
    key: Key,
    namespace: Namespace,
    list: (connection: Connection, options: CallOptions) => Promise<Item[]>,
  ) {
    async function listServer(server: ManagedServer, options: CallOptions): Promise<Item[]> {
      const { name, connection, failure } = server;
      if (!connection) {
        // Retried in the background; it emits change events once it connects.
        server.runOperation(async () => {}).catch(() => {});
        return [];
      }
      const items = await server
        .runOperation(() => list(connection, options))
        .catch((error) => {
          options.signal?.throwIfAborted();
          if (servers.length === 1 || (ClientError.is(error) && error.code === 'closed')) throw error;
          if (!failure) warn(`Left out ${name}. ${getErrorMessage(error)}`);
          return [];
        });
      return items
        .map((item) => ({ ...item, [key]: namespace.qualifyName(name, item[key]) }))
        .filter((item) => namespace.parseName(item[key]).server === name);
    }
    return async (options: CallOptions = {}) => {
      // Checked here too, since an error from one server's list is only a warning.
      assertKnownOptions('list', options, CALL_OPTIONS);
      return (await Promise.all(servers.map((server) => listServer(server, options)))).flat();
    };
  }

  const qualifyUri = <T extends { uri: string }>(server: string, item: T): T => ({
    ...item,
    uri: uris.qualifyName(server, item.uri),
  });
  const qualifyBlock = (server: string, block: ContentBlock) =>
    block.type === 'resource_link' ? qualifyUri(server, block) : block;

  return {
    servers,
    locate: (name) => names.parseName(name),
    listTools: mergeLists('name', names, (connection, options) => connection.listTools(options)),
    listPrompts: mergeLists('name', names, (connection, options) => connection.listPrompts(options)),
    listResources: mergeLists('uri', uris, (connection, options) => connection.listResources(options)),
    listResourceTemplates: mergeLists('uriTemplate', uris, (connection, options) =>
      connection.listResourceTemplates(options),
    ),
    callTool: (qualifiedName, args, options) =>
      routeRequest(names, qualifiedName, async (connection, name, server) => {
        const result = await connection.callTool(name, args, options);
        return { ...result, content: result.content.map((block) => qualifyBlock(server, block)) };
      }),
    getPrompt: (qualifiedName, args, options) =>
      routeRequest(names, qualifiedName, async (connection, name, server) => {
        const result = await connection.getPrompt(name, args, options);
        const messages = result.messages.map((item) => ({
          ...item,
          content: qualifyBlock(server, item.content),
        }));
        return { ...result, messages };
      }),
    readResource: (qualifiedUri, options) =>
      routeRequest(uris, qualifiedUri, async (connection, uri, server) => {
        const result = await connection.readResource(uri, options);
        return { ...result, contents: result.contents.map((item) => qualifyUri(server, item)) };
      }),
    complete: async ({ ref, ...params }, options) =>
      ref.type === 'ref/prompt'
        ? routeRequest(names, ref.name, (connection, name) =>
            connection.complete({ ...params, ref: { ...ref, name } }, options),
          )
        : routeRequest(uris, ref.uri, (connection, uri) =>
            connection.complete({ ...params, ref: { ...ref, uri } }, options),
          ),
    async ping(options) {
      await Promise.all(
        servers.map((server) => server.runOperation((connection) => connection.ping(options))),
      );
    },
    on,
    close,
    [Symbol.asyncDispose]: close,
  };
}

async function connectServers(servers: ManagedServer[], warn: (message: string) => void): Promise<void> {
  const attempts = servers.map((server) => server.runOperation(async () => {}));
  await Promise.any(attempts).catch(({ errors }: AggregateError) => {
    if (errors.length === 1) throw errors[0];
    const summaries = errors.map((error) => (ClientError.is(error) ? error.summary : getErrorMessage(error)));
    const combinedError = new ClientError(errors[0].code ?? 'unreachable', summaries.join('\n'));
    // The message keeps each server's stderr next to its name.
    throw Object.assign(combinedError, { message: errors.map(getErrorMessage).join('\n') });
  });
  const settledAttempts = attempts.map((attempt) =>
    attempt.catch((error) => error.code === 'closed' || warn(`Left out ${getErrorMessage(error)}`)),
  );
  await settlesWithin(Promise.all(settledAttempts), SLOW_SERVER_TIMEOUT_MS);
}
