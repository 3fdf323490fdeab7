import { posix } from 'node:path';
import type { JsonSchema } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { FILE_NAME, termsOf, wordsOf } from '../../english/terms.ts';

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMERAL = /\d+(?:,\d{3})*(?:\.\d+)?/g;
/** A number may be restated: 5% as 0.05, or 2 million in full. */
const SCALES = [1, 100, 1e-3, 1e-6, 1e-9];
const COPIED_WORDS = 3;

/** What a conversation holds, to tell the values that a model took from it from those that it made up. */
export class Grounding {
  readonly #said: string;
  readonly #words: Set<string>;
  readonly #numbers: Set<number>;

  constructor(said: string) {
    this.#said = said.toLowerCase();
    const words = wordsOf(said);
    this.#words = new Set([...words, ...termsOf([...new Set(words)].join(' '))]);
    const numerals = [...(said.match(NUMERAL) ?? []), ...(said.match(/\d+/g) ?? [])];
    this.#numbers = new Set([
      ...numerals.map((numeral) => Number(numeral.replaceAll(',', ''))),
      ...NUMBER_WORDS.flatMap((word, value) => (this.#words.has(word) ? value : [])),
    ]);
  }

  /** Whether a term, as `termsOf` gives it, was said. */
  mentions(term: string): boolean {
    return this.#words.has(term);
  }

  /** Whether the conversation gives this value for a parameter. A copy of its description is no value. */
  gives(value: unknown, { description }: JsonSchema): boolean {
    const words = typeof value === 'string' ? wordsOf(value) : [];
    const isCopy =
      words.length >= COPIED_WORDS && wordsOf(String(description)).join(' ').startsWith(words.join(' '));
    return value !== '' && !isCopy && this.#holds(value);
  }

  /** Whether at least half of a value's words and numbers were said. */
  #holds(value: unknown): boolean {
    if (typeof value === 'number')
      return SCALES.some((scale) => this.#numbers.has(Number(Math.abs(value * scale).toPrecision(12))));
    // Half of a file's name is another file.
    if (typeof value === 'string' && /^[\w./-]+$/.test(value) && value.search(FILE_NAME) === 0)
      return this.#said.includes(posix.basename(value).toLowerCase());
    if (typeof value === 'string') return isHalf(wordsOf(value), (word) => this.#holdsWord(word));
    if (Array.isArray(value) || isObject(value))
      return isHalf(Object.values(value), (each) => this.#holds(each));
    return true;
  }

  #holdsWord(word: string): boolean {
    return this.#numbers.has(Number(word)) || [word, ...termsOf(word)].some((each) => this.#words.has(each));
  }
}

function isHalf<T>(items: T[], passes: (item: T) => boolean): boolean {
  return items.filter(passes).length >= items.length / 2;
}
