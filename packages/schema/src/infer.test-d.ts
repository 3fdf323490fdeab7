import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import * as v from 'valibot';
import { expectTypeOf } from 'vitest';
import { z } from 'zod';
import { checkArgs, type InputOf, jsonSchema, type ToolSpec, tool } from './index.ts';

const mapTool = tool(
  'map',
  'A map',
  {
    text: 'string',
    count: 'integer?',
    mode: { type: 'string', enum: ['a', 'b'], default: 'a' },
    tags: { type: 'array', items: { type: 'string' }, optional: true },
    maybe: { type: ['number', 'null'] },
  },
  (args) =>
    expectTypeOf(args).toEqualTypeOf<{
      text: string;
      count?: number;
      mode: 'a' | 'b';
      tags?: string[];
      maybe: number | null;
    }>(),
);
expectTypeOf(mapTool.name).toEqualTypeOf<'map'>();
expectTypeOf<InputOf<typeof mapTool.parameters>['mode']>().toEqualTypeOf<'a' | 'b' | undefined>();
expectTypeOf(checkArgs(mapTool, {}).text).toEqualTypeOf<string>();

const point = { type: 'object', properties: { x: { type: 'number' } }, required: ['x'] } as const;
const jsonSchemaTool = tool(
  'whole',
  'A whole schema',
  jsonSchema({
    type: 'object',
    properties: { at: point, id: { anyOf: [{ type: 'string' }, { const: 0 }] } },
    required: ['at'],
  }),
  (args) => expectTypeOf(args).toEqualTypeOf<{ at: { x: number }; id?: string | 0 }>(),
);

const zodTool = tool('zod', 'Zod', z.object({ day: z.string().transform((day) => new Date(day)) }), (args) =>
  expectTypeOf(args).toEqualTypeOf<{ day: Date }>(),
);
expectTypeOf<InputOf<typeof zodTool.parameters>>().toEqualTypeOf<{ day: string }>();
tool('ark', 'ArkType', type({ n: 'number' }), (args) => expectTypeOf(args).toEqualTypeOf<{ n: number }>());
tool('valibot', 'Valibot', toStandardJsonSchema(v.object({ n: v.number() })), (args) =>
  expectTypeOf(args).toEqualTypeOf<{ n: number }>(),
);

expectTypeOf([mapTool, jsonSchemaTool, zodTool]).toExtend<ToolSpec[]>();

// @ts-expect-error: no such type
tool('bad', 'Bad', { a: 'float' }, () => {});
// @ts-expect-error: no such argument
tool('bad', 'Bad', { a: 'number' }, ({ b }) => b);
