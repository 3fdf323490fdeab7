import { expect, test } from 'vitest';
import { ProviderHttpError } from './http-error.ts';

const getDelayMs = (retryAfter, retryCount = 0) =>
  new ProviderHttpError(429, '', { 'retry-after': retryAfter }).getRetryDelayMs(retryCount);

test('Retry-After is seconds or a date', () => {
  expect(getDelayMs('2')).toBe(2000);
  expect(getDelayMs(new Date(0).toUTCString())).toBe(0);
  expect(getDelayMs(new Date(Date.now() + 50_000).toUTCString())).toBeGreaterThan(20_000);
});

test('without a valid Retry-After, the delay grows exponentially', () => {
  expect(getDelayMs('soon', 0)).toBeLessThanOrEqual(500);
  expect(getDelayMs('soon', 2)).toBeGreaterThanOrEqual(1500);
});
