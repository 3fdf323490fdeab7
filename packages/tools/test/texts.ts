/** Seeded integers below a bound. `createSeededRandom` is too slow for megabytes of text. */
export function createFastRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const NON_ASCII = ['é', '£', '€', '日', '😀', '\ufeff', '\ufffd'];
const WINDOWS_1252 = { '€': '\x80', '”': '\x94' };
/** Encodes ASCII unchanged, and every other character as its bytes in `table`. */
const createEncoder = (table) => (text) =>
  Buffer.from(
    text.replace(/[^\0-\x7f]/gu, (char) => table[char]),
    'latin1',
  );
// Several of these have a trail byte in the ASCII range.
const GB18030 = { 你: '\xc4\xe3', 丂: '\x81\x40', é: '\xa8\xa6', '😀': '\x94\x39\xfc\x36' };
const SHIFT_JIS = { 日: '\x93\xfa', 表: '\x95\x5c', ア: '\x83\x41', ｱ: '\xb1' };
const encodeUtf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

/** For each encoding: an encoder that is independent of the library under test, and its edge-case characters. */
export const ENCODINGS = {
  'UTF-8': { specialCharacters: NON_ASCII, encode: (text) => Buffer.from(text) },
  'UTF-8 with a BOM': { specialCharacters: NON_ASCII, encode: (text) => Buffer.from(`\ufeff${text}`) },
  'UTF-16LE': { specialCharacters: [...NON_ASCII, '\u0a0a'], encode: encodeUtf16 },
  'UTF-16BE': { specialCharacters: [...NON_ASCII, '\u0a0a'], encode: (text) => encodeUtf16(text).swap16() },
  GB18030: { encoding: 'gb18030', specialCharacters: Object.keys(GB18030), encode: createEncoder(GB18030) },
  Shift_JIS: {
    encoding: 'sjis',
    specialCharacters: Object.keys(SHIFT_JIS),
    encode: createEncoder(SHIFT_JIS),
  },
  'Windows-1252': {
    encoding: 'latin1',
    specialCharacters: ['é ', 'ñ ', '£', '€', '”', 'ü'],
    encode: (text) =>
      Buffer.from(
        text.replace(/[€”]/g, (char) => WINDOWS_1252[char]),
        'latin1',
      ),
  },
};

/** Random text in which the density of special characters and line endings varies by sample. */
export function generateText(random, specialCharacters, length) {
  const rarity = [1, 3, 40, 900][random(4)];
  const lineLength = [2, 30, 400][random(3)];
  let text = 'a';
  while (text.length < length) {
    if (random(lineLength) === 0) text += ['\r\n', '\n', '\n', '\rx'][random(4)];
    else
      text += random(rarity) === 0 ? specialCharacters[random(specialCharacters.length)] : 'abc d'[random(5)];
  }
  return text;
}
