// Usage: writer.mjs ROOT CALLS_JSON. Makes each call, and prints "done" or its error message.
import { all } from '../dist/index.js';

const [root, calls] = process.argv.slice(2);
const tools = all({ root });
for (const [name, { times = 1, ...args }] of JSON.parse(calls)) {
  if (args.content) args.content = args.content.repeat(times);
  const result = tools.find((tool) => tool.name === name).run(args);
  console.log(
    await result.then(
      () => 'done',
      (error) => error.message,
    ),
  );
}
