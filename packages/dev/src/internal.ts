// For mcpkit's own packages. Not a stable interface.
export { needsRunner } from './run/needs-runner.ts';
export { isServerSource } from './run/run-file.ts';
