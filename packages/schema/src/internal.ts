// For mcpkit's own packages. Not a stable interface.
export { checkOutput } from './check-args.ts';
export { compilePattern } from './check-keywords.ts';
export { formatType, getAllowedTypes } from './describe-value.ts';
export { withSpecErrorPrefix } from './errors.ts';
export { rejectLargeIntegers } from './large-integers.ts';
export { SCHEMA_MAP_KEYWORDS, SUBSCHEMA_KEYWORDS } from './portable-schema.ts';
export { assertField } from './tool.ts';
