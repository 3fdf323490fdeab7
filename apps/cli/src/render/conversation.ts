import type { Message } from '@mcpkit/agent';
import { escapeControlCharacters } from '@mcpkit/wire/internal';
import { collapseWhitespace } from '../terminal/columns.ts';

const MAX_EXCERPT_LENGTH = 60;

/** `messages` as a Markdown document, with control characters escaped. Images are named but not included. */
export function formatConversation(messages: Message[]): string {
  return escapeControlCharacters(`${messages.flatMap(formatMessage).filter(Boolean).join('\n\n')}\n`);
}

/** The start of a message's first paragraph, on one line. */
export function formatExcerpt(message: Message | undefined): string {
  const text = collapseWhitespace(message?.text.trim().split('\n\n', 1)[0] ?? '');
  return text.length > MAX_EXCERPT_LENGTH ? `${text.slice(0, MAX_EXCERPT_LENGTH - 1).toWellFormed()}…` : text;
}

function formatMessage(message: Message): string[] {
  if (message.role === 'assistant') {
    const calls = message.calls.flatMap(({ name, arguments: args }) => [
      `### Call to ${collapseWhitespace(name)}`,
      formatCodeBlock(JSON.stringify(args, null, 2), 'json'),
    ]);
    return ['## Assistant', message.text, ...calls];
  }
  const images = (message.images ?? []).map(({ mimeType }) => `(An image of type ${mimeType})`);
  if (message.role === 'user') return ['## User', message.text, ...images];
  const heading = `### ${message.isError ? 'Error' : 'Result'} of ${collapseWhitespace(message.name)}`;
  return [heading, formatCodeBlock(message.text), ...images];
}

/** The fence is longer than any run of backticks in `text`. */
function formatCodeBlock(text: string, language = ''): string {
  const fenceLength = text.matchAll(/`+/g).reduce((length, [run]) => Math.max(length, run.length + 1), 3);
  const fence = '`'.repeat(fenceLength);
  return `${fence}${language}\n${text.replace(/\n$/, '')}\n${fence}`;
}
