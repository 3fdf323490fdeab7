import { serve, tool } from '@mcpkit/server';

await serve('calc', [
  tool('add', 'Add two numbers', { a: 'number', b: 'number' }, ({ a, b }) => a + b),
  tool('reverse_text', 'Reverse a text', { text: 'string' }, ({ text }) => [...text].reverse().join('')),
  tool('always_fails', 'Throw an error, to show that the server keeps running', {}, () => {
    throw new Error('this tool always fails');
  }),
]);
