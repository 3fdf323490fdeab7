import { expect, test } from 'vitest';
import { extractRequestId } from './index.ts';

test.each([
  ['{"jsonrpc":"2.0","id":7,"params":{', '}}', 7],
  ['{ "id" : "a-1", "params":{', '}}', 'a-1'],
  ['{"method":"x","params":{', '},"jsonrpc":"2.0","id":0}', 0],
  ['{"params":{', '},"id":-3,"jsonrpc":"2.0"}', -3],
  ['{"params":{"id":1,', ',"id":2}}', undefined],
  ['{"id":1.5,', '}', undefined],
  ['{"id":12345678901234567890,', '}', undefined],
])('%s ... %s has the id %s', (head, tail, id) => {
  expect(extractRequestId(head, tail)).toBe(id);
});
