const MAX_VARIANTS = 64;

/**
 * Returns globs that together match what `glob` matches, and also its segments read literally. Directories such as
 * `[locale]`, `(auth)` and `{{name}}` are common, and callers copy them into globs unescaped.
 */
export function getGlobVariants(glob: string): string[] {
  const segments = glob.split('/').map((segment) => {
    const escapeAll = (special: RegExp) => segment.replace(special, '\\$&');
    // Braces may still be an alternation, as in `(a).{js,ts}`. A backslash means that the caller has escaped the name.
    const literals = segment.includes('\\')
      ? []
      : [escapeAll(/[[\]()]/g), escapeAll(/[[\](){}|]|[!+@](?=\()/g)];
    return [...new Set([segment, ...literals])];
  });
  const combinationCount = segments.reduce((product, variants) => product * variants.length, 1);
  if (combinationCount > MAX_VARIANTS) return [glob, segments.map((variants) => variants.at(-1)).join('/')];
  return segments.reduce((prefixes, variants) =>
    prefixes.flatMap((prefix) => variants.map((variant) => `${prefix}/${variant}`)),
  );
}
