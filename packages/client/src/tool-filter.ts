import { compileNameGlobs } from '@mcpkit/platform/name-globs';
import { createTargetError } from './errors.ts';
import type { Target, ToolFilters } from './types.ts';

/** Returns a predicate that matches a tool's name against the `includeTools` and `excludeTools` of `target`. */
export function createToolFilter(target: Target): (name: string) => boolean {
  const { includeTools, excludeTools } = (target ?? {}) as ToolFilters;
  const included = includeTools === undefined ? undefined : compileGlobs('includeTools', includeTools);
  const excluded = excludeTools === undefined ? undefined : compileGlobs('excludeTools', excludeTools);
  return (name) => (included?.test(name) ?? true) && !excluded?.test(name);
}

function compileGlobs(field: string, globs: readonly string[]): RegExp {
  if (!Array.isArray(globs) || !globs.every((glob) => typeof glob === 'string'))
    throw createTargetError(`"${field}" must be a list of tool names or globs.`);
  return compileNameGlobs(globs);
}
