import { basename, resolve, sep } from 'node:path';
import { expandHome } from '@mcpkit/platform/paths';
import { readTextFile } from '@mcpkit/platform/text-file';
import { MAX_JSON_DEPTH } from '@mcpkit/wire';

export interface VariableContext {
  env: Readonly<Record<string, string | undefined>>;
  home: string;
  /** The project that the file belongs to. */
  workspace: string;
  /** Whether `$NAME` is a variable, as in Gemini's files. Elsewhere a bare `$` is part of a password. */
  allowsBareVariables: boolean;
}

const ENVIRONMENT_REFERENCE = /^(?:env:)?([A-Za-z_]\w*)(?::-(.*))?$/s;

/** `text` with each outermost `${...}` or `$NAME` replaced by what `replace` returns for it. Unclosed ones stay as text. */
export function replaceVariables(
  text: string,
  replace: (reference: string, braced: string | undefined) => string,
): string {
  let [result, copiedIndex] = ['', 0];
  const closingIndexes = matchBraces(text);
  for (const { 0: start, index } of text.matchAll(/\$(?:\{|[A-Za-z_]\w*)/g)) {
    const end = start === '${' ? closingIndexes.get(index) : index + start.length;
    if (index < copiedIndex || end === undefined) continue;
    const reference = text.slice(index, end);
    result +=
      text.slice(copiedIndex, index) +
      replace(reference, start === '${' ? reference.slice(2, -1) : undefined);
    copiedIndex = end;
  }
  return result + text.slice(copiedIndex);
}

/** For each `${`, by its index, the index after its `}`. A default may contain braces of its own, as JSON does. */
function matchBraces(text: string): Map<number, number> {
  const closingIndexes = new Map<number, number>();
  const openIndexes: number[] = [];
  for (const { 0: token, index } of text.matchAll(/\$?\{|\}/g)) {
    if (token !== '}' && openIndexes.push(index) > MAX_JSON_DEPTH)
      throw new Error(`it nests deeper than ${MAX_JSON_DEPTH} levels`);
    const start = token === '}' ? openIndexes.pop() : undefined;
    if (start !== undefined && index > start + 2) closingIndexes.set(start, index + 1);
  }
  return closingIndexes;
}

/** Expands the variable syntax of every host. A variable's value is never expanded again or included in an error. */
export function expandVariables(text: string, context: VariableContext): string {
  const { env, home, workspace, allowsBareVariables } = context;
  const builtInVariables = new Map([
    ['userHome', home],
    ['workspaceFolder', workspace],
    ['workspaceFolderBasename', basename(workspace)],
    ['pathSeparator', sep],
    ['/', sep],
  ]);
  return replaceVariables(text, (reference, braced) => {
    if (braced === undefined && !allowsBareVariables) return reference;
    const body = braced ?? reference.slice(1);
    if (body.startsWith('file:'))
      return readTextFile(
        resolve(workspace, expandHome(expandVariables(body.slice(5), context), home)),
      ).trim();
    const isInput = body.startsWith('input:');
    const [, name, fallback] =
      ENVIRONMENT_REFERENCE.exec(isInput ? getInputVariableName(body.slice(6)) : body) ?? [];
    const environmentValue = name !== undefined && Object.hasOwn(env, name) ? env[name] : undefined;
    const value =
      builtInVariables.get(body) ??
      (fallback === undefined ? environmentValue : environmentValue || expandVariables(fallback, context));
    if (value !== undefined) return value;
    if (name === undefined) throw new Error(`${reference.slice(0, 60)} is not a supported variable`);
    throw new Error(
      isInput
        ? `${reference} is a VS Code input prompt; set ${name} to its value`
        : `${name} is not set; set it, or write \${${name}:-default}`,
    );
  });
}

function getInputVariableName(id: string): string {
  return `INPUT_${id.toUpperCase().replace(/\W/g, '_')}`;
}
