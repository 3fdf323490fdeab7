import type { Tool } from '@mcpkit/wire';
import type { ModelEvent, ModelRequest } from '../src/index.ts';

export const ADD: Tool = {
  name: 'math.add',
  description: 'Add two numbers',
  inputSchema: {
    type: 'object',
    properties: { a: { type: 'number' }, b: { type: 'number' } },
    required: ['a', 'b'],
  },
};

/** Tools with the kinds of schema that real servers reject, ignore their grammar for, or crash on. */
export const PROBLEMATIC_TOOLS: Tool[] = Object.entries({
  group: { type: 'string', pattern: '^(?:a|b)(?!c)$' },
  digits: { type: 'string', pattern: '^\\d+\\w$' },
  unanchored: { type: 'string', pattern: 'a' },
  long: { type: 'string', maxLength: 100_000 },
  many: { type: 'array', maxItems: 100_000 },
  huge: { type: 'integer', minimum: -Number.MAX_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER },
  anything: true,
  described: { description: 'Anything' },
  negated: { not: { type: 'null' } },
  dangling: { $ref: '#/$defs/gone' },
  recursive: { $ref: '#' },
  unknown: { type: 'file' },
  flagged: { type: 'string', required: true },
}).map(([name, value]) => ({ name, inputSchema: { type: 'object', properties: { value } } }) as Tool);

export const createRequest = (overrides: Partial<ModelRequest> = {}): ModelRequest => ({
  system: 'Be good.',
  tools: [ADD],
  messages: [{ role: 'user', text: 'hi' }],
  toolChoice: 'auto',
  signal: new AbortController().signal,
  ...overrides,
});

export const getTexts = (events: ModelEvent[]) =>
  events.flatMap((event) => (event.type === 'text' ? event.text : []));
export const getCalls = (events: ModelEvent[]) => events.filter((event) => event.type === 'tool-call');
