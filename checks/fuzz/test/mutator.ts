/** Fixed, so that a failure is reproducible. Set `FUZZ_SEED` to explore other inputs. */
const SEED = Number(process.env.FUZZ_SEED ?? 1);

const EDGE_CASE_VALUES = [
  ...['null', 'true', '0', '-1', '1.5', '1e308', '""', '" "', '[]', '{}', '[null]', '[[]]', '"5"'],
  ...['"__proto__"', '"constructor"', '"\\ud800"', '"\\u0000"', '"é😀"', '"%"', '"2025-03-26"'],
  ...['{"toString":1,"valueOf":1}', '{"__proto__":{"polluted":1}}', '{"length":1e9}'],
];
const EDGE_CASE_KEYS = [
  '__proto__',
  'constructor',
  'toString',
  'id',
  'result',
  'error',
  '_meta',
  'cursor',
  '',
];
const EDGE_CASE_TOKENS = [
  ...'"\\{}[],:=@.$%-; \t\r\0é\ufeff',
  '1e999',
  '__proto__',
  '\\u',
  '${',
  '['.repeat(300),
];

/** Creates a seeded random generator, with functions that apply small mutations to values, text and bytes. */
export function createMutator() {
  let state = SEED;
  /** Returns an integer in `[0, limit)`, from a linear congruential generator. */
  function nextInt(limit: number): number {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  }
  const pickItem = <T>(choices: readonly T[]) => choices[nextInt(choices.length)] as T;
  const pickEdgeCaseValue = () => JSON.parse(pickItem(EDGE_CASE_VALUES));

  function mutateText(text: string): string {
    const index = nextInt(text.length + 1);
    const inserted = pickItem([
      '',
      pickItem(EDGE_CASE_TOKENS),
      pickItem(EDGE_CASE_TOKENS),
      text.slice(nextInt(index), index),
    ]);
    return text.slice(0, index) + inserted + text.slice(index + pickItem([0, 0, 1, 4, text.length]));
  }

  /** Returns a copy of `value` in which one member, at any depth, is replaced, removed or added. */
  function mutateValue(value) {
    if (typeof value === 'string' && nextInt(2)) return mutateText(value);
    if (typeof value !== 'object' || value === null || nextInt(16) === 0)
      return nextInt(8) ? pickEdgeCaseValue() : [value];
    const entries = Object.entries(value);
    const objectEntries = entries.filter(([, member]) => typeof member === 'object');
    const entry = pickItem(objectEntries.length > 0 && nextInt(2) ? objectEntries : entries);
    const action = nextInt(8);
    if (!entry || action === 0) entries.push([pickItem(EDGE_CASE_KEYS), pickEdgeCaseValue()]);
    else if (action === 1) entries.splice(entries.indexOf(entry), 1);
    else entry[1] = mutateValue(entry[1]);
    return Array.isArray(value) ? entries.map(([, member]) => member) : Object.fromEntries(entries);
  }

  /** Mutates `value` and serializes it on one line. Most results are valid JSON, so that they pass the parser. */
  function mutateJson(value): Buffer {
    const json = JSON.stringify(nextInt(3) ? mutateValue(value) : mutateValue(mutateValue(value)));
    const bytes = Buffer.from(nextInt(6) ? json : mutateText(json));
    if (nextInt(20) === 0) bytes[nextInt(bytes.length)] = 0x80 + nextInt(0x80);
    return bytes;
  }

  /** Splits `bytes` at random offsets. */
  function splitIntoChunks(bytes: Buffer): Buffer[] {
    const chunks: Buffer[] = [];
    for (let offset = 0; offset < bytes.length; offset += chunks.at(-1).length)
      chunks.push(bytes.subarray(offset, offset + 1 + nextInt(pickItem([3, 40, 2000]))));
    return chunks;
  }

  return { nextInt, pickItem, mutateText, mutateValue, mutateJson, splitIntoChunks };
}
