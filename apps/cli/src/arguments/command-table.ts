import { UsageError } from '@mcpkit/wire';
import { formatSuggestion } from '@mcpkit/wire/internal';

/** What `mcpkit help` lists without loading a command. The rest is in the command's file under `commands/`. */
export interface CommandSummary {
  name: string;
  alias: string | undefined;
  /** As help prints them and the parser counts them: `REQUIRED`, `[OPTIONAL]`, `VARIADIC...`. */
  operands: string[];
  summary: string;
}

const ROWS: [usage: string, summary: string, alias?: string][] = [
  ['chat', "Chat with a model that can use a server's tools", 'interactive'],
  ['ask QUESTION...', 'Ask one question and print the answer'],
  ['conversations', 'List the saved conversations'],
  ['tools [TOOL]', "List a server's tools, or describe one"],
  ['call TOOL [ARGS...]', 'Call a tool and print its result'],
  ['resources', "List a server's resources and their templates"],
  ['read URI', 'Print a resource'],
  ['prompts', "List a server's prompts"],
  ['prompt NAME [ARGS...]', 'Fill in a prompt and print it'],
  ['ping', 'Check that a server responds'],
  ['servers', 'List the servers in the config, with secrets masked'],
  ['trust', 'Confirm the config in the current directory'],
  ['login', 'Log in to a server with OAuth'],
  ['logout', "Delete a server's tokens"],
  ['serve-stock [ROOT...]', 'Serve the stock file tools to an MCP host'],
  ['new NAME', 'Write a small working server, NAME.ts'],
  ['run FILE', 'Serve a TypeScript or JavaScript file'],
  ['build FILE', 'Build one executable from a server, or from stock'],
  ['doctor', 'Find what is wrong with a server, and how to fix it'],
  ['types', "Print TypeScript for a server's tools"],
  ['install HOST FILE [ROOT...]', "Add a server to a host's config"],
  ['proxy', "Serve a server, or all of a config's, as one"],
  ['version', 'Print the version'],
  ['help [COMMAND]', 'List the commands, or explain one'],
];

export const COMMANDS: CommandSummary[] = ROWS.map(([usage, summary, alias]) => {
  const [name = '', ...operands] = usage.split(' ');
  return { name, alias, operands, summary };
});

/** The command with the name or alias `commandName`. Throws a `UsageError` if there is none. */
export function findCommand(commandName: string): CommandSummary {
  const command = COMMANDS.find(({ name, alias }) => commandName === name || commandName === alias);
  if (command) return command;
  const names = COMMANDS.flatMap(({ name, alias }) => (alias ? [name, alias] : name));
  const problem = commandName.startsWith('-')
    ? `Expected a command, got ${commandName}. Options go after the command.`
    : `Unknown command "${commandName}".${formatSuggestion(commandName, names)}`;
  throw new UsageError(`${problem}\nRun "mcpkit help" for the commands.`);
}
