/** Matches any of `globs`. Names are not paths, so `*` and `?` match any character, slashes and dots included. */
export function compileNameGlobs(globs: readonly string[]): RegExp {
  const sources = globs.map((glob) =>
    glob.replace(/(\*+)|(\?)|[^*?]+/g, (literal: string, star, questionMark) =>
      star ? '.*' : questionMark ? '.' : RegExp.escape(literal),
    ),
  );
  return new RegExp(`^(?:${sources.join('|') || '(?!)'})$`, 's');
}
