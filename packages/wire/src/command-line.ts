import { parse } from 'shell-quote';

// On Windows the backslash is the path separator, and the shell escapes with a caret.
const ESCAPE = process.platform === 'win32' ? '^' : '\\';
const ESCAPE_PATTERN = `\\${ESCAPE}`;
const QUOTED = new RegExp(`${ESCAPE_PATTERN}.|'[^']*'|"(?:${ESCAPE_PATTERN}.|[^"${ESCAPE_PATTERN}])*"`, 'gs');
const QUOTED_OR_TILDE = new RegExp(String.raw`${QUOTED.source}|(?<=^|\s)~(?=$|[\s/])`, 'gs');
const QUOTED_OR_DOLLAR = new RegExp(`${QUOTED.source}|\\$`, 'gs');
const ESCAPED_OR_DOLLAR = new RegExp(`${ESCAPE_PATTERN}.|\\$`, 'gs');

/** A command line contains an operator, such as a pipe, that requires a shell. */
export class ShellSyntaxError extends Error {
  override name = 'ShellSyntaxError';

  constructor(operator: string) {
    super(`${JSON.stringify(operator)} needs a shell, and none is used`);
  }
}

/**
 * Splits a command line into arguments as a shell would. Operators and unclosed quotes throw, and globs are not
 * expanded. `$NAME` and `~` are expanded only if `expand` is passed; it receives `NAME` or `~`.
 */
export function splitCommandLine(line: string, expand?: (name: string) => string | undefined): string[] {
  // shell-quote silently ignores unclosed quotes, backticks and line breaks.
  const unquoted = line.trim().replace(QUOTED, '');
  if (/['"]/.test(unquoted)) throw new Error('a quote is not closed');
  const unparsed = /[`\n\r]/.exec(unquoted);
  if (unparsed) throw new ShellSyntaxError(unparsed[0]);

  const escapedLine = expand ? convertTildesToVariables(line) : escapeDollars(line);
  return parse(escapedLine, expand ?? (() => undefined), { escape: ESCAPE }).flatMap((entry) => {
    if (typeof entry === 'string') return entry;
    if ('comment' in entry) return [];
    if (entry.op === 'glob') return entry.pattern;
    throw new ShellSyntaxError(entry.op);
  });
}

function convertTildesToVariables(line: string): string {
  return line.replace(QUOTED_OR_TILDE, (match) => (match === '~' ? `\${~}` : match));
}

function escapeDollars(line: string): string {
  return line.replace(QUOTED_OR_DOLLAR, (part) =>
    part.startsWith("'")
      ? part
      : part.replace(ESCAPED_OR_DOLLAR, (token) => (token === '$' ? `${ESCAPE}$` : token)),
  );
}
