import { type JsonObject, MAX_JSON_DEPTH, UsageError } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { parseJson, readFileText, readStreamText } from './read-input.ts';

/** One `key=value`, `key:=JSON` or `key@FILE`. A string is converted later, by the tool's schema. */
export interface Assignment {
  key: string;
  value: unknown;
}

type PathSegment = string | number;

const ASSIGNMENT = /^(.+?)(:=|=|@)(.*)$/s;
const ARGUMENT_PATH = /^[^.[\]]+(?:\.[^.[\]]+|\[\d+\])*$/;

/** Parses the `json` of `--args`, and the assignments in `operands`. */
export async function readArguments(json: string | undefined, operands: string[]) {
  const base = parseJson(
    json === '-' ? await readStreamText(process.stdin, 'stdin') : (json ?? '{}'),
    '--args',
  );
  if (!isObject(base)) throw new UsageError(`--args takes a JSON object, such as '{"path": "notes.txt"}'.`);
  return { base, assignments: await readAssignments(operands) };
}

export async function readAssignments(operands: string[]): Promise<Assignment[]> {
  const assignments: Assignment[] = [];
  for (const operand of operands) {
    const [, key, operator, text = ''] = ASSIGNMENT.exec(operand) ?? [];
    if (!key) throw new UsageError(`Expected key=value, key:=JSON or key@FILE, got "${operand}".`);
    if (assignments.some((previous) => previous.key === key)) {
      throw new UsageError(`${key} is given twice. For an array, write ${key}[0]=... ${key}[1]=...`);
    }
    if (operator === '@') assignments.push({ key, value: await readFileText(text) });
    else assignments.push({ key, value: operator === ':=' ? parseJson(text, `The value of ${key}`) : text });
  }
  return assignments;
}

/** A copy of `base` with `assignments` applied. A key in `declaredNames` is one name, even if it contains dots. */
export function applyAssignments(
  base: JsonObject,
  assignments: Assignment[],
  declaredNames: string[],
): JsonObject {
  return assignments.reduce((args, assignment) => {
    const segments = declaredNames.includes(assignment.key) ? [assignment.key] : parsePath(assignment.key);
    return setAtPath(args, segments, assignment) as JsonObject;
  }, base);
}

function parsePath(key: string): PathSegment[] {
  const segments = [...key.matchAll(/\[(\d+)\]|[^.[\]]+/g)].map(([name, index]) =>
    index ? Number(index) : name,
  );
  if (ARGUMENT_PATH.test(key) && segments.length <= MAX_JSON_DEPTH) return segments;
  throw new UsageError(`"${key}" is not an argument's name, or a path such as a.b[0].c.`);
}

function setAtPath(parent: unknown, [segment, ...rest]: PathSegment[], assignment: Assignment): unknown {
  if (segment === undefined) return assignment.value;
  const createError = (reason: string) => new UsageError(`Cannot set ${assignment.key}: ${reason}.`);
  if (typeof segment === 'number') {
    const array = parent ?? [];
    if (!Array.isArray(array))
      throw createError(`the value before [${segment}] is already set, and is not an array`);
    if (segment > array.length) throw createError(`set item [${array.length}] first`);
    return array.toSpliced(segment, 1, setAtPath(array[segment], rest, assignment));
  }
  const object = parent ?? {};
  if (!isObject(object))
    throw createError(`the value before .${segment} is already set, and is not an object`);
  return {
    ...object,
    [segment]: setAtPath(Object.hasOwn(object, segment) ? object[segment] : undefined, rest, assignment),
  };
}
