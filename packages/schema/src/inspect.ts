import { formatType } from './describe-value.ts';
import { resolveParams } from './params.ts';
import type { ToolDescriptor } from './spec.ts';

function getProperties(spec: ToolDescriptor) {
  return resolveParams(spec.parameters).published.properties ?? {};
}

/** The names of a tool's parameters, sorted. */
export function paramNames(spec: ToolDescriptor): string[] {
  return Object.keys(getProperties(spec)).sort();
}

/** How many parameters a tool declares. */
export function paramCount(spec: ToolDescriptor): number {
  return paramNames(spec).length;
}

/** Whether a tool declares that parameter. */
export function hasParam(spec: ToolDescriptor, name: string): boolean {
  return Object.hasOwn(getProperties(spec), name);
}

/** A parameter's type, such as `string`, `number|null` or `any`; `undefined` when there is no such parameter. */
export function paramType(spec: ToolDescriptor, name: string): string | undefined {
  return hasParam(spec, name) ? formatType(getProperties(spec)[name]) : undefined;
}

/** The names of the parameters of one type, sorted. */
export function paramsOfType(spec: ToolDescriptor, type: string): string[] {
  return paramNames(spec).filter((name) => paramType(spec, name) === type);
}

/** One line: `name(a:number, b?:string) - description`. */
export function toolSummary(spec: ToolDescriptor): string {
  const { properties = {}, required = [] } = resolveParams(spec.parameters).published;
  const signature = Object.entries(properties).map(
    ([name, schema]) => `${name}${required.includes(name) ? '' : '?'}:${formatType(schema)}`,
  );
  return `${spec.name}(${signature.join(', ')}) - ${spec.description.trim().replace(/\s+/g, ' ')}`;
}
