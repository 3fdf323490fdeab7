import { readFileSync } from 'node:fs';
import { type JsonObject, parseExactJson } from '@mcpkit/wire';
import { getErrorMessage, isObject } from '@mcpkit/wire/internal';
import { writeFileAtomically } from './user-files.ts';

/** A JSON file format with a top-level `version`. `description` completes "PATH is not ...". */
type FileFormat = { version: number; description: string };

/**
 * What `parse` returns for the JSON file at `path`, or `undefined` if there is no file.
 * Throws if the file has a newer version, or is corrupt, which `parse` signals by returning `undefined`.
 */
export function readVersionedFile<T>(
  path: string,
  { version, description }: FileFormat,
  parse: (stored: JsonObject) => T | undefined,
): T | undefined {
  let stored: unknown;
  try {
    stored = parseExactJson(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new Error(`Cannot read ${path}: ${getErrorMessage(error)}. Repair or delete it.`);
  }
  if (isObject(stored) && Number(stored.version) > version)
    throw new Error(`${path} comes from a newer mcpkit. Upgrade this one.`);
  const content = isObject(stored) && stored.version === version ? parse(stored) : undefined;
  if (content === undefined) throw new Error(`${path} is not ${description}. Repair or delete it.`);
  return content;
}

/** Writes `fields` and the format's version to `path` atomically. */
export function writeVersionedFile(path: string, { version }: FileFormat, fields: JsonObject): Promise<void> {
  return writeFileAtomically(path, `${JSON.stringify({ version, ...fields }, null, 2)}\n`);
}
