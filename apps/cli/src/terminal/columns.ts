/** Formats `rows` as two indented, aligned columns. */
export function formatColumns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, explanation]) => `  ${term.padEnd(width)}  ${explanation}`.trimEnd()).join('\n');
}

export function collapseWhitespace(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
