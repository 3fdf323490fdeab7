import { findCommand } from '../arguments/command-table.ts';
import { formatCommandHelp, formatOverviewHelp } from '../arguments/help.ts';
import { type Command, defineCommand, type RawCommand } from '../arguments/options.ts';
import { loadCommand } from '../load-command.ts';
import { writeHelp } from '../terminal/output.ts';

const help: Command = defineCommand({
  options: {},
  examples: ['help call'],
  async run({ operands: [name] }) {
    if (name === undefined) return writeHelp(formatOverviewHelp());
    const summary = findCommand(name);
    const command: Command | RawCommand = summary.name === 'help' ? help : await loadCommand(summary.name);
    if ('runRaw' in command) return command.runRaw(['--help']);
    writeHelp(formatCommandHelp({ ...summary, ...command }));
  },
});

export default help;
