import type { Token } from './logprobs.ts';

const MAX_PERIOD = 32;
const MIN_CYCLES = 3;
const MIN_TOKENS = 64;
/** Ollama aborts a response after about 31 identical tokens. */
const MAX_IDENTICAL_TOKENS = 28;

/** Whether `tokens` ends in a cycle of at most `MAX_PERIOD` tokens, which indicates a generation loop. */
export function isRepeating(tokens: readonly Token[]): boolean {
  for (let period = 1; period <= MAX_PERIOD; period++) {
    const length = period === 1 ? MAX_IDENTICAL_TOKENS : Math.max(MIN_TOKENS, MIN_CYCLES * period);
    const tail = tokens.slice(-length);
    if (tail.length === length && tail.every(({ token }, index) => token === tail[index % period]?.token))
      return true;
  }
  return false;
}
