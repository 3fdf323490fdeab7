import { expect, test } from 'vitest';
import { partsOf } from './request-parts.ts';

test.each([
  ['Delete a.txt and b.txt', ['Delete a.txt', 'delete b.txt']],
  ['Write "1" to a.txt and "2" to b.txt', ['Write "1" to a.txt', 'write "2" to b.txt']],
  ['Copy a.txt to b.txt, then delete c.txt.', ['Copy a.txt to b.txt', 'delete c.txt.']],
  [
    'Please make a folder x and move y into it. Then list it',
    ['Please make a folder x', 'move y into it', 'list it'],
  ],
])('splits %s', (request, parts) => {
  expect(partsOf(request)).toEqual(parts);
});

test.each([
  'Write "stop and delete it all" to a.txt',
  "Write 'wash, then put away' to a.txt",
  'Replace "a" and "b" in c.txt',
  'Read a.txt and tell me what it says',
  'Delete everything except a.txt and b.txt',
  'Write to a.txt: lock up and delete old.tmp',
  'What happens if I copy a and delete b?',
  'Save this:\nopen the door and remove the key',
])('leaves whole %s', (request) => {
  expect(partsOf(request)).toEqual([request]);
});
