import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, isAbsolute, join } from 'node:path';
import { Refusal } from '@mcpkit/schema';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { getAllowedVariables } from '../system/environment.ts';
import type { Workspace } from '../workspace.ts';

const OPTION_NAME = '--allow-exec (allowExec)';
const DEFAULT_PATH = ['/usr/bin', '/bin'];
const NON_INTERACTIVE_VARIABLES = {
  TERM: 'dumb',
  NO_COLOR: '1',
  PAGER: 'cat',
  GIT_PAGER: 'cat',
  GIT_EDITOR: 'false',
  GIT_TERMINAL_PROMPT: '0',
};

/** The `spawn` arguments of an allowed command. */
export interface LaunchPlan {
  file: string;
  args: string[];
  env: Record<string, string>;
  shell: boolean;
  argv0?: string;
}

/** Parses `command`, and throws unless `allowExec` permits it. */
export async function planLaunch(command: string, { allowExec, allowEnv }: Workspace): Promise<LaunchPlan> {
  if (allowExec.length === 0) {
    throw new Refusal(
      `running commands is disabled; the server's owner can list programs, or '*' for a shell, in ${OPTION_NAME}`,
    );
  }
  if (command.includes('\0')) throw new Refusal('the command contains a NUL character');
  if (command.trim() === '') throw new Refusal('the command is empty');
  const env: LaunchPlan['env'] = Object.fromEntries(getAllowedVariables(allowEnv));
  Object.assign(env, NON_INTERACTIVE_VARIABLES);
  if (allowExec === '*') return { file: command, args: [], env, shell: true };

  const [program = '', ...args] = await parseCommand(command);
  if (!allowExec.includes(program)) {
    throw new Refusal(
      `"${program}" is not among the allowed programs (${allowExec.join(', ')}); the server's owner can add it to ${OPTION_NAME}`,
    );
  }
  // A relative or empty entry resolves against the working directory, to which the model can write.
  const absoluteDirectories = (env.PATH ?? '').split(delimiter).filter((directory) => isAbsolute(directory));
  const directories = absoluteDirectories.length > 0 ? absoluteDirectories : DEFAULT_PATH;
  env.PATH = directories.join(delimiter);
  return { file: findExecutable(program, directories, env.PATHEXT), args, env, shell: false, argv0: program };
}

async function parseCommand(command: string): Promise<string[]> {
  const { ShellSyntaxError, splitCommandLine } = await import('@mcpkit/wire/command-line');
  try {
    return splitCommandLine(command);
  } catch (error) {
    const hint = `. Run one program per call, or quote it; the server's owner can allow a shell with '*' in ${OPTION_NAME}`;
    throw new Refusal(getErrorMessage(error) + (error instanceof ShellSyntaxError ? hint : ''));
  }
}

/** Searches explicitly, because Windows looks in the working directory first regardless of PATH. */
function findExecutable(program: string, directories: string[], extensions = ''): string {
  if (basename(program) !== program) return program;
  const names = [...extensions.split(';'), ''].map((extension) => program + extension);
  const candidates = directories.flatMap((directory) => names.map((name) => join(directory, name)));
  const file = candidates.find(isExecutable);
  if (!file)
    throw new Refusal(`${program} is allowed, but is not installed in any absolute directory of PATH`);
  return file;
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
