const MAX_EXCERPT_LENGTH = 500;

/** The first `length` code units of `text`, or one fewer to avoid splitting a surrogate pair. */
export function sliceStart(text: string, length: number): string {
  const slice = text.slice(0, Math.max(0, length));
  return /[\ud800-\udbff]/.test(slice.slice(-1)) ? slice.slice(0, -1) : slice;
}

/** The last `length` code units of `text`, or one fewer to avoid splitting a surrogate pair. */
export function sliceEnd(text: string, length: number): string {
  const slice = text.slice(Math.max(0, text.length - Math.max(0, length)));
  return /[\udc00-\udfff]/.test(slice.slice(0, 1)) ? slice.slice(1) : slice;
}

/** Appends each note to `body` on its own line, in brackets. */
export function appendNotes(body: string, notes: readonly string[]): string {
  const lines = notes.map((note) => `[${note}]`);
  return (body === '' ? lines : [body, ...lines]).join('\n');
}

/**
 * Joins `lines` and `notes` within `maxOutput` characters. If lines are dropped, adds the note that
 * `describeTruncation` returns for the number of remaining lines.
 */
export function truncateLines(
  lines: readonly string[],
  maxOutput: number,
  describeTruncation: (lineCount: number) => string,
  notes: readonly string[] = [],
): string {
  const untruncated = appendNotes(lines.join('\n'), notes);
  if (untruncated.length <= maxOutput) return untruncated;
  const getNotesLength = (lineCount: number) =>
    appendNotes('', [describeTruncation(lineCount), ...notes]).length;
  let remainingLength = maxOutput - Math.max(getNotesLength(0), getNotesLength(lines.length + 1));
  let lineCount = 0;
  for (const line of lines) {
    remainingLength -= line.length + 1;
    if (remainingLength < 0) break;
    lineCount++;
  }
  const body =
    lineCount > 0
      ? lines.slice(0, lineCount).join('\n')
      : sliceStart(lines[0] ?? '', remainingLength + (lines[0] ?? '').length);
  return sliceStart(appendNotes(body, [describeTruncation(lineCount), ...notes]), maxOutput);
}

/** Quotes `name` as JSON if it contains a control character or a byte that is not UTF-8. */
export function quoteUnprintable(name: string): string {
  return /[\p{Cc}\p{Cs}]/u.test(name) ? JSON.stringify(name) : name;
}

/** Truncates a long line to the part around `column`. */
export function createExcerpt(line: string, column: number, isFragment = false): string {
  if (line.length <= MAX_EXCERPT_LENGTH) return line;
  const from = Math.max(0, Math.min(column - MAX_EXCERPT_LENGTH / 5, line.length - MAX_EXCERPT_LENGTH));
  const excerpt = sliceStart(sliceEnd(line, line.length - from), MAX_EXCERPT_LENGTH);
  return `${from > 0 ? '…' : ''}${excerpt}… [line of ${isFragment ? 'over ' : ''}${line.length} characters]`;
}
