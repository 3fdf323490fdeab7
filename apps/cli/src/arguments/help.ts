import { formatColumns } from '../terminal/columns.ts';
import { COMMANDS, type CommandSummary } from './command-table.ts';
import { type Command, HELP_OPTION, type OptionSpecs } from './options.ts';

export function formatUsage({ name, operands, options }: CommandSummary & Command): string {
  return ['mcpkit', name, ...operands, ...(Object.keys(options).length ? ['[OPTIONS]'] : [])].join(' ');
}

export function formatOverviewHelp(): string {
  const rows = COMMANDS.map(({ name, alias, operands, summary }): [string, string] => [
    [alias ? `${name}, ${alias}` : name, ...operands].join(' '),
    summary,
  ]);
  return joinParagraphs(
    'Call an MCP server, or chat with it through a local model.',
    'Usage: mcpkit COMMAND [OPTIONS]',
    `Commands:\n${formatColumns(rows)}`,
    formatExamples(['tools', 'call fs_list', 'chat -s ./server.mjs']),
    'Run "mcpkit COMMAND --help" for its options.',
  );
}

export function formatCommandHelp(command: CommandSummary & Command): string {
  const options: OptionSpecs = { ...command.options, ...HELP_OPTION };
  const rows = Object.entries(options).map(([name, { short, valueName, summary }]): [string, string] => [
    `${short ? `-${short},` : '   '} --${name}${valueName ? ` ${valueName}` : ''}`,
    summary,
  ]);
  return joinParagraphs(
    `${command.summary}.`,
    `Usage: ${formatUsage(command)}`,
    command.details,
    `Options:\n${formatColumns(rows)}`,
    formatExamples(command.examples),
  );
}

function formatExamples(examples: string[]): string {
  return ['Examples:', ...examples.map((example) => `  mcpkit ${example}`)].join('\n');
}

function joinParagraphs(...parts: (string | undefined)[]): string {
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
