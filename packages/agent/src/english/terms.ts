import type { Tool } from '@mcpkit/wire';
import { stemmer } from 'stemmer';
import { eng } from 'stopword';
import { ACTION_WORDS, IDIOMS, SYNONYMS } from './synonyms.ts';

const STANDS_FOR = new Map(
  SYNONYMS.flatMap((row) => row.map((word) => [stemmer(word), stemmer(row[0] ?? word)])),
);
const FILLER = new Set([...eng, 'does', 'when', 'why', 'please', 'tell', 'give', 'called', 'its', 'will']);
const COURTESY = /^\W*(?:(?:please|now|also|first|(?:can|could|would|will) you)\W+)*/i;
const ADDRESS = /\bhttps?:\/\/\S+/g;
export const FILE_NAME = /(?<![\w./@-])(?:[\w.-]{1,64}\/){0,16}[\w*.-]{0,64}\.[a-z][a-z\d]{1,7}\b/g;

/** Text in quotation marks. An apostrophe inside a word opens nothing. */
export const QUOTED = /(?<!\w)(?:"[^"]{0,2000}"|'[^']{0,2000}'|“[^”]{0,2000}”|`[^`]{0,2000}`)(?!\w)/g;

/** The words of a text or an identifier, in lower case. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The stems of the words that tell what a text is about, with one stem for all synonyms. */
export function termsOf(text: string): string[] {
  return wordsOf(text).flatMap((word) => {
    const stem = stemmer(word);
    return STANDS_FOR.get(stem) ?? (/^\p{L}$/u.test(word) || FILLER.has(word) ? [] : stem);
  });
}

/** The verb with which a request starts, if it is an order. */
export function actionOf(request: string): string | undefined {
  const verb = /^[a-z]+\b(?![./]\w)/i.exec(request.replace(COURTESY, ''))?.[0].toLowerCase();
  return verb && ACTION_WORDS.has(verb) ? verb : undefined;
}

/** The terms that tell which tool a request needs. An address, a file name or a quotation counts as its kind. */
export function topicsOf(request: string): string[] {
  const general = request
    .replace(ADDRESS, ' url ')
    .replace(FILE_NAME, (name) => (/^\*?\.\w+$/.test(name) ? ' extension ' : ' file '))
    .replace(QUOTED, (quoted) => (/\S\s+\S/.test(quoted) ? ' text ' : quoted));
  const plain = IDIOMS.reduce((text, [idiom, word]) => text.replace(idiom, word), general);
  return [...new Set(termsOf(plain))];
}

/** What it takes to look at the thing that a request is about: to read a file, or to list a folder. */
export function lookingOf(request: string): 'read' | 'list' | undefined {
  const names = request.replace(ADDRESS, '').match(FILE_NAME) ?? [];
  if (names.some((name) => /^\w/.test(name))) return 'read';
  return /\b(?:files|folder|directory)\b/i.test(request) ? 'list' : undefined;
}

/** What a tool says of itself. */
export function aboutTool({ title = '', description = '' }: Tool): string {
  return `${title} ${description}`;
}
