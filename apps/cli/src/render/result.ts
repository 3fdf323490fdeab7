import type { CallToolResult, ContentBlock } from '@mcpkit/wire';
import { printNotice, writeLines, writeResult } from '../terminal/output.ts';
import type { FilePart } from './save-files.ts';

/** Prints a result's text on stdout. With `alwaysEscape`, control characters are escaped in a pipe too. */
export function printResult(
  { content = [], structuredContent }: CallToolResult,
  { alwaysEscape = false } = {},
): void {
  const texts = content.flatMap((block) => getBlockText(block) ?? []);
  if (texts.length === 0 && structuredContent !== undefined) texts.push(JSON.stringify(structuredContent));
  (alwaysEscape ? writeLines : writeResult)(texts.join('\n'));
}

/** Describes on stderr the binary parts, which are not printed. */
export function reportBinaryParts(blocks: ContentBlock[], hint = '--save PATH keeps it.'): void {
  for (const { bytes, mimeType = 'binary data' } of getBinaryParts(blocks))
    printNotice(`The result has ${bytes.length} bytes of ${mimeType}. ${hint}`, 'dim');
}

export function getBinaryParts(blocks: ContentBlock[]): FilePart[] {
  return blocks.flatMap((block) => {
    const part = block.type === 'resource' ? block.resource : block;
    if ('blob' in part) return { bytes: Buffer.from(part.blob, 'base64'), mimeType: part.mimeType };
    return 'data' in part ? { bytes: Buffer.from(part.data, 'base64'), mimeType: part.mimeType } : [];
  });
}

export function getBlockText(block: ContentBlock): string | undefined {
  if (block.type === 'text') return block.text;
  if (block.type === 'resource_link') return block.uri;
  return block.type === 'resource' && 'text' in block.resource ? block.resource.text : undefined;
}
