import { expect, test } from 'vitest';
import { Grounding } from './grounding.ts';
import { weighCall } from './weigh-call.ts';

const toolOf = (name, description, properties, required = Object.keys(properties)) => ({
  name,
  description,
  inputSchema: { type: 'object', properties, required },
});
const [string, number] = ['string', 'number'].map((type) => ({ type }));
const add = toolOf('add', 'Add two numbers', { a: number, b: number });
const write = toolOf('write_file', 'Write text to a file', { path: string, content: string });
const now = toolOf('time_now', 'Give the date and time', {});
const hotels = toolOf('find_hotel', 'Find a hotel', { city: string });

/** `doubted` names the arguments to which the model gave a low chance. */
function weigh(request, tool, args, doubted = Object.keys(args).slice(1)) {
  const written = Object.entries(args).map(([name, value], index) => ({
    token: `${index > 0 ? ', ' : ''}"${name}": ${JSON.stringify(value)}`,
    logprob: doubted.includes(name) ? -1 : 0,
  }));
  const tokens = [{ token: '{"arguments": {', logprob: 0 }, ...written];
  return weighCall(
    { tool, args, leaning: 0, tokens },
    { request, tools: [tool], grounding: new Grounding(request) },
  );
}

test.each([
  ['What is 2 + 40?', add, { a: 2, b: 40 }],
  ['Two plus 1,500?', add, { a: 2, b: 1500 }],
  ['Add 5% and 3 million', add, { a: 0.05, b: 3e6 }],
  ['Wo kann ich in Hamburg schlafen?', hotels, { city: 'Hamburg' }],
  ['What day is it?', now, {}],
  [
    'Write a poem to a.txt',
    write,
    { path: 'a.txt', content: 'Leaves drift over grey stone while rain keeps falling' },
  ],
])('is for the call: %s', (request, tool, args) => {
  expect(weigh(request, tool, args).odds).toBeGreaterThan(0);
});

test.each([
  ['Add some numbers', add, { a: 2, b: 40 }],
  ['Who wrote Emma?', hotels, { city: 'London' }],
  ['Hello!', now, {}],
])('is against the call: %s', (request, tool, args) => {
  expect(weigh(request, tool, args).odds).toBeLessThan(0);
});
