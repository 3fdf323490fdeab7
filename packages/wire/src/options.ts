import { distance } from 'fastest-levenshtein';

/** Every key of an options type. The compiler rejects a missing or an extra one. */
export type OptionNames<Options> = Record<keyof Options, true>;

const MAX_SUGGESTED_LENGTH = 200;

/** ` Did you mean X?` for the candidate nearest to a misspelled word; `''` when none is near. */
export function formatSuggestion(word: string, candidates: readonly string[]): string {
  if (word.length > MAX_SUGGESTED_LENGTH) return '';
  const normalize = (text: string) => text.toLowerCase().replace(/^-+/, '');
  const [nearest] = candidates
    .map((name) => ({ name, editDistance: distance(normalize(word), normalize(name)) }))
    .filter(
      ({ name, editDistance }) =>
        editDistance <= Math.max(2, name.length / 3) && editDistance < normalize(name).length,
    )
    .sort((a, b) => a.editDistance - b.editDistance);
  return nearest ? ` Did you mean ${nearest.name}?` : '';
}

/** The message for the first key of `options` that is not in `names`, or `undefined` if every key is known. */
export function describeUnknownOption(options: object | undefined, names: object): string | undefined {
  for (const key of Object.keys(options ?? {})) {
    if (Object.hasOwn(names, key)) continue;
    const knownNames = Object.keys(names);
    const prefixed = knownNames.find((name) => key.length > 2 && name.startsWith(key));
    const hint =
      formatSuggestion(prefixed ?? key, knownNames) || ` Expected one of: ${knownNames.join(', ')}.`;
    return `unknown option ${JSON.stringify(key)}.${hint}`;
  }
  return undefined;
}

/** Throws a `TypeError` that starts with `subject` if `options` has a key that is not in `names`. */
export function assertKnownOptions(subject: string, options: object | undefined, names: object): void {
  const message = describeUnknownOption(options, names);
  if (message) throw new TypeError(`${subject}: ${message}`);
}

/** The entries of `options` whose keys are in `names`, for a function that passes some of its options on. */
export function pickOptions<Options>(options: Partial<Options>, names: OptionNames<Options>): Options {
  return Object.fromEntries(Object.entries(options).filter(([key]) => Object.hasOwn(names, key))) as Options;
}
