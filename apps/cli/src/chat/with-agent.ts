import {
  type Agent,
  type AgentOptions as CreateAgentOptions,
  createAgent,
  type ToolSource,
} from '@mcpkit/agent';
import { type CallToolResult, UsageError } from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';
import type { AgentOptions } from '../arguments/agent-options.ts';
import { selectServers } from '../connection/select-server.ts';
import type { LineInput, LineInputOptions } from '../terminal/line-input.ts';
import { withTerminal } from '../terminal/line-input.ts';
import { printNotice } from '../terminal/output.ts';
import { withProgress } from '../terminal/spinner.ts';
import { printCallSummary } from './call-summary.ts';
import { type ChatConnection, connectChatServers } from './chat-connection.ts';
import { createConsentPrompt } from './consent.ts';
import { getConversationPath } from './conversation-store.ts';
import { selectProvider } from './providers.ts';
import { compileToolGlobs } from './tool-globs.ts';
import { ToolSwitches } from './tool-switches.ts';
import { Transcript } from './transcript.ts';

export interface Conversation {
  agent: Agent;
  connection: ChatConnection;
  input: LineInput;
  options: AgentOptions;
  toolSwitches: ToolSwitches;
  transcript: Transcript;
  /** The results of the model's latest calls, newest first. */
  recentResults: CallToolResult[];
}

/** Creates the provider, connection and agent that `options` select, runs `callback`, and closes them. */
export function withAgent(
  options: AgentOptions,
  callback: (conversation: Conversation, signal: AbortSignal) => Promise<void>,
  inputOptions?: LineInputOptions,
): Promise<void> {
  return withTerminal(async ({ input, signal }) => {
    const transcript = new Transcript(options, {
      isInteractive: input.canPrompt && !inputOptions?.isStdinData,
    });
    const provider = await selectProvider(options, { input, signal });
    const resolved = await selectServers(options, { input, signal });
    const { config, confirmTools } = resolved;
    if (config && !config.confirmTools) {
      printNotice(
        confirmTools
          ? `Ignored confirmTools in ${config.path}. To apply it, pass the file with --config.`
          : `Tools run without asking: ${config.path} sets confirmTools to false.`,
        'yellow',
      );
    }
    const unfiltered = await connectChatServers(resolved, options, { input, signal });
    const toolSwitches = new ToolSwitches(unfiltered);
    const { connection } = toolSwitches;
    try {
      if (options.only) {
        toolSwitches.disableAll();
        await toolSwitches.setEnabled(options.only, true, { source: '--only', signal });
      }
      const isAllowed = await compileToolGlobs(unfiltered, options.allow ?? [], {
        source: '--allow',
        signal,
      });
      const agent = restoreAgent(transcript, {
        connection: addProgressDisplay(connection),
        provider,
        confirm: options.yes || !confirmTools ? false : createConsentPrompt(connection, input, isAllowed),
        maxSteps: options['max-steps'],
      });
      await callback(
        { agent, connection, input, options, toolSwitches, transcript, recentResults: [] },
        signal,
      );
    } finally {
      await connection.close();
    }
  }, inputOptions);
}

function restoreAgent({ id, messages, system }: Transcript, options: CreateAgentOptions): Agent {
  try {
    return createAgent({ ...options, messages, instructions: system });
  } catch (cause) {
    if (messages.length === 0) throw cause;
    throw new UsageError(
      `Cannot resume ${getConversationPath(id)}: ${getErrorMessage(cause)} Repair or delete it.`,
      { cause },
    );
  }
}

function addProgressDisplay({ listTools, callTool, instructions }: ChatConnection): ToolSource {
  return {
    instructions,
    listTools,
    callTool(name, args, { signal } = {}) {
      printCallSummary(name, args);
      return withProgress(signal, (options) => callTool(name, args, options));
    },
  };
}
