import { exceedsDepth, MAX_JSON_DEPTH } from '@mcpkit/wire';
import {
  findNodeAtLocation,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser';
import { ConfigError } from './types.ts';

export interface ConfigDocument {
  value: unknown;
  /** The line of the value at a path of keys, or of its nearest ancestor. */
  getLineNumber(keys: string[]): number;
}

export function parseDocument(path: string, text: string): ConfigDocument | Promise<ConfigDocument> {
  return path.endsWith('.toml') ? parseToml(path, text) : parseJson(path, text);
}

function getPosition(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** Parses JSON with comments; `undefined` for an empty file. Throws a `ConfigError` with the position of a syntax error. */
export function parseJsonc(path: string, text: string): Node | undefined {
  if (exceedsDepth(text, MAX_JSON_DEPTH))
    throw new ConfigError(`${path}: it nests deeper than ${MAX_JSON_DEPTH} levels`);
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error) {
    const { line, column } = getPosition(text, error.offset);
    const cause = printParseErrorCode(error.error)
      .replace(/(?<=.)[A-Z]/g, ' $&')
      .toLowerCase();
    const hint = cause.includes('escape') ? '; write each \\ in a path as \\\\' : '';
    throw new ConfigError(`${path}:${line}:${column}: this is not valid JSON: ${cause}${hint}`);
  }
  return tree;
}

function parseJson(path: string, text: string): ConfigDocument {
  const tree = parseJsonc(path, text);
  function getLineNumber(keys: string[]): number {
    const node: Node | undefined = tree && findNodeAtLocation(tree, keys);
    if (node) return getPosition(text, (node.parent ?? node).offset).line;
    return keys.length > 0 ? getLineNumber(keys.slice(0, -1)) : 1;
  }
  return { value: tree ? getNodeValue(tree) : {}, getLineNumber };
}

async function parseToml(path: string, text: string): Promise<ConfigDocument> {
  const { parse, TomlError } = await import('smol-toml');
  // The parser records no positions, so a server is located by its table header.
  const headings = text.split('\n').map((line) => line.replace(/["'\s]/g, ''));
  const getLineNumber = (keys: string[]) =>
    headings.findIndex((line) => line.startsWith(`[${keys.slice(0, 2).join('.')}]`)) + 1 || 1;
  try {
    return { value: parse(text), getLineNumber };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // Only its first line: the rest quotes the file, which may contain secrets.
    throw new ConfigError(`${path}:${error.line}:${error.column}: ${error.message.split('\n')[0]}`);
  }
}
