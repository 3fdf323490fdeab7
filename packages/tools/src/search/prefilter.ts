// One token of a pattern: an escape with its argument, a class, a quantifier, or a character.
const TOKEN =
  /\\(?:[pPu]\{[^}]*\}|k<[^>]*>|u[\da-fA-F]{4}|x[\da-fA-F]{2}|c.|\d+|.)|\[(?:\\.|[^\]\\])*\]|\{\d[\d,]*\}|./gs;
const LITERAL = /^(?:[\w !"#%&',\-/:;<=>@`~]|\\[ -/:-@[-^{-~])$/;

/** The longest literal that every match of `pattern` contains; empty if a simple scan finds none. */
export function findRequiredLiteral(pattern: string): string {
  const tokens = pattern.match(TOKEN) ?? [];
  let [longest, run, depth] = ['', '', 0];
  for (const [index, token] of tokens.entries()) {
    if (token === '|' && depth === 0) return '';
    if (token === '(') depth++;
    if (token === ')') depth--;
    const isOptional = /^[*?{]/.test(tokens[index + 1] ?? '');
    run = depth === 0 && LITERAL.test(token) && !isOptional ? run + token.slice(-1) : '';
    if (run.length > longest.length) longest = run;
  }
  return longest;
}

/** The most frequent characters in code and prose, in approximate order. */
const CHARACTERS_BY_FREQUENCY = ' etrsaniolcdupmf_(),.=hgb';

/** Returns a function that tests whether bytes contain the ASCII `text`. */
export function createByteMatcher(text: string, ignoresCase = false): (bytes: Buffer) => boolean {
  if (ignoresCase) {
    const regex = new RegExp(RegExp.escape(text), 'i');
    return (bytes) => regex.test(bytes.toString('latin1'));
  }
  // `includes` skips to each occurrence of the first byte, so starting at the rarest is several times faster.
  const ranks = [...text.slice(0, -1)].map((char) => CHARACTERS_BY_FREQUENCY.indexOf(char) + 1 || Infinity);
  const needle = Buffer.from(text);
  const fromRarest = needle.subarray(ranks.indexOf(ranks.reduce((a, b) => Math.max(a, b))));
  return (bytes) => bytes.includes(fromRarest) && bytes.includes(needle);
}
