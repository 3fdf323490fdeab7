import { SYSTEM_VARIABLES } from '@mcpkit/platform/environment';
import { Refusal } from '@mcpkit/schema';

const isReserved = (name: string) => /^MCPKIT_/i.test(name);
const normalizeName = (name: string) => (process.platform === 'win32' ? name.toUpperCase() : name);
const getAllowedNames = (allowEnv: readonly string[]) =>
  [...SYSTEM_VARIABLES, ...allowEnv.map(normalizeName)].filter((name) => !isReserved(name));

/** The variables that are set and allowed. */
export function getAllowedVariables(allowEnv: readonly string[]): Map<string, string> {
  const names = getAllowedNames(allowEnv).filter((name) => Object.hasOwn(process.env, name));
  return new Map(names.map((name) => [name, process.env[name] as string]));
}

/** Throws the same error for a variable that is not allowed whether or not it is set. */
export function readVariable(name: string, allowEnv: readonly string[]): string {
  if (isReserved(name))
    throw new Refusal('MCPKIT_* variables are reserved for the server, and no option exposes them');
  if (!getAllowedNames(allowEnv).includes(normalizeName(name))) {
    throw new Refusal(
      `${name} is not among the allowed variables; the server's owner can add it with --allow-env (allowEnv)`,
    );
  }
  const value = getAllowedVariables(allowEnv).get(normalizeName(name));
  if (value === undefined) throw new Refusal(`${name} is not set`);
  return value;
}
