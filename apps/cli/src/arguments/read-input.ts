import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { readBoundedBody } from '@mcpkit/platform/body';
import { exceedsDepth, MAX_JSON_DEPTH, MAX_MESSAGE_BYTES, parseExactJson, UsageError } from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';

export function readFileText(path: string): Promise<string> {
  return readStreamText(createReadStream(path), `"${path}"`);
}

/** Reads `stream` to its end as text. Invalid text is rejected, since decoding it would lose bytes. */
export async function readStreamText(stream: Readable, source: string): Promise<string> {
  try {
    const bytes = await readBoundedBody(stream, MAX_MESSAGE_BYTES);
    if (!bytes) throw new Error(`it exceeds the message limit of ${MAX_MESSAGE_BYTES / 2 ** 20} MiB`);
    return (await import('@mcpkit/platform/text-file')).decodeFile(bytes);
  } catch (error) {
    throw new UsageError(`Cannot read ${source}: ${getErrorMessage(error)}.`);
  }
}

/** Parses JSON from the user. `source` names it in the `UsageError`. */
export function parseJson(text: string, source: string): unknown {
  if (exceedsDepth(text, MAX_JSON_DEPTH)) {
    throw new UsageError(`${source} nests deeper than ${MAX_JSON_DEPTH} levels.`);
  }
  try {
    return parseExactJson(text);
  } catch (error) {
    throw new UsageError(`${source} is not valid JSON: ${getErrorMessage(error)}. Put it in single quotes.`);
  }
}
