/**
 * Makes `text` safe to write to a terminal: control characters other than tab and newline become `\uXXXX`. JSON stays
 * valid, and keeps its value.
 */
export function escapeControlCharacters(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(
      /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/gu,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
}
