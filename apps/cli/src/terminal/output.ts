import { detectShortWrites } from '@mcpkit/platform/descriptors';
import { escapeControlCharacters, getErrorMessage } from '@mcpkit/wire/internal';
import { getExitCode } from '../exit-codes.ts';
import { collapseWhitespace } from './columns.ts';

// Importing node:util would load all its lazy parts, at every start.
const util = process.getBuiltinModule('node:util');

export type Style = 'bold' | 'dim' | 'italic' | 'cyan' | 'green' | 'red' | 'yellow';

/** `text` with control characters escaped, and styled if `stream` supports color. */
export function escapeAndStyle(stream: NodeJS.WriteStream, style: Style | undefined, text: string): string {
  return style ? applyStyle(stream, style, escapeControlCharacters(text)) : escapeControlCharacters(text);
}

/** Styles text that is already escaped, and may contain styles. */
export function applyStyle(stream: NodeJS.WriteStream, style: Style, escapedText: string): string {
  return hasColor(stream) ? util.styleText(style, escapedText, { validateStream: false }) : escapedText;
}

export function hasColor(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && stream.hasColors();
}

/** Writes a result: unchanged to a pipe or file, and as `writeLines` does to a terminal. */
export function writeResult(text: string): void {
  if (process.stdout.isTTY) writeLines(text);
  else process.stdout.write(text);
}

/** Writes `text` to stdout, with control characters escaped and a final newline. */
export function writeLines(text: string): void {
  if (text !== '') process.stdout.write(escapeControlCharacters(ensureFinalNewline(text)));
}

function ensureFinalNewline(text: string): string {
  return text.endsWith('\n') ? text : `${text}\n`;
}

/** Writes directly to the descriptor, since creating `process.stdout` takes longer than the rest of `--help`. */
export function writeHelp(text: string): void {
  try {
    process.getBuiltinModule('node:fs').writeFileSync(1, text);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}

export function writeJson(value: unknown): void {
  process.stdout.write(`${escapeControlCharacters(JSON.stringify(value, null, 2))}\n`);
}

let hasStatus = false;

/** Replaces the transient status line on a terminal; `''` removes it. */
export function showStatus(text: string): void {
  if ((text === '' && !hasStatus) || !process.stderr.isTTY || process.env.TERM === 'dumb') return;
  hasStatus = text !== '';
  // With wrapping off, a long line stays one line, which can be erased.
  const line = hasStatus
    ? `\x1b[?7l${escapeAndStyle(process.stderr, 'dim', collapseWhitespace(text))}\x1b[?7h`
    : '';
  process.stderr.write(`\r\x1b[K${line}`);
}

/** Prints a message that is not a result, on stderr. */
export function printNotice(text: string, style?: Style): void {
  showStatus('');
  process.stderr.write(ensureFinalNewline(escapeAndStyle(process.stderr, style, text.trimEnd())));
}

export function reportError(error: unknown): void {
  printNotice(`mcpkit: ${getErrorMessage(error)}`, 'red');
}

/**
 * Exits silently when stdout's reader closes the pipe, as `head` does, and with an error for any other failed write.
 */
export function exitOnOutputError(): void {
  detectShortWrites(process.stdout);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    reportError(`Cannot write the output: ${error.message}`);
    process.exit(getExitCode(error));
  });
  process.stderr.on('error', () => {});
}
