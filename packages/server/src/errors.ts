import { Refusal } from '@mcpkit/schema';
import { RpcError } from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';

const MAX_MESSAGE_CHARACTERS = 20_000;
const STACK_FRAME = /^[ \t]+at .*(?::\d+\)?|\)|<anonymous>)(?: \{)?\r?$/;
const SOURCE_PATH =
  /(?<![\w.:/\\])(?:file:\/\/|[A-Za-z]:)?[/\\][^\n'"():]{0,400}?([^\s/\\'"():]{1,100}\.[cm]?[jt]sx?)\b(?::\d+)*/g;

/** The message of any thrown value, without stack frames or the directories of source files. */
export function getPublicMessage(thrown: unknown): string {
  const message = getErrorMessage(thrown);
  if (isRefusal(thrown)) return message.toWellFormed();
  const [beforeRequireStack = ''] = truncateMiddle(message).toWellFormed().split('\nRequire stack:');
  const lines = beforeRequireStack.split('\n').filter((line) => !STACK_FRAME.test(line));
  return lines.join('\n').replace(SOURCE_PATH, '$1');
}

/** Keeps the end, since the output of a failed command has its summary there. */
function truncateMiddle(message: string): string {
  const omittedCount = message.length - MAX_MESSAGE_CHARACTERS;
  if (omittedCount <= 0) return message;
  const half = MAX_MESSAGE_CHARACTERS / 2;
  return `${message.slice(0, half)}\n[${omittedCount} characters omitted]\n${message.slice(-half)}`;
}

/** Writes `error` to stderr with its stack. `source` names the tool, method or operation that failed. */
export function printError(error: unknown, source: string): void {
  try {
    console.error('%s failed:', source, error);
  } catch {
    console.error('%s failed: %s', source, getErrorMessage(error));
  }
}

export function isRpcError(thrown: unknown): thrown is RpcError {
  return testSafely(() => RpcError.is(thrown) && Number.isInteger(thrown.code));
}

export function isRefusal(thrown: unknown): thrown is Refusal {
  return testSafely(() => Refusal.is(thrown));
}

// Even `instanceof` throws for a revoked proxy.
function testSafely(predicate: () => boolean): boolean {
  try {
    return predicate();
  } catch {
    return false;
  }
}
