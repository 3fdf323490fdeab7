import type { Tool } from '@mcpkit/wire';
import { aboutTool, termsOf } from '../../english/terms.ts';

const DESTROYING = new Set(termsOf('delete drop clear purge cancel reset kill truncate revoke overwrite'));

/** Whether a tool's annotations or its own words say that something may be lost. */
export function destroys(tool: Tool): boolean {
  const terms = termsOf(`${tool.name} ${aboutTool(tool)}`);
  return tool.annotations?.destructiveHint === true || terms.some((term) => DESTROYING.has(term));
}
