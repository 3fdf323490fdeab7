import { expect, test } from 'vitest';
import { sampleInterleaved } from './sampling.ts';

test('rotates the order, discards the warm-up samples and returns medians', async () => {
  let order = '';
  const createSubject = (name, samples) => ({
    name,
    role: 'peer',
    takeSample: async () => {
      order += name;
      return samples.shift();
    },
  });
  const figures = await sampleInterleaved(
    [createSubject('a', [900, 10, 2, 3]), createSubject('b', [900, 7, 100, 5])],
    {
      warmUp: 1,
      rounds: 3,
    },
  );
  expect(order).toBe('abbaabba');
  expect(figures.map(({ value }) => value)).toEqual([3, 7]);
});
