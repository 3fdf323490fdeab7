import { serve, tool } from '@mcpkit/server';

const tools = [tool('add', 'Add two numbers', { a: 'number', b: 'number' }, ({ a, b }) => a + b)];
for (let i = 1; i < Number(process.argv[2]); i++) {
  tools.push(tool(`echo_${i}`, `Echo ${i}`, { text: 'string', [`n${i}`]: 'number' }, ({ text }) => text));
}
await serve('calc', tools);
