import { Refusal } from '@mcpkit/schema';
import {
  type Chunk,
  type ChunkOptions,
  countLineEndings,
  decodeChunk,
  endsWithLineEnding,
  hasInvalidBytes,
} from '../text/chunks.ts';
import { compileRegex } from '../text/regex.ts';
import { createByteMatcher, findRequiredLiteral } from './prefilter.ts';

export interface SearchArgs {
  pattern: string;
  literal?: boolean;
  ignore_case?: boolean;
  context?: number;
}

/**
 * Receives each matching line, and each context line with a `column` of -1. Returns whether to continue. With
 * `isFragment`, `line` is only the fragment of an overlong line that contains its first match.
 */
export type LineHandler = (lineNumber: number, line: string, column: number, isFragment?: boolean) => boolean;

/** The progress of the search of one file. Numbers are line numbers. */
interface SearchState {
  firstLine: number;
  lastMatchLine: number;
  /** The most recent line that was read in fragments. */
  splitLine: number;
  /** The most recent unreported lines, which are the context of the next match. */
  contextLines: string[];
}

/** A regular expression is matched against a line as one string. */
const MAX_SEARCHED_LINE_BYTES = 128 * 1024 * 1024;
/** A shorter literal is always inside one fragment of an overlong line, since fragments overlap by this much. */
const OVERLAP_BYTES = 64 * 1024;

export class LineTooLongError extends Refusal {
  constructor() {
    super(
      `a line is over the limit of ${MAX_SEARCHED_LINE_BYTES / 2 ** 20} MiB for a regular expression or context; search for literal text with no context`,
    );
  }
}

/** Finds the lines of a file that match a pattern. */
export class LineSearch {
  /** The `readChunks` options that this search requires. */
  readonly chunkOptions: ChunkOptions;
  readonly #regex: RegExp;
  /** Finds candidate lines in a whole chunk, which is much faster than testing each line. */
  readonly #prefilterRegex: RegExp | undefined;
  /** Rejects a chunk by its bytes, without decoding it. */
  readonly #mayMatch: (bytes: Buffer) => boolean = () => true;
  readonly #contextLineCount: number;

  constructor({ pattern, literal, ignore_case, context = 0 }: SearchArgs) {
    if (pattern === '' || pattern.includes('\n')) {
      throw new Refusal('pattern must be one line and not empty, since lines are searched one at a time');
    }
    const source = literal ? RegExp.escape(pattern) : pattern;
    const flags = ignore_case ? 'i' : '';
    this.#regex = compileRegex(source, flags);
    this.#contextLineCount = context;
    const requiredLiteral = literal ? pattern : findRequiredLiteral(source);
    // A UTF-16 code unit takes up to three bytes.
    const isShortLiteral = requiredLiteral === pattern && pattern.length * 3 < OVERLAP_BYTES;
    this.chunkOptions =
      isShortLiteral && context === 0
        ? { overlapBytes: OVERLAP_BYTES }
        : { maxLineBytes: MAX_SEARCHED_LINE_BYTES };
    const hasAsciiLiteral = /^[ -~]{3,}$/.test(requiredLiteral);
    if (hasAsciiLiteral && context === 0) this.#mayMatch = createByteMatcher(requiredLiteral, ignore_case);
    // A pattern that can match a line ending, or has a lookaround, would be slow or incorrect on a whole chunk.
    if (hasAsciiLiteral) this.#prefilterRegex = new RegExp(RegExp.escape(requiredLiteral), `g${flags}`);
    else if (!/\(\?<?[=!]|\[\^|\\[DW]|\[[^\]]*\\[sSn]/.test(source))
      this.#prefilterRegex = compileRegex(source, `gm${flags}`);
  }

  /**
   * Returns `false` if `onLine` stopped the search. Calls `onInvalidBytes` for each searched chunk with invalid bytes.
   * Throws a `LineTooLongError` if a line is read in fragments that do not overlap, since a match could span two.
   */
  search(chunks: Iterable<Chunk>, onLine: LineHandler, onInvalidBytes: () => void): boolean {
    const state: SearchState = { firstLine: 1, lastMatchLine: -Infinity, splitLine: 0, contextLines: [] };
    for (const chunk of chunks) {
      if (!chunk.isLast && !endsWithLineEnding(chunk.bytes)) {
        if (!this.chunkOptions.overlapBytes) throw new LineTooLongError();
        state.splitLine = state.firstLine;
      }
      if (this.#mayMatch(chunk.bytes)) {
        if (hasInvalidBytes(chunk)) onInvalidBytes();
        if (!this.#searchText(decodeChunk(chunk), state, onLine)) return false;
      }
      if (chunk.isLast) break;
      state.firstLine += countLineEndings(chunk.bytes);
    }
    return true;
  }

  #searchText(text: string, state: SearchState, onLine: LineHandler) {
    let [start, lineNumber] = [0, state.firstLine];
    while (start < text.length) {
      if (this.#prefilterRegex && lineNumber > state.lastMatchLine + this.#contextLineCount) {
        this.#prefilterRegex.lastIndex = start;
        const matchIndex = this.#prefilterRegex.exec(text)?.index;
        if (matchIndex === undefined && this.#contextLineCount === 0) break;
        const target = findContextStart(text, matchIndex ?? text.length, this.#contextLineCount, start);
        for (; start < target; lineNumber++) start = text.indexOf('\n', start) + 1;
        if (start >= text.length) break;
      }
      const newline = text.indexOf('\n', start);
      const end = newline === -1 ? text.length : newline;
      const line = text.slice(start, text[end - 1] === '\r' ? end - 1 : end);
      if (!this.#testLine(line, lineNumber, state, onLine)) return false;
      [start, lineNumber] = [end + 1, lineNumber + 1];
    }
    return true;
  }

  #testLine(line: string, lineNumber: number, state: SearchState, onLine: LineHandler) {
    if (lineNumber === state.lastMatchLine) return true;
    const column = line.search(this.#regex);
    if (column === -1 && lineNumber > state.lastMatchLine + this.#contextLineCount) {
      if (this.#contextLineCount > 0 && state.contextLines.push(line) > this.#contextLineCount)
        state.contextLines.shift();
      return true;
    }
    const contextLines = state.contextLines.splice(0);
    if (column !== -1) state.lastMatchLine = lineNumber;
    for (const [index, contextLine] of contextLines.entries()) {
      if (!onLine(lineNumber - contextLines.length + index, contextLine, -1)) return false;
    }
    return onLine(lineNumber, line, column, lineNumber === state.splitLine);
  }
}

/** The start of the line `lineCount` lines above the one that contains `index`, but at least `minIndex`. */
function findContextStart(text: string, index: number, lineCount: number, minIndex: number): number {
  let start = index + 1;
  for (let step = 0; step <= lineCount && start > minIndex; step++)
    start = start < 2 ? 0 : text.lastIndexOf('\n', start - 2) + 1;
  return Math.max(start, minIndex);
}
