import { collapseWhitespace } from '../terminal/columns.ts';
import { escapeAndStyle, printNotice } from '../terminal/output.ts';

export interface ListItem {
  name: string;
  /** What follows the name on its line. */
  detail: string;
  description?: string | undefined;
}

/** Prints each item on a line, with the first paragraph of its description below. */
export async function printList(kind: string, items: ListItem[]): Promise<void> {
  if (items.length === 0) printNotice(`The server has no ${kind}.`);
  else await writeWrapped(items.map(formatListItem).join(''));
}

export function formatHeading({ name, detail }: ListItem): string {
  const escapedDetail = escapeAndStyle(process.stdout, undefined, detail.replace(/\s+/g, ' '));
  return escapeAndStyle(process.stdout, 'bold', collapseWhitespace(name)) + escapedDetail;
}

function formatListItem(item: ListItem): string {
  const summary = item.description?.trim().split(/\r?\n\s*\n/, 1)[0];
  return `${formatHeading(item)}\n${summary ? `  ${escapeAndStyle(process.stdout, 'dim', collapseWhitespace(summary))}\n` : ''}`;
}

/** Writes escaped lines to stdout. On a terminal, long lines wrap at spaces and keep their indent. */
export async function writeWrapped(escapedText: string): Promise<void> {
  const { columns } = process.stdout;
  if (!columns) return void process.stdout.write(escapedText);
  const { default: wrapAnsi } = await import('wrap-ansi');
  const wrapLine = (_: string, indent: string, line: string) =>
    wrapAnsi(line, columns - indent.length).replace(/^/gm, indent);
  process.stdout.write(escapedText.replace(/^( {0,8})(.+)$/gm, wrapLine));
}
