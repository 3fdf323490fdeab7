import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { expectTypeOf } from 'vitest';
import type { StandardIssue, StandardJsonSchema, StandardSchema, StandardTypes } from './standard-schema.ts';

type ParsingSchema = StandardSchemaV1<string, number>;

expectTypeOf<ParsingSchema>().toExtend<StandardSchema>();
expectTypeOf<StandardJSONSchemaV1>().toExtend<StandardJsonSchema>();
expectTypeOf<StandardSchemaV1.Issue>().toExtend<StandardIssue>();
expectTypeOf<StandardIssue>().toExtend<StandardSchemaV1.Issue>();
expectTypeOf<StandardTypes<ParsingSchema>['input']>().toEqualTypeOf<
  StandardSchemaV1.InferInput<ParsingSchema>
>();
expectTypeOf<StandardTypes<ParsingSchema>['output']>().toEqualTypeOf<
  StandardSchemaV1.InferOutput<ParsingSchema>
>();

// Neither interface includes the other.
expectTypeOf<ParsingSchema>().not.toExtend<StandardJsonSchema>();
expectTypeOf<StandardJSONSchemaV1>().not.toExtend<StandardSchema>();
