// For mcpkit's own packages. Not a stable interface.
export { PACK_OPTIONS } from './options.ts';
