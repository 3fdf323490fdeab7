// The subset of Standard Schema (https://standardschema.dev) that mcpkit reads, so that users need not install its
// types.

/** One validation error, with its path. */
export interface StandardIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

/** The result of a validation. `value` is set only if there are no `issues`. */
export interface StandardResult {
  readonly value?: unknown;
  readonly issues?: readonly StandardIssue[] | undefined;
}

/** A schema that has its own validator. */
export interface StandardSchema {
  readonly '~standard': {
    readonly version: 1;
    readonly vendor: string;
    readonly types?: { readonly input: unknown; readonly output: unknown } | undefined;
    readonly validate: (value: unknown) => StandardResult | Promise<StandardResult>;
  };
}

type ToJsonSchema = (options: {
  readonly target: string;
  readonly libraryOptions?: Record<string, unknown>;
}) => Record<string, unknown>;

/** A schema that can describe itself as JSON Schema. */
export interface StandardJsonSchema {
  readonly '~standard': {
    readonly jsonSchema: { readonly input: ToJsonSchema; readonly output: ToJsonSchema };
  };
}

/** The `input` and `output` types of a schema. */
export type StandardTypes<Schema extends StandardSchema> = NonNullable<Schema['~standard']['types']>;
