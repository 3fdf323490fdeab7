// For mcpkit's own packages. Not a stable interface.
export { escapeControlCharacters } from './escape-control-characters.ts';
export {
  assertKnownOptions,
  describeUnknownOption,
  formatSuggestion,
  type OptionNames,
  pickOptions,
} from './options.ts';
export { getErrorMessage, isObject } from './values.ts';
