#!/usr/bin/env node
import { findCommand } from './arguments/command-table.ts';
import { formatCommandHelp } from './arguments/help.ts';
import { parseCommandLine } from './arguments/parse-command-line.ts';
import help from './commands/help.ts';
import { getExitCode } from './exit-codes.ts';
import { loadCommand } from './load-command.ts';
import { exitOnOutputError, reportError, writeHelp } from './terminal/output.ts';

const COMMAND_BY_FLAG = new Map([
  ['--help', 'help'],
  ['-h', 'help'],
  ['--version', 'version'],
  ['-V', 'version'],
]);

async function main([name = 'help', ...argv]: string[]): Promise<void> {
  const summary = findCommand(COMMAND_BY_FLAG.get(name) ?? name);
  const command = summary.name === 'help' ? help : await loadCommand(summary.name);
  if ('runRaw' in command) return command.runRaw(argv);

  const input = parseCommandLine({ ...summary, ...command }, argv);
  if (input === 'help') return writeHelp(formatCommandHelp({ ...summary, ...command }));
  if (command !== help) exitOnOutputError();
  await command.run(input as never);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  process.exitCode = getExitCode(error);
  reportError(error);
});
