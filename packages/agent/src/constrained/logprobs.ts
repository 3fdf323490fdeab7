import { isObject } from '@mcpkit/wire/internal';

/** A token with its log probability before the grammar was applied, and the likeliest alternatives at its position. */
export type Token = { token: string; logprob: number; top_logprobs?: unknown };

/** Whether the model started a call (`calls`), and its log odds for a call against a reply (`odds`). */
export type Preference = { calls: boolean; odds: number };

/** Caps the surprisal of a token, which is very high when the grammar forced that token. */
const MAX_TOKEN_SURPRISAL = 3;
const MAX_OPENING_TOKENS = 32;
/** "You" is excluded: the few-shot examples use it as the label of every response. */
const PROSE_START = /^\s*(?!You$)\p{L}/u;

/** The valid tokens of a `logprobs` field. Older versions of Ollama omit the field. */
export function parseTokens(logprobs: unknown): Token[] {
  const isToken = (value: unknown): value is Token =>
    isObject(value) && typeof value.token === 'string' && typeof value.logprob === 'number';
  return Array.isArray(logprobs) ? logprobs.filter(isToken) : [];
}

/** The model's preference, or `undefined` until `tokens` reaches the first letter of the key `tool` or `reply`. */
export function getPreference(tokens: readonly Token[]): Preference | undefined {
  let output = '';
  const getBranch = (next: string) => /^\s*\{\s*"([tr])/.exec(output + next)?.[1];
  for (const chosen of tokens.slice(0, MAX_OPENING_TOKENS)) {
    const branch = getBranch(chosen.token);
    if (branch === undefined) {
      output += chosen.token;
      continue;
    }
    // A branch that is missing from `top_logprobs` is at most as likely as the least likely listed token.
    const minProbability = Math.exp(
      Math.min(...[chosen, ...parseTokens(chosen.top_logprobs)].map((alternative) => alternative.logprob)),
    );
    const [toolProbability = 0, replyProbability = 0] = ['t', 'r'].map(
      (letter) => sumProbabilities(chosen, (next) => getBranch(next) === letter) || minProbability,
    );
    // The probability of starting with prose instead of JSON counts toward a reply.
    const callProbability =
      (toolProbability / (toolProbability + replyProbability)) *
      (1 - sumProbabilities(tokens[0], (next) => PROSE_START.test(next)));
    return { calls: branch === 't', odds: Math.log(callProbability / (1 - callProbability)) };
  }
  return undefined;
}

/** The surprisal (negative log probability) of each named argument, including that of the decision to include it. */
export function getArgumentSurprisals(
  tokens: readonly Token[],
  names: readonly string[],
): Map<string, number> {
  const output = tokens.map(({ token }) => token).join('');
  let searchOffset = output.indexOf('"arguments"');
  const starts = names.flatMap((name) => {
    const keyOffset = output.indexOf(`${JSON.stringify(name)}:`, searchOffset + 1);
    if (keyOffset < 0) return [];
    searchOffset = keyOffset;
    // An argument starts at the comma or brace before its key.
    return { name, start: output.slice(0, keyOffset).trimEnd().length - 1 };
  });
  const surprisals = new Map<string, number>();
  let endOffset = 0;
  for (const { token, logprob } of tokens) {
    endOffset += token.length;
    const name = starts.findLast(({ start }) => start < endOffset)?.name;
    // Whitespace and closing punctuation carry no information about a value.
    if (name !== undefined && /[\p{L}\p{N},]/u.test(token))
      surprisals.set(name, (surprisals.get(name) ?? 0) + Math.min(-logprob, MAX_TOKEN_SURPRISAL));
  }
  return surprisals;
}

function sumProbabilities(position: Token | undefined, predicate: (token: string) => boolean): number {
  const alternatives = parseTokens(position?.top_logprobs).filter(({ token }) => predicate(token));
  const total = alternatives.reduce((sum, { logprob }) => sum + Math.exp(logprob), 0);
  return Math.min(1, total);
}
