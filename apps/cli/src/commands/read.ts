import { type ContentBlock, type ResourceContents, UsageError } from '@mcpkit/wire';
import { defineCommand, RESULT_OPTIONS } from '../arguments/options.ts';
import { withConnection } from '../connection/connect.ts';
import { toResourceBlocks } from '../render/resources.ts';
import { getBinaryParts, printResult, reportBinaryParts } from '../render/result.ts';
import { type FilePart, prepareSave } from '../render/save-files.ts';
import { writeJson } from '../terminal/output.ts';
import { withProgress } from '../terminal/spinner.ts';

export default defineCommand({
  options: RESULT_OPTIONS,
  examples: ['read notes://today -s notes.mjs', 'read notes://logo -s notes.mjs --save logo.png'],
  run({ options, operands: [uri = ''] }) {
    const save = prepareSave(options.save);
    return withConnection(options, async (connection, signal) => {
      const result = await withProgress(signal, (callOptions) => connection.readResource(uri, callOptions));
      await save?.(result.contents.map(toFilePart));
      if (options.json) writeJson(result);
      else if (!save) printContents(toResourceBlocks(result.contents));
    });
  },
});

function toFilePart(part: ResourceContents): FilePart {
  if ('text' in part) return { bytes: Buffer.from(part.text), mimeType: part.mimeType ?? 'text/plain' };
  return { bytes: Buffer.from(part.blob, 'base64'), mimeType: part.mimeType };
}

function printContents(content: ContentBlock[]): void {
  const [binary] = getBinaryParts(content);
  if (!binary || process.stdout.isTTY) {
    printResult({ content });
    reportBinaryParts(content);
  } else if (content.length === 1) process.stdout.write(binary.bytes);
  else
    throw new UsageError(
      `The resource has ${content.length} parts, which would be concatenated. Use --save DIRECTORY/ or --json.`,
    );
}
