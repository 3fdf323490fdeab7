// For mcpkit's own packages. Not a stable interface.

export { parseAddress } from './address.ts';
export { SERVER_OPTIONS } from './create-server.ts';
