import { expect, test } from 'vitest';
import { getArgumentSurprisals, getPreference, parseTokens } from './logprobs.ts';

const createToken = (token, probabilities = { [token]: 1 }) => ({
  token,
  logprob: Math.log(probabilities[token]),
  top_logprobs: Object.entries(probabilities).map(([alternative, probability]) => ({
    token: alternative,
    logprob: Math.log(probability),
  })),
});
const getOdds = (...tokens) => Math.exp(getPreference(tokens).odds);

test('the preference is known at the first letter of the key, for any tokenization', () => {
  const start = [createToken('{'), createToken('\n  '), createToken('"')];
  expect(getPreference(start)).toBeUndefined();
  const branchToken = createToken('re', { re: 0.3, reply: 0.3, tool: 0.2, name: 0.2 });
  expect(getPreference([...start, branchToken]).calls).toBe(false);
  expect(getOdds(...start, branchToken)).toBeCloseTo(1 / 3);
});

test('an unlisted branch gets the probability of the least likely listed token', () => {
  expect(getOdds(createToken('{"'), createToken('tool', { tool: 0.9, name: 0.01 }))).toBeCloseTo(90);
});

test('the probability of starting with prose counts toward a reply', () => {
  const branchToken = createToken('tool', { tool: 0.8, reply: 0.2 });
  expect(getOdds(createToken('{"', { The: 0.75, '{"': 0.25 }), branchToken)).toBeCloseTo(1 / 4);
  expect(getOdds(createToken('{"', { '```': 0.75, '{"': 0.25 }), branchToken)).toBeCloseTo(4);
});

test('the surprisal of an argument includes the preceding comma', () => {
  const entries = [
    ['{"tool": "b", "arguments":', -1],
    [' {"', -1],
    ['a', 0],
    ['": "', -1],
    ['b', -0.25],
    ['",', -0.5],
    [' "b": ', 0],
    ['7', -9],
    ['}}', -1],
  ];
  const tokens = entries.map(([token, logprob]) => ({ token, logprob }));
  expect(Object.fromEntries(getArgumentSurprisals(tokens, ['a', 'b']))).toEqual({ a: 0.25, b: 3.5 });
});

test('malformed logprobs are ignored', () => {
  expect([parseTokens(null), parseTokens([null, { token: 1, logprob: 0 }, { token: 'a' }])]).toEqual([
    [],
    [],
  ]);
});
