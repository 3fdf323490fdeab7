import { escapeControlCharacters } from '@mcpkit/wire/internal';
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { applyStyle, hasColor, type Style } from '../terminal/output.ts';

const MIN_WIDTH = 10;

const applyStdoutStyle = (name: Style, text: string) => applyStyle(process.stdout, name, text);
/** All source text passes through here, so it cannot inject escape sequences. */
const escapeText = (text: string) => escapeControlCharacters(text).replaceAll('\t', '    ');

/** Renders Markdown as lines for stdout. Code blocks are not wrapped to `width`, so that they can be copied. */
export function renderMarkdown(source: string, width: number): string[] {
  try {
    return renderBlocks(Lexer.lex(source), width, ['']);
  } catch {
    // Nested too deeply for the parser.
    return escapeText(source).split(/\r?\n/);
  }
}

function renderBlocks(tokens: Token[], width: number, separator: string[]): string[] {
  return (tokens as MarkedToken[])
    .map((token) => renderBlock(token, Math.max(width, MIN_WIDTH)))
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index === 0 ? lines : [...separator, ...lines]));
}

function renderBlock(token: MarkedToken, width: number): string[] {
  switch (token.type) {
    case 'space':
    case 'checkbox':
      return [];
    case 'heading':
      return wrapLines(
        applyStdoutStyle('bold', `${'#'.repeat(token.depth)} ${renderInline(token.tokens)}`),
        width,
      );
    case 'paragraph':
    case 'text':
      return wrapLines(token.tokens ? renderInline(token.tokens) : escapeText(token.text), width);
    case 'code':
      return token.text.split('\n').map((line) => `  ${applyStdoutStyle('cyan', escapeText(line))}`);
    case 'blockquote':
      return renderBlocks(token.tokens, width - 2, ['']).map(
        (line) => `${applyStdoutStyle('dim', '│')} ${line}`,
      );
    case 'list':
      return token.items.flatMap((item) => renderListItem(item, token.ordered, width));
    case 'table':
      return renderTable(token, width);
    case 'hr':
      return [applyStdoutStyle('dim', '─'.repeat(width))];
    default:
      return wrapLines(escapeText(token.raw.trimEnd()), width);
  }
}

function renderListItem(item: Tokens.ListItem, isOrdered: boolean, width: number): string[] {
  // The number as written: it may be a year or a line number.
  const bullet = (isOrdered && /\d+[.)]/.exec(item.raw)?.[0]) || '•';
  const marker = `${bullet} ${item.task ? `[${item.checked ? 'x' : ' '}] ` : ''}`;
  const [first = '', ...rest] = renderBlocks(item.tokens, width - marker.length, []);
  return [marker + first, ...rest.map((line) => ' '.repeat(marker.length) + line)];
}

function renderTable({ header, rows }: Tokens.Table, width: number): string[] {
  const titles = header.map(({ tokens }) => applyStdoutStyle('bold', renderInline(tokens)));
  const body = rows.map((row) => row.map(({ tokens }) => renderInline(tokens)));
  const widths = titles.map((_, index) =>
    Math.max(...[titles, ...body].map((row) => stringWidth(row[index] ?? ''))),
  );
  const rule = widths.map((columnWidth) => '─'.repeat(columnWidth)).join('  ');
  if (rule.length > width && body.length > 0) {
    const renderRecord = (row: string[]) =>
      row.flatMap((cell, index) => wrapLines(`${titles[index]}: ${cell}`, width));
    return body.flatMap((row) => ['', ...renderRecord(row)]).slice(1);
  }
  const padCell = (cell: string, index: number) =>
    cell + ' '.repeat((widths[index] ?? 0) - stringWidth(cell));
  const renderRow = (row: string[]) => row.map(padCell).join('  ').trimEnd();
  return [renderRow(titles), applyStdoutStyle('dim', rule), ...body.map(renderRow)];
}

function renderInline(tokens: Token[]): string {
  return (tokens as MarkedToken[])
    .map((token, index) => renderSpan(token, tokens[index - 1]?.raw ?? ''))
    .join('');
}

function renderSpan(token: MarkedToken, precedingText: string): string {
  switch (token.type) {
    case 'strong':
    case 'em':
      // `__init__.py` and `2*3*4` are seldom meant as emphasis.
      if (token.raw.startsWith('_') || /\w$/.test(precedingText)) return escapeText(token.raw);
      return applyStdoutStyle(token.type === 'em' ? 'italic' : 'bold', renderInline(token.tokens));
    case 'codespan':
      return hasColor(process.stdout)
        ? applyStdoutStyle('cyan', escapeText(token.text))
        : escapeText(token.raw);
    case 'link':
      if (!token.raw.startsWith('[') || token.text === token.href) return escapeText(token.text);
      return `${renderInline(token.tokens)} ${applyStdoutStyle('dim', `(${escapeText(token.href)})`)}`;
    case 'br':
      return '\n';
    case 'checkbox':
      return '';
    case 'escape':
      return escapeText(token.text);
    default:
      return escapeText(token.raw);
  }
}

function wrapLines(text: string, width: number): string[] {
  return wrapAnsi(text, width, { hard: true }).split('\n');
}
