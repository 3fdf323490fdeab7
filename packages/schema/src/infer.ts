import type { StandardSchema, StandardTypes } from './standard-schema.ts';

/** A tool receives its arguments with defaults applied; a caller may omit those arguments. */
type Side = 'tool' | 'caller';

type Flatten<T> = { -readonly [K in keyof T]: T[K] } & {};

type TypeByName = {
  string: string;
  number: number;
  integer: number;
  boolean: boolean;
  null: null;
  array: unknown[];
  object: Record<string, unknown>;
};

type DefaultedKeys<Properties, S extends Side> = S extends 'tool'
  ? { [K in keyof Properties]: Properties[K] extends { default: unknown } ? K : never }[keyof Properties]
  : never;

type ObjectShape<Properties, RequiredKeys, S extends Side> = Flatten<
  { [K in keyof Properties as K extends RequiredKeys ? K : never]: InferValue<Properties[K], S> } & {
    [K in keyof Properties as K extends RequiredKeys ? never : K]?: InferValue<Properties[K], S>;
  }
>;

type SchemaRequiredKeys<Schema> = Schema extends { required: readonly (infer Key)[] } ? Key : never;

type InferType<Type, Schema, S extends Side> = [Type, Schema] extends ['array', { items: infer Items }]
  ? InferValue<Items, S>[]
  : [Type, Schema] extends ['object', { properties: infer Properties }]
    ? ObjectShape<Properties, SchemaRequiredKeys<Schema> | DefaultedKeys<Properties, S>, S>
    : Type extends keyof TypeByName
      ? TypeByName[Type]
      : unknown;

type InferTypeUnion<Type, Schema, S extends Side> = Type extends unknown ? InferType<Type, Schema, S> : never;

type InferValue<Schema, S extends Side> = Schema extends `${infer Type}?`
  ? InferType<Type, unknown, S>
  : Schema extends string
    ? InferType<Schema, unknown, S>
    : Schema extends { const: infer Value } | { enum: readonly (infer Value)[] }
      ? Value
      : Schema extends { anyOf: readonly (infer Branch)[] } | { oneOf: readonly (infer Branch)[] }
        ? InferValue<Branch, S>
        : Schema extends { type: infer Type }
          ? InferTypeUnion<Type extends readonly (infer Member)[] ? Member : Type, Schema, S>
          : unknown;

type MapRequiredKeys<Map> = {
  [K in keyof Map]: Map[K] extends `${string}?` | { optional: true } | { default: unknown } ? never : K;
}[keyof Map];

type Infer<P, S extends Side> = P extends StandardSchema
  ? S extends 'tool'
    ? StandardTypes<P>['output']
    : StandardTypes<P>['input']
  : P extends { '~jsonSchema': infer Schema }
    ? InferType<'object', Schema, S>
    : ObjectShape<P, MapRequiredKeys<P> | DefaultedKeys<P, S>, S>;

/** The arguments that a tool with these parameters receives. */
export type ArgsOf<P> = Infer<P, 'tool'>;
/** The arguments that a caller sends to a tool with these parameters. */
export type InputOf<P> = Infer<P, 'caller'>;
