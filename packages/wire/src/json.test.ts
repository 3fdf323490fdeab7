import { expect, test } from 'vitest';
import { exceedsDepth } from './index.ts';

test.each([
  ['[[[1]]]', false],
  ['[[[[]]]]', true],
  ['{"a":{"b":[{}]}}', true],
  ['[[],[],[],[],[]]', false],
  ['["[[[[[["]', false],
  [String.raw`["\"[[[[[["]`, false],
  [String.raw`["\\",[[[]]]]`, true],
  ['["never closed [[[[', false],
])('%s nests deeper than 3: %s', (text, expected) => {
  expect(exceedsDepth(text, 3)).toBe(expected);
});
