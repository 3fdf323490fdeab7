import type { JsonSchema } from '@mcpkit/wire';
import type { ValidateFunction } from 'ajv';
import { addFormats, createAjv } from '#load-ajv';
import { compilePattern } from './check-keywords.ts';
import { createFastValidator } from './fast-validator.ts';
import { formatAjvErrors } from './format-problems.ts';

export interface Validator {
  /** True only if `value` is valid without conversion and has no undeclared key. False is inconclusive. */
  accepts(value: unknown): boolean;
  /** The validation errors of `value`; empty if it is valid. */
  findProblems(value: unknown): string[];
}

// Collecting every error of a large value could take more memory than the value.
const MAX_ALL_ERRORS_BYTES = 64 * 1024;

export function createValidator(schema: JsonSchema): Validator {
  let fastValidator: ((value: unknown) => boolean) | undefined;
  let mayRecurse: boolean | undefined;
  let validateFirstError: ValidateFunction | undefined;
  let validateAllErrors: ValidateFunction | undefined;

  function accepts(value: unknown): boolean {
    fastValidator ??= createFastValidator(schema);
    return fastValidator(value);
  }

  function findProblems(value: unknown): string[] {
    if (accepts(value)) return [];
    // `allErrors` can take exponential time on a recursive schema. Other schemas are compiled only once.
    mayRecurse ??= /"\$(?:ref|dynamicRef|recursiveRef)"/.test(JSON.stringify(schema));
    if (validateFirstError || mayRecurse || !isSmall(value)) {
      validateFirstError ??= compileSchema(schema, false);
      if (validateFirstError(value)) return [];
      if (!isSmall(value)) return formatAjvErrors(validateFirstError.errors ?? []);
    }
    validateAllErrors ??= compileSchema(schema, true);
    return validateAllErrors(value) ? [] : formatAjvErrors(validateAllErrors.errors ?? []);
  }

  return { accepts, findProblems };
}

function isSmall(value: unknown): boolean {
  try {
    return JSON.stringify(value).length <= MAX_ALL_ERRORS_BYTES;
  } catch {
    return false;
  }
}

/** Uses one Ajv instance per schema: a shared one would retain every schema, and confuse two with the same `$id`. */
function compileSchema(schema: JsonSchema, allErrors: boolean): ValidateFunction {
  const text = JSON.stringify(schema);
  const isDraft7 = /draft-0[467]/.test(String(schema.$schema)) || text.includes('"items":[');
  const ajv = createAjv(isDraft7 ? 'draft-07' : '2020-12', {
    allErrors,
    verbose: true,
    strict: false,
    strictNumbers: true,
    ownProperties: true,
    meta: false,
    validateSchema: false,
    logger: false,
    code: {
      // Optimizing the generated code doubles the compile time, and V8 optimizes it anyway.
      optimize: false,
      regExp: Object.assign((pattern: string) => compilePattern(pattern), { code: 'compilePattern' }),
    },
  });
  if (text.includes('"format"')) addFormats(ajv);
  return ajv.compile(schema);
}
