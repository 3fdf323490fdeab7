const MAX_UNREADABLE_PATHS = 1000;

/** The entries that a tree walk did not examine. */
export interface SkippedEntries {
  ignoredCount: number;
  /** Includes hard links to denied files. */
  deniedCount: number;
  unreadablePaths: string[];
}

/** The output of a search, which stops once it exceeds `maxOutput`. */
export interface OutputLines {
  lines: [sortKey: string, text: string][];
  outputLength: number;
}

export function createSkippedEntries(): SkippedEntries {
  return { ignoredCount: 0, deniedCount: 0, unreadablePaths: [] };
}

export function recordUnreadable({ unreadablePaths }: SkippedEntries, displayPath: string): void {
  if (unreadablePaths.length < MAX_UNREADABLE_PATHS) unreadablePaths.push(displayPath);
}

/** Returns whether another line may fit in `maxOutput`. */
export function addOutputLine(
  output: OutputLines,
  sortKey: string,
  text: string,
  maxOutput: number,
): boolean {
  output.lines.push([sortKey, text]);
  output.outputLength += text.length + 1;
  return output.outputLength <= maxOutput + 1;
}
