import { homedir } from 'node:os';
import { ShellSyntaxError, splitCommandLine } from '@mcpkit/wire/command-line';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { ClientError } from './errors.ts';

const ASSIGNMENT = /^[A-Za-z_]\w*=/;

/**
 * Splits a command line as a shell would: quotes, `$VAR`, `~` and leading `NAME=value` all work.
 * No shell runs, so operators are rejected and globs stay as written.
 */
export function parseCommandTarget(line: string): {
  command: string;
  args: string[];
  env: Record<string, string>;
} {
  const argv = splitArguments(line);
  const commandIndex = argv.findIndex((argument) => !ASSIGNMENT.test(argument));
  const command = argv[commandIndex];
  if (!command) throw createCommandLineError('it names no program. Give one such as "node server.mjs"');
  const assignments = argv.slice(0, commandIndex).map((argument) => argument.split(/=(.*)/s, 2));
  return { command, args: argv.slice(commandIndex + 1), env: Object.fromEntries(assignments) };
}

function splitArguments(line: string): string[] {
  try {
    return splitCommandLine(line, getVariable);
  } catch (error) {
    const hint = error instanceof ShellSyntaxError ? ". Quote it, or write sh -c '...'" : '';
    throw createCommandLineError(getErrorMessage(error) + hint);
  }
}

function getVariable(name: string): string | undefined {
  if (name === '') return undefined;
  const value = name === '~' ? homedir() : process.env[name];
  if (value === undefined) throw new Error(`$${name} is not set. Set it, or put it in single quotes`);
  return value;
}

function createCommandLineError(reason: string): ClientError {
  return new ClientError('bad-target', `Cannot run the server's command line: ${reason}.`);
}
