import { SpecError } from './errors.ts';
import { toolSummary } from './inspect.ts';
import { assertField, type ToolSpec, validateSpec } from './tool.ts';

/** Returns the number of tools. Throws a `SpecError` for an invalid spec or a duplicate name. */
export function validateAll(tools: unknown): number {
  assertField(Array.isArray(tools), 'tools', 'an array of tools', tools);
  const names = new Set<string>();
  for (const spec of tools as ToolSpec[]) {
    validateSpec(spec);
    if (names.has(spec.name))
      throw new SpecError(`tool "${spec.name}": duplicate name; change one with rename()`);
    names.add(spec.name);
  }
  return names.size;
}

/** Whether `validateAll` passes. */
export function isValid(tools: unknown): tools is ToolSpec[] {
  try {
    validateAll(tools);
    return true;
  } catch {
    return false;
  }
}

export function assertValidTools<T extends ToolSpec>(tools: readonly T[]): readonly T[] {
  validateAll(tools);
  return tools;
}

/** The tools' names, sorted. */
export function toolNames(tools: readonly ToolSpec[]): string[] {
  return assertValidTools(tools)
    .map(({ name }) => name)
    .sort();
}

/** The tool called `name`, or `undefined`. */
export function find<T extends ToolSpec>(tools: readonly T[], name: string): T | undefined {
  return assertValidTools(tools).find((spec) => spec.name === name);
}

/** The tools by name, in an object with no prototype, so that `constructor` is not found. */
export function toolMap<T extends ToolSpec>(tools: readonly T[]): Record<string, T> {
  return Object.setPrototypeOf(
    Object.fromEntries(assertValidTools(tools).map((spec) => [spec.name, spec])),
    null,
  );
}

/** The `toolSummary` of each tool, in order. */
export function summaries(tools: readonly ToolSpec[]): string[] {
  return assertValidTools(tools).map(toolSummary);
}

/** The `toolSummary` of each tool, one per line. */
export function describe(tools: readonly ToolSpec[]): string {
  return summaries(tools).join('\n');
}
