import { assertKnownOptions, type OptionNames } from '@mcpkit/wire/internal';
import type { Fields, SharedState } from '../shared-state.ts';
import { RedisConnection } from './redis-connection.ts';
import { AGREE_ON_SECRET, CREATE_SESSION, DELETE_SESSION, READ_SESSION, UPDATE_SESSION } from './scripts.ts';

/** The options of `redisState`. */
export interface RedisOptions {
  /** The prefix of every key and channel. Servers that share one Redis each need their own. Default: `mcpkit:`. */
  prefix?: string;
  /** Receives one line when Redis becomes unavailable, and one when it recovers. Default: writes them on stderr. */
  onStatus?(line: string): void;
}

const REDIS_OPTIONS: OptionNames<RedisOptions> = { prefix: true, onStatus: true };

/** A `SharedState` with a connection, which keeps the process alive until `close`. */
export interface RedisState extends SharedState {
  close(): Promise<void>;
}

/**
 * Creates a `SharedState` on Redis 6 or later, or Valkey. It connects in the background and reconnects indefinitely;
 * while Redis is unavailable, its methods reject immediately. Throws a `TypeError` for an invalid `url`.
 *
 * @example await serveHttp(server, { shared: redisState('redis://localhost:6379') })
 */
export function redisState(url: string, options: RedisOptions = {}): RedisState {
  assertKnownOptions('redisState', options, REDIS_OPTIONS);
  const { prefix = 'mcpkit:', onStatus = (line: string) => process.stderr.write(`${line}\n`) } = options;
  const address = parseRedisUrl(url);
  const connection = new RedisConnection(address, onStatus);
  // Redis isolates the keys of its numbered databases, but not their channels.
  const channelPrefix = `${prefix}${Number(address.pathname.slice(1))}:`;
  const runScript = <Reply>(script: string, id: string, args: (string | number)[]) =>
    connection.send<Reply>(
      'EVAL',
      script,
      '2',
      `${prefix}session:${id}`,
      `${prefix}sessions`,
      ...args.map(String),
    );

  return {
    async createSession(id, fields, idleMs, maxSessions) {
      const args = [idleMs, maxSessions, ...Object.entries(fields).flat()];
      return (await runScript(CREATE_SESSION, id, args)) === 1;
    },
    async readSession(id, idleMs) {
      const reply = await runScript<string[]>(READ_SESSION, id, [idleMs]);
      return reply.length > 0 ? parseHashReply(reply) : undefined;
    },
    async updateSession(id, changes) {
      const entries = Object.entries(changes);
      const removedNames = entries.flatMap(([name, value]) => (value === null ? [name] : []));
      const assignments = entries.flatMap(([name, value]) => (value === null ? [] : [name, value]));
      await runScript(UPDATE_SESSION, id, [removedNames.length, ...removedNames, ...assignments]);
    },
    async deleteSession(id) {
      await runScript(DELETE_SESSION, id, []);
    },
    agreeOnSecret: (proposed) => connection.send('EVAL', AGREE_ON_SECRET, '1', `${prefix}secret`, proposed),
    publish: async (channel, text) =>
      (await connection.send<number>('PUBLISH', channelPrefix + channel, text)) > 0,
    subscribe: (channel, listener, onGap) => connection.subscribe(channelPrefix + channel, listener, onGap),
    close: () => connection.close(),
  };
}

/** Converts the reply of HGETALL, in which names and values alternate. */
function parseHashReply(reply: string[]): Fields {
  const entries = reply.flatMap((name, index) => (index % 2 === 0 && name ? [[name, reply[index + 1]]] : []));
  return Object.fromEntries(entries);
}

/** The error omits `text`, which may contain a password. */
function parseRedisUrl(text: string): URL {
  try {
    const url = new URL(text);
    decodeURIComponent(text);
    if (url.hostname && /^rediss?:$/.test(url.protocol) && /^\/?\d*$/.test(url.pathname)) return url;
  } catch {
    // A malformed URL or percent escape gets the error below.
  }
  throw new TypeError(
    'The Redis URL (MCPKIT_REDIS_URL) must be redis://[USER:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS, with the password percent-encoded',
  );
}
