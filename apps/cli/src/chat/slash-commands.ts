import { formatCount } from '@mcpkit/platform/format';
import { expandHome } from '@mcpkit/platform/paths';
import { type CallToolResult, UsageError } from '@mcpkit/wire';
import { formatSuggestion, getErrorMessage } from '@mcpkit/wire/internal';
import { split } from 'shlex';
import { readAssignments } from '../arguments/assignments.ts';
import { callTool, throwIfFailed } from '../connection/call-tool.ts';
import { getPrompt } from '../connection/get-prompt.ts';
import { formatConversation } from '../render/conversation.ts';
import { formatTranscript, printPrompts } from '../render/prompts.ts';
import { printResources, toResourceBlocks } from '../render/resources.ts';
import { printResult, reportBinaryParts } from '../render/result.ts';
import { writeNewFile } from '../render/save-files.ts';
import { printTools } from '../render/tools.ts';
import { collapseWhitespace, formatColumns } from '../terminal/columns.ts';
import { printNotice, writeJson, writeLines } from '../terminal/output.ts';
import { withProgress } from '../terminal/spinner.ts';
import { selectProvider } from './providers.ts';
import { runTurn } from './turn.ts';
import type { Conversation } from './with-agent.ts';

interface SlashCommand {
  name: string;
  operands?: string;
  summary: string;
  run(conversation: Conversation, args: string[], signal: AbortSignal): void | Promise<void>;
}

const SLASH_COMMANDS: SlashCommand[] = [
  {
    name: '/tools',
    operands: '[TOOL]',
    summary: 'List the tools, or describe one',
    async run({ connection, options, toolSwitches }, [name], signal) {
      if (name) await toolSwitches.assertNotDisabled(name, signal);
      await printTools(await connection.listTools({ signal }), name, options);
      const disabledCount = name ? 0 : (await toolSwitches.listDisabledNames(signal)).length;
      if (disabledCount > 0)
        printNotice(`Not listed: ${formatCount(disabledCount, 'disabled tool')}.`, 'dim');
    },
  },
  {
    name: '/call',
    operands: 'TOOL [ARGS...]',
    summary: 'Call a tool, without the model',
    async run({ connection, options, toolSwitches }, [name, ...args], signal) {
      if (!name) throw new UsageError('Usage: /call TOOL [key=value...]. /tools lists the tools.');
      await toolSwitches.assertNotDisabled(name, signal);
      const result = await callTool(connection, { name, assignments: await readAssignments(args) }, signal);
      if (options.json) writeJson(result);
      throwIfFailed(name, result);
      if (!options.json) printContent(result, '"mcpkit call --save" keeps such a result.');
    },
  },
  createSwitchCommand('/disable', 'Hide tools from the model, and block their calls', false),
  createSwitchCommand('/enable', 'Enable tools again', true),
  {
    name: '/expand',
    operands: '[N]',
    summary: "Print the model's latest tool result in full, or the Nth latest",
    run({ recentResults, options }, [position = '1']) {
      if (recentResults.length === 0) throw new UsageError('The model has not called a tool yet.');
      const result = recentResults[Number(position) - 1];
      if (!result)
        throw new UsageError(`/expand takes a number from 1 to ${recentResults.length}, got "${position}".`);
      if (options.json) writeJson(result);
      else printContent(result, '"mcpkit call --save" keeps such a result.');
    },
  },
  {
    name: '/resources',
    summary: 'List the resources',
    run: ({ connection, options }, _args, signal) => printResources(connection, options, signal),
  },
  {
    name: '/read',
    operands: 'URI',
    summary: 'Print a resource, without the model',
    async run({ connection, options }, [uri], signal) {
      if (!uri) throw new UsageError('Usage: /read URI. /resources lists the resources.');
      const result = await withProgress(signal, (callOptions) => connection.readResource(uri, callOptions));
      if (options.json) writeJson(result);
      else printContent({ content: toResourceBlocks(result.contents) }, '"mcpkit read --save" keeps it.');
    },
  },
  {
    name: '/prompts',
    summary: 'List the prompts',
    run: ({ connection, options }, _args, signal) => printPrompts(connection, options, signal),
  },
  {
    name: '/prompt',
    operands: 'NAME [ARGS...]',
    summary: 'Fill in a prompt and send it to the model',
    async run(conversation, [name, ...args], signal) {
      if (!name) throw new UsageError('Usage: /prompt NAME [key=value...]. /prompts lists the prompts.');
      const assignments = await readAssignments(args);
      const { messages } = await getPrompt(conversation.connection, { name, assignments }, signal);
      const question = formatTranscript(messages);
      if (question.trim() === '') throw new UsageError(`The prompt ${name} has no text to send.`);
      printNotice(question, 'dim');
      reportBinaryParts(
        messages.map(({ content }) => content),
        'The model does not receive it.',
      );
      await runTurn(conversation, { text: question }, { signal, isStreaming: true });
    },
  },
  {
    name: '/servers',
    summary: 'List the servers of this chat',
    async run({ connection }, _args, signal) {
      const serverNames = (await connection.listTools({ signal })).map(
        ({ name }) => connection.locate(name).server,
      );
      const rows = connection.getStatuses().map(({ name, isConnected, detail }) => {
        const toolCount = serverNames.filter((serverName) => serverName === name).length;
        return [
          collapseWhitespace(name),
          collapseWhitespace(isConnected ? `${detail}, ${formatCount(toolCount, 'tool')}` : detail),
        ] as const;
      });
      writeLines(formatColumns(rows));
    },
  },
  {
    name: '/model',
    operands: '[NAME]',
    summary: 'Show the model, or change it',
    async run({ agent, input, options }, [model], signal) {
      if (model) {
        const provider = await selectProvider({ ...options, model }, { input, signal });
        await provider.check?.({ signal });
        agent.provider = provider;
      }
      printNotice(`The model is ${agent.provider.model} (${agent.provider.name}).`);
    },
  },
  {
    name: '/export',
    operands: '[FILE]',
    summary: 'Write the conversation to a new Markdown file',
    run({ transcript: { id, messages } }, [path = `conversation-${id}.md`, ...extraOperands]) {
      if (extraOperands.length > 0) throw new UsageError('/export takes one FILE. Quote a name with spaces.');
      if (messages.length === 0) throw new UsageError('The conversation is empty, so nothing was exported.');
      printNotice(
        `Saved ${writeNewFile(expandHome(path), Buffer.from(formatConversation(messages)), 0o600)}`,
      );
    },
  },
  {
    name: '/clear',
    summary: 'Start a new conversation',
    run({ agent, transcript }) {
      agent.clear();
      transcript.clear();
      printNotice('The conversation is cleared.', 'dim');
    },
  },
  {
    name: '/help',
    summary: 'Show this list',
    run() {
      const rows = SLASH_COMMANDS.map(
        ({ name, operands = '', summary }) => [`${name} ${operands}`, summary] as const,
      );
      printNotice(
        formatColumns([
          ...rows,
          ['@FILE', 'Attach text or an image to a question'],
          ['Tab', 'Complete a command or a tool'],
          ['Alt-Enter', 'Insert a line break'],
          ['exit, quit, Ctrl-D', 'Quit'],
          ['Ctrl-C', 'Cancel the current answer'],
        ]),
      );
    },
  },
];

