import { Refusal } from '@mcpkit/schema';
import { createExcerpt } from '../output.ts';
import { normalizeCarriageReturns } from './chunks.ts';
import { compileRegex } from './regex.ts';

export interface EditArgs {
  text?: string;
  pattern?: string;
  replacement: string;
  all?: boolean;
}

/** A range of a text, and its replacement. */
export interface Edit {
  start: number;
  end: number;
  replacement: string;
}

const LINE_ENDING = /\r\n?|\n/g;
const REPLACEMENT_TOKEN = /\$(?:(\$)|&|<(\w+)>|([1-9])(\d?))/g;

/** Returns the edited text, and the edits that produce it from `original`, in order. */
export function applyEdit(original: string, args: EditArgs, displayPath: string) {
  // An LF in the search matches any line ending, unless the search contains an explicit CR.
  const isExact = args.text === undefined ? /\r|\\r/.test(args.pattern ?? '') : args.text.includes('\r');
  const subject = isExact ? original : original.replace(/\r\n?/g, '\n');
  const toOriginalIndex =
    subject.length === original.length ? (index: number) => index : createIndexMapper(original);
  const matches =
    args.text === undefined ? findRegexMatches(subject, args) : findLiteralMatches(subject, args.text, args);

  const parts: string[] = [];
  const edits: Edit[] = [];
  const matchStarts: number[] = [];
  let [count, copiedUpTo, lineEnd, lineEnding] = [0, 0, -1, '\n'];
  for (const match of matches) {
    const start = toOriginalIndex(match.start);
    if (matchStarts.length < 10) matchStarts.push(match.start);
    if (++count > 1 && !args.all) continue;
    // Inserted lines take the line ending of the line that contains the match.
    if (lineEnd < start) [lineEnd, lineEnding] = findLineEnding(original, start);
    const replacement =
      lineEnding === '\n' || isExact ? match.replacement : match.replacement.replace(/\r?\n/g, lineEnding);
    parts.push(original.slice(copiedUpTo, start), replacement);
    copiedUpTo = toOriginalIndex(match.end);
    edits.push({ start, end: copiedUpTo, replacement });
  }
  if (count === 0) {
    const hint = describeNearMatch(subject, args.text);
    throw new Refusal(`no match in ${displayPath}, so nothing was changed${hint}`);
  }
  if (count > 1 && !args.all) {
    const lineNumbers = matchStarts.map((start) => getLineNumber(normalizeCarriageReturns(subject), start));
    const lines = lineNumbers.join(', ') + (count > matchStarts.length ? ', …' : '');
    throw new Refusal(
      `${count} matches in ${displayPath}, on lines ${lines}, so nothing was changed; include surrounding text to select one, or pass all: true`,
    );
  }
  return { edited: parts.join('') + original.slice(copiedUpTo), edits };
}

/** The position and text of the line ending after `index`. An unterminated line takes the previous line's. */
function findLineEnding(text: string, index: number): [number, string] {
  LINE_ENDING.lastIndex = index;
  const next = LINE_ENDING.exec(text);
  if (next) return [next.index, next[0]];
  const previous = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'));
  return [text.length, text.startsWith('\r\n', previous - 1) ? '\r\n' : (text[previous] ?? '\n')];
}

export function getLineNumber(text: string, index: number): number {
  let line = 1;
  for (let lf = text.indexOf('\n'); lf !== -1 && lf < index; lf = text.indexOf('\n', lf + 1)) line++;
  return line;
}

/** Returns a function that maps ascending indexes in the CRLF-normalized text to indexes in `original`. */
function createIndexMapper(original: string): (index: number) => number {
  let [removedCount, next] = [0, original.indexOf('\r\n')];
  return (index) => {
    for (; next !== -1 && next - removedCount < index; removedCount++)
      next = original.indexOf('\r\n', next + 2);
    return index + removedCount;
  };
}

function* findLiteralMatches(subject: string, text: string, { replacement, all }: EditArgs): Generator<Edit> {
  // Overlapping matches are also ambiguous, so they count unless `all` is set.
  const step = all ? text.length : 1;
  for (let start = subject.indexOf(text); start !== -1; start = subject.indexOf(text, start + step)) {
    yield { start, end: start + text.length, replacement };
  }
}

function* findRegexMatches(subject: string, { pattern = '', replacement }: EditArgs): Generator<Edit> {
  for (const match of subject.matchAll(compileRegex(pattern, 'gm'))) {
    const end = match.index + match[0].length;
    yield { start: match.index, end, replacement: expandReplacement(replacement, match) };
  }
}

/** Expands `$1`, `$<name>`, `$&` and `$$` like `String.replace`, which does not report the position of each match. */
function expandReplacement(replacement: string, match: RegExpExecArray): string {
  return replacement.replace(REPLACEMENT_TOKEN, (token, dollar, name, digit, nextDigit) => {
    if (dollar) return '$';
    if (name) return match.groups && name in match.groups ? (match.groups[name] ?? '') : token;
    if (!digit) return match[0];
    if (Number(digit + nextDigit) < match.length) return match[Number(digit + nextDigit)] ?? '';
    return Number(digit) < match.length ? (match[Number(digit)] ?? '') + nextDigit : token;
  });
}

/** Describes a line that differs only in spacing or case. Editing such a match could corrupt other lines. */
function describeNearMatch(subject: string, text: string | undefined): string {
  const tokens = text?.trim().split('\n', 1)[0]?.slice(0, 200).toWellFormed().split(/\s+/) ?? [];
  const loosePattern = tokens.map((token) => RegExp.escape(token)).join(String.raw`[^\S\n]*`);
  const index = loosePattern ? subject.search(new RegExp(loosePattern, 'i')) : -1;
  if (index === -1) return '. Read the file, and copy the text exactly';
  const start = subject.lastIndexOf('\n', index) + 1;
  const [line = ''] = subject.slice(start).split('\n', 1);
  return `. Line ${getLineNumber(subject, index)} is similar: ${JSON.stringify(createExcerpt(line, index - start))}. Spacing and case must match`;
}
