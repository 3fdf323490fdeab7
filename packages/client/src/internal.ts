// For mcpkit's own packages. Not a stable interface.
export { parseJsonc } from './config/parse-document.ts';
export { replaceVariables } from './config/variables.ts';
export { CONNECT_ALL_OPTIONS } from './multi-server/connect-all.ts';
