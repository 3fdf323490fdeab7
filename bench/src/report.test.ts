import { expect, test } from 'vitest';
import { evaluateRow, formatTable } from './report.ts';

const createRow = (candidateValue, target, overrides = {}) => ({
  label: 'Call',
  unit: 'µs',
  figures: [
    { name: 'mcpkit', role: 'candidate', value: candidateValue },
    { name: 'slow', role: 'peer', value: 40 },
    { name: 'fast', role: 'peer', value: 8 },
    { name: 'outdated', role: 'peer', value: null },
    { name: 'bare', role: 'reference', value: 1 },
  ],
  target,
  ...overrides,
});
const halfRatioTarget = { kind: 'ratio', limit: 0.5 };

test('compares with the best peer that has a value, never with a reference', () => {
  expect(evaluateRow(createRow(3, halfRatioTarget))).toEqual({
    against: 'fast',
    ratio: 0.375,
    met: true,
    excess: -0.25,
  });
  expect(evaluateRow(createRow(5, halfRatioTarget))).toEqual({
    against: 'fast',
    ratio: 0.625,
    met: false,
    excess: 0.25,
  });
});

test('a value equal to the limit misses only a strict target', () => {
  expect(evaluateRow(createRow(4, halfRatioTarget)).met).toBe(true);
  expect(evaluateRow(createRow(4, { ...halfRatioTarget, strict: true })).met).toBe(false);
});

test('supports a named baseline, and a limit in the unit of the row', () => {
  expect(evaluateRow(createRow(10, halfRatioTarget, { baseline: 'slow' }))).toMatchObject({
    ratio: 0.25,
    met: true,
  });
  expect(evaluateRow(createRow(3, { kind: 'value', limit: 2 }))).toMatchObject({ met: false, excess: 0.5 });
});

test('throws on a ratio target whose baseline has no value', () => {
  expect(() => evaluateRow(createRow(3, halfRatioTarget, { baseline: 'outdated' }))).toThrow(
    'no baseline value',
  );
});

test('the table shows the margin to the target', () => {
  expect(
    formatTable([createRow(3, halfRatioTarget), createRow(5, halfRatioTarget)])
      .split('\n')
      .slice(2),
  ).toEqual([
    '| Call (µs) | 3 | 40 | 8 | unsupported | 1 | 0.375× fast | ≤ 0.5× | met, 25% margin |',
    '| Call (µs) | 5 | 40 | 8 | unsupported | 1 | 0.625× fast | ≤ 0.5× | **missed by 25%** |',
  ]);
});
