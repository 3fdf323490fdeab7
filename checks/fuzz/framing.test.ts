import { exceedsDepth, extractRequestId, LineReader } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { expect, test } from 'vitest';
import { createSeedMessages } from './test/messages.ts';
import { createMutator } from './test/mutator.ts';

const SEEDS = createSeedMessages(true);

test('LineReader emits the same lines for any chunk boundaries', () => {
  const { nextInt, splitIntoChunks, mutateJson, pickItem } = createMutator();
  for (let round = 0; round < 500; round++) {
    const lines = Array.from({ length: 6 }, () => mutateJson(pickItem(SEEDS)));
    const maxBytes = pickItem(lines).length - nextInt(2);
    const expected = lines
      .map((line) => (line.length > maxBytes ? null : String(line).trim()))
      .filter((line) => line !== '');
    const actual = [];
    const reader = new LineReader({
      maxBytes: Math.max(maxBytes, 0),
      onLine: (line) => actual.push(line),
      onOversize: () => actual.push(null),
    });
    const input = Buffer.concat(lines.flatMap((line) => [Buffer.from('\n'), line]));
    for (const chunk of splitIntoChunks(input)) reader.push(chunk);
    reader.flush();
    if (maxBytes >= 0) expect(actual).toEqual(expected);
  }
});

const getDepth = (value) =>
  typeof value === 'object' && value !== null ? 1 + Math.max(0, ...Object.values(value).map(getDepth)) : 0;

test('exceedsDepth agrees with the depth of the parsed value', () => {
  const { pickItem, mutateValue } = createMutator();
  for (let round = 0; round < 5000; round++) {
    const message = [mutateValue(mutateValue(mutateValue(pickItem(SEEDS))))];
    const text = JSON.stringify(message);
    const depth = getDepth(message);
    expect([exceedsDepth(text, depth - 1), exceedsDepth(text, depth)], text).toEqual([true, false]);
  }
});

test('extractRequestId returns the top-level id, never a nested one', () => {
  const { nextInt, pickItem, mutateValue } = createMutator();
  let extractedCount = 0;
  for (let round = 0; round < 5000; round++) {
    const { id: _, ...rest } = pickItem(SEEDS);
    const body = { ...rest, params: { id: 'inner', ...rest.params, last: { a: 1, id: 99 } } };
    const id = pickItem([7, 'a', mutateValue('b')]);
    const message = mutateValue(pickItem([{ id, ...body }, { ...body, id }, body]));
    if (!isObject(message)) continue;
    const text = JSON.stringify(message, null, pickItem([0, 1]));
    const length = 1 + nextInt(100);
    const extractedId = extractRequestId(text.slice(0, length), text.slice(-length));
    if (extractedId === undefined) continue;
    expect(extractedId, text).toBe(message.id);
    extractedCount++;
  }
  expect(extractedCount).toBeGreaterThan(1000);
});
