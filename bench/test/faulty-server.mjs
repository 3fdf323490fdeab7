// Serves `add` correctly, except that the response with id 50 has the defect named in its first argument.
import { createInterface } from 'node:readline';

const defect = process.argv[2];

for await (const line of createInterface({ input: process.stdin })) {
  const { id, params } = JSON.parse(line);
  const hasDefect = (name) => id === 50 && defect === name;
  if (hasDefect('exit')) process.exit(3);
  if (hasDefect('nonJsonOutput')) console.log('hello');
  const { a, b } = params.arguments;
  const result = {
    content: [{ type: 'text', text: String(hasDefect('sum') ? a - b : a + b) }],
    isError: hasDefect('isError'),
    resultType: hasDefect('resultType') ? undefined : 'complete',
  };
  console.log(JSON.stringify({ jsonrpc: '2.0', id: hasDefect('id') ? 1 : id, result }));
}
