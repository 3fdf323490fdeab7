import { jsonSchema, serve, tool } from '@mcpkit/server';

const createObjectSchema = (properties) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
});
const leafSchema = { type: 'integer', minimum: 0 };
const createDeepSchema = (levels) =>
  levels === 0 ? leafSchema : createObjectSchema({ next: createDeepSchema(levels - 1) });
const createWideSchema = (count) =>
  createObjectSchema(Object.fromEntries(Array.from({ length: count }, (_, i) => [`p${i}`, leafSchema])));

const TOOL_FACTORIES = {
  many: (count) =>
    Array.from({ length: count }, (_, i) =>
      tool(`echo_${i}`, `Echo ${i}`, { text: 'string', [`n${i}`]: 'number?' }, ({ text }) => text),
    ),
  deep: (levels) => [tool('check', 'Take a deep value', jsonSchema(createDeepSchema(levels)), () => 'ok')],
  wide: (count) => [tool('check', 'Take a wide value', jsonSchema(createWideSchema(count)), () => 'ok')],
};

const [kind = 'many', size = 1] = process.argv.slice(2);
await serve('scale', TOOL_FACTORIES[kind](Number(size)));
