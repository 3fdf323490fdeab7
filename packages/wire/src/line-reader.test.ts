import { expect, test } from 'vitest';
import { LineReader } from './index.ts';

function readLines(text, chunkSize, maxBytes) {
  const lines = [];
  const reader = new LineReader({
    maxBytes,
    onLine: (line) => lines.push(line),
    onOversize: (...ends) => lines.push(ends),
  });
  const bytes = Buffer.from(text);
  for (let offset = 0; offset < bytes.length; offset += chunkSize)
    reader.push(bytes.subarray(offset, offset + chunkSize));
  reader.flush();
  return lines;
}
const CHUNK_SIZES = [1, 2, 7, 600, 100_000];

test.each(CHUNK_SIZES)(
  'in chunks of %i, a BOM, CRLF, blank lines and split characters are handled',
  (size) => {
    expect(readLines('\uFEFFone\r\n\n \né😀\nlast', size)).toEqual(['one', 'é😀', 'last']);
  },
);

test.each(CHUNK_SIZES)(
  'in chunks of %i, an oversized line is reported by its head and tail, and the next is read',
  (size) => {
    const oversizedLine = `head${'x'.repeat(3000)}tail`;
    const maximalLine = 'y'.repeat(1000);
    expect(readLines(`${oversizedLine}\n${maximalLine}\n`, size, 1000)).toEqual([
      [oversizedLine.slice(0, 512), oversizedLine.slice(-512)],
      maximalLine,
    ]);
  },
);

test.each(CHUNK_SIZES)('in chunks of %i, the limit counts bytes', (size) => {
  expect(readLines('éé\nééa\n', size, 4)).toEqual(['éé', ['ééa', 'ééa']]);
});