function createSwitchCommand(name: string, summary: string, isEnabled: boolean): SlashCommand {
  return {
    name,
    operands: '[GLOB...]',
    summary,
    async run({ toolSwitches }, globs, signal) {
      await toolSwitches.setEnabled(globs, isEnabled, { source: name, signal });
      const names = await toolSwitches.listDisabledNames(signal);
      printNotice(names.length > 0 ? `Disabled: ${names.join(', ')}` : 'All tools are enabled.');
    },
  };
}

function printContent(result: CallToolResult, binaryHint: string): void {
  printResult(result, { alwaysEscape: true });
  reportBinaryParts(result.content, binaryHint);
}

/** A line that starts with a path, such as `/etc/hosts`, is a question. So is a paste of several lines, unless it is a `/call` or a `/prompt`. */
export function isSlashCommand(line: string): boolean {
  return /^\/([a-z]*([ \t].*)?$|(call|prompt)\s)/i.test(line);
}

/** The completions of a command, or of the tool name that follows it, and the prefix that they replace. */
export function completeSlashCommand(line: string, toolNames: string[]): [string[], string] {
  const toolPrefix = /^\/(?:call|tools|disable|enable) +(\S*)$/i.exec(line)?.[1];
  const prefix = toolPrefix ?? line;
  // Readline prints completions unescaped, so a name with control characters is omitted.
  const names =
    toolPrefix === undefined
      ? SLASH_COMMANDS.map(({ name }) => name)
      : toolNames.filter((name) => /^[!-~]+$/.test(name));
  return [names.filter((name) => name.startsWith(prefix)).map((name) => `${name} `), prefix];
}

export async function runSlashCommand(conversation: Conversation, line: string, signal: AbortSignal) {
  const [commandName = '', ...args] = splitSlashCommand(line);
  const command = SLASH_COMMANDS.find(({ name }) => name === commandName.toLowerCase());
  if (command) return command.run(conversation, args, signal);
  const names = SLASH_COMMANDS.map(({ name }) => name);
  throw new UsageError(
    `Unknown command ${commandName}.${formatSuggestion(commandName, names) || ' /help lists the commands.'}`,
  );
}

function splitSlashCommand(line: string): string[] {
  try {
    return split(line);
  } catch (error) {
    throw new UsageError(`${getErrorMessage(error)}. Quote arguments as in a shell.`);
  }
}
