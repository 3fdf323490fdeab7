import { type CallToolResult, type ContentBlock, ERROR_PREFIX } from '@mcpkit/wire';
import { assertKnownOptions, type OptionNames } from '@mcpkit/wire/internal';

type Result = { content?: readonly ContentBlock[] } & Pick<CallToolResult, 'isError'>;

/** How to decide whether a tool result is a failure. */
export interface ErrorRule {
  /** Also counts text that starts with `ERROR: ` as a failure, for servers that set no `isError`. */
  prefix?: boolean;
}

const RULE_OPTIONS: OptionNames<ErrorRule> = { prefix: true };

/** The text blocks, joined by newlines; `''` when there are none. */
export function text(result: Result): string {
  return texts(result).join('\n');
}

/** The text of each text block, in order. */
export function texts(result: Result): string[] {
  return contentOfType(result, 'text').map((block) => block.text);
}

/** The lines of the text. A final newline adds no empty line. */
export function textLines(result: Result): string[] {
  return texts(result).flatMap((block) => (block === '' ? [] : block.replace(/\r?\n$/, '').split(/\r?\n/)));
}

/** The distinct types of block, sorted. */
export function contentTypes({ content = [] }: Result): ContentBlock['type'][] {
  return [...new Set(content.map((block) => block.type))].sort();
}

/** The content blocks of one type. */
export function contentOfType<Type extends ContentBlock['type']>(
  { content = [] }: Result,
  type: Type,
): Extract<ContentBlock, { type: Type }>[] {
  return content.filter((block): block is Extract<ContentBlock, { type: Type }> => block.type === type);
}

/** The number of blocks of every type. */
export function blockCount({ content = [] }: Result): number {
  return content.length;
}

/** Whether the tool failed, according to the result's `isError` flag. */
export function isError(result: Result, rule: ErrorRule = {}): boolean {
  assertKnownOptions('isError', rule, RULE_OPTIONS);
  return result.isError === true || (rule.prefix === true && text(result).startsWith(ERROR_PREFIX));
}

/** The text of a failure without its `ERROR: ` prefix; `undefined` for a success. */
export function errorMessage(result: Result, rule?: ErrorRule): string | undefined {
  if (!isError(result, rule)) return undefined;
  const message = text(result);
  return message.startsWith(ERROR_PREFIX) ? message.slice(ERROR_PREFIX.length) : message;
}
