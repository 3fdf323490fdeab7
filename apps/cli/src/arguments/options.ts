import { UsageError } from '@mcpkit/wire';

/** One option, for both the parser and `--help`. It is a boolean flag unless it has a `valueName`. */
export interface OptionSpec {
  summary: string;
  short?: string;
  valueName?: string;
  /** The option may be repeated, and the command receives an array. */
  isRepeatable?: true;
  /** Converts the option's text to the value that the command receives, or throws a `UsageError`. */
  parse?(text: string, flag: string): unknown;
}

export type OptionSpecs = Record<string, OptionSpec>;

type OptionValue<O> = O extends { parse(...args: never[]): infer T }
  ? T
  : O extends { valueName: string }
    ? string
    : boolean;

/** The parsed command line of a command whose options are `O`. */
export interface CommandInput<O extends OptionSpecs> {
  options: {
    [Name in keyof O]?: O[Name] extends { isRepeatable: unknown }
      ? OptionValue<O[Name]>[]
      : OptionValue<O[Name]>;
  };
  operands: string[];
}

export interface Command<O extends OptionSpecs = OptionSpecs> {
  options: O;
  /** A paragraph for `--help`. */
  details?: string;
  examples: string[];
  run(input: CommandInput<O>): void | Promise<void>;
}

/** A command that parses its own arguments, prints its own help and owns the standard streams. */
export interface RawCommand {
  runRaw(argv: string[]): Promise<void>;
}

/** Infers the type of `run`'s input from `options`. */
export function defineCommand<O extends OptionSpecs>(command: Command<O>): Command<O> {
  return command;
}

export function createNumberParser(pattern: RegExp, expected: string, max = Number.POSITIVE_INFINITY) {
  return (text: string, flag: string): number => {
    if (!pattern.test(text) || Number(text) > max)
      throw new UsageError(`${flag} takes ${expected}, got "${text}".`);
    return Number(text);
  };
}

export const parsePositiveInteger = createNumberParser(/^[1-9]\d{0,8}$/, 'an integer, 1 or more');

/** The error does not quote `text`, which may contain a secret. */
function parseHeader(text: string, flag: string): readonly [string, string] {
  const [, name, valueName] = /^([\w!#$%&'*+.^`|~-]+):([\t -~]*)$/.exec(text) ?? [];
  if (name && valueName?.trim()) return [name, valueName.trim()];
  throw new UsageError(`${flag} takes "Name: value", on one line of ASCII, with a value that is not empty.`);
}

function parseAddress(text: string, flag: string): string {
  if (Number(/(?:^|:)(\d+)$/.exec(text)?.[1]) <= 65_535) return text;
  throw new UsageError(`${flag} takes PORT or HOST:PORT, got "${text}".`);
}

export const SERVER_OPTIONS = {
  server: {
    short: 's',
    valueName: 'SERVER',
    summary: 'A config key, a URL, a script, a command line, or stock',
  },
  config: { short: 'c', valueName: 'FILE', summary: 'A config file of mcpkit or of another host' },
  header: {
    short: 'H',
    valueName: '"NAME: VALUE"',
    summary: 'Send this HTTP header; may be repeated',
    isRepeatable: true,
    parse: parseHeader,
  },
  timeout: {
    short: 't',
    valueName: 'SECONDS',
    summary: 'Wait this long for a response or progress (30; 0 is forever)',
    parse: createNumberParser(/^\d*\.?\d+$/, 'a number of seconds, 0 or more'),
  },
  json: { summary: 'Print JSON' },
  verbose: { summary: "Show the messages, and the server's logs and stderr" },
} satisfies OptionSpecs;

export const RESULT_OPTIONS = {
  save: { valueName: 'PATH', summary: 'Save binary results to a new file, or into a directory' },
  ...SERVER_OPTIONS,
} satisfies OptionSpecs;

export const CALL_OPTIONS = {
  args: { valueName: 'JSON', summary: 'The arguments as a JSON object; - reads it from stdin' },
  ...RESULT_OPTIONS,
} satisfies OptionSpecs;

export const LISTEN_OPTIONS = {
  http: {
    valueName: '[HOST:]PORT',
    summary: 'Serve HTTP, on 127.0.0.1 unless HOST is given, behind a bearer token',
    parse: parseAddress,
  },
  'no-auth': { summary: 'Require no token over HTTP' },
} satisfies OptionSpecs;

export const HELP_OPTION = { help: { short: 'h', summary: 'Show this help' } } satisfies OptionSpecs;

export type ServerOptions = CommandInput<typeof SERVER_OPTIONS>['options'];
export type ListenOptions = CommandInput<typeof LISTEN_OPTIONS>['options'];
