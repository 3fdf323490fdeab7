import { expect, test } from 'vitest';
import {
  blockCount,
  contentOfType,
  contentTypes,
  errorMessage,
  isError,
  text,
  textLines,
  texts,
} from './index.ts';

const image = { type: 'image', data: 'AA==', mimeType: 'image/png' };
const createResult = (...strings) => ({ content: strings.map((text) => ({ type: 'text', text })) });
const mixed = { content: [...createResult('a\r\nb', 'c\n').content, image] };

test('reads text', () => {
  expect(text(mixed)).toBe('a\r\nb\nc\n');
  expect(texts(mixed)).toEqual(['a\r\nb', 'c\n']);
  expect(textLines(mixed)).toEqual(['a', 'b', 'c']);
  expect(textLines(createResult('a\n\nb'))).toEqual(['a', '', 'b']);
  expect(textLines(createResult(''))).toEqual([]);
});

test('reads blocks', () => {
  expect(contentTypes(mixed)).toEqual(['image', 'text']);
  expect(contentOfType(mixed, 'image')).toEqual([image]);
  expect(blockCount(mixed)).toBe(3);
});

test.each([{}, createResult()])('reads the empty result %j', (empty) => {
  expect([text(empty), texts(empty), textLines(empty), contentTypes(empty), blockCount(empty)]).toEqual([
    '',
    [],
    [],
    [],
    0,
  ]);
});

test('isError uses the flag, and the text prefix only with { prefix: true }', () => {
  const log = createResult('ERROR: disk full');
  expect([isError(log), errorMessage(log)]).toEqual([false, undefined]);
  expect([isError(log, { prefix: true }), errorMessage(log, { prefix: true })]).toEqual([true, 'disk full']);
  expect(errorMessage({ ...log, isError: true })).toBe('disk full');
  expect(errorMessage({ ...createResult('plain'), isError: true })).toBe('plain');
});
