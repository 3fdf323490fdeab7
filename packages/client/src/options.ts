import { MAX_TIMER_MS } from '@mcpkit/platform/async';
import {
  type ClientCapabilities,
  type Implementation,
  type JsonObject,
  MAX_MESSAGE_BYTES,
} from '@mcpkit/wire';
import {
  assertKnownOptions,
  escapeControlCharacters,
  getErrorMessage,
  isObject,
  type OptionNames,
} from '@mcpkit/wire/internal';
import manifest from '../package.json' with { type: 'json' };
import type { CallOptions, CommandEntry, ConnectOptions, OAuthOptions, UrlEntry } from './types.ts';

export const CLIENT_INFO = { name: 'mcpkit', version: manifest.version };

export const CONNECT_OPTIONS: OptionNames<ConnectOptions> = {
  timeoutMs: true,
  signal: true,
  maxMessageBytes: true,
  headers: true,
  oauth: true,
  clientInfo: true,
  capabilities: true,
  onWarning: true,
  onStderr: true,
  onWire: true,
  onLog: true,
  elicit: true,
  sample: true,
  roots: true,
};

export const CALL_OPTIONS: OptionNames<CallOptions> = {
  signal: true,
  timeoutMs: true,
  onProgress: true,
  meta: true,
};

export const COMMAND_FIELDS: OptionNames<CommandEntry> = {
  command: true,
  args: true,
  env: true,
  cwd: true,
  includeTools: true,
  excludeTools: true,
};

const URL_FIELDS: OptionNames<UrlEntry> = {
  url: true,
  headers: true,
  transport: true,
  oauth: true,
  includeTools: true,
  excludeTools: true,
};

const OAUTH_OPTIONS: OptionNames<OAuthOptions> = {
  clientId: true,
  clientSecret: true,
  scope: true,
  grant: true,
  callbackPort: true,
  openUrl: true,
  clientMetadataUrl: true,
  tokenFile: true,
};

/** Throws a `TypeError` for an unknown key in `options` or in its `oauth`. */
export function assertConnectOptions(
  subject: string,
  options: ConnectOptions,
  names: object = CONNECT_OPTIONS,
): void {
  assertKnownOptions(subject, options, names);
  assertKnownOptions('oauth', options.oauth || undefined, OAUTH_OPTIONS);
}

/** Throws a `TypeError` for an unknown key in `entry` or in its `oauth`. */
export function assertUrlEntry(entry: UrlEntry): void {
  assertConnectOptions('The server entry', entry, URL_FIELDS);
}

/** `ConnectOptions` with defaults applied, and with callbacks that cannot throw. */
export interface Settings extends Omit<ConnectOptions, 'signal'> {
  timeoutMs: number;
  maxMessageBytes: number;
  clientInfo: Implementation;
  capabilities: ClientCapabilities & JsonObject;
  onWarning(message: string): void;
  /** Receives all output that is not a message, unfiltered, instead of `onWarning`. */
  onNonProtocolOutput?(text: string): void;
}

export function resolveSettings(options: ConnectOptions): Settings {
  const { maxMessageBytes = MAX_MESSAGE_BYTES, onWarning = printWarning } = options;
  const { clientInfo = CLIENT_INFO, capabilities = {} } = options;
  if (typeof clientInfo?.name !== 'string' || typeof clientInfo.version !== 'string')
    throw new TypeError(`clientInfo must have a string name and version, got ${JSON.stringify(clientInfo)}.`);
  if (!isObject(capabilities))
    throw new TypeError(`capabilities must be an object, got ${JSON.stringify(capabilities)}.`);
  const {
    elicitation = { form: { applyDefaults: true }, url: {} },
    sampling = {},
    roots = {},
  } = capabilities;
  if (!(maxMessageBytes > 0))
    throw new RangeError(`maxMessageBytes must be above 0, got ${maxMessageBytes}.`);
  const escapeAndWarn = (message: string) => onWarning(escapeControlCharacters(message));
  const warn = guardCallback('onWarning', escapeAndWarn, printWarning);
  return {
    ...options,
    timeoutMs: resolveTimeoutMs(options.timeoutMs ?? 30_000),
    maxMessageBytes,
    clientInfo,
    capabilities: {
      ...capabilities,
      ...(options.elicit && { elicitation }),
      ...(options.sample && { sampling }),
      ...(options.roots && { roots }),
    },
    onWarning: warn,
    onStderr: options.onStderr && guardCallback('onStderr', options.onStderr, warn),
    onWire: options.onWire && guardCallback('onWire', options.onWire, warn),
    onLog: options.onLog && guardCallback('onLog', options.onLog, warn),
  };
}

/** Converts a `timeoutMs` option, in which 0 means no limit, to a delay that `setTimeout` accepts. */
export function resolveTimeoutMs(timeoutMs: number): number {
  if (!(timeoutMs >= 0)) throw new RangeError(`timeoutMs must be 0 (no limit) or more, got ${timeoutMs}.`);
  return Math.min(timeoutMs || MAX_TIMER_MS, MAX_TIMER_MS);
}

/** Turns an exception in `callback` into a warning. Callbacks run during parsing, where one would lose messages. */
export function guardCallback<Args extends unknown[]>(
  name: string,
  callback: (...args: Args) => void,
  warn: (message: string) => void,
): (...args: Args) => void {
  return (...args) => {
    try {
      callback(...args);
    } catch (error) {
      warn(`${name} threw: ${getErrorMessage(error)}`);
    }
  };
}

function printWarning(message: string): void {
  process.stderr.write(`mcpkit: ${message}\n`);
}
