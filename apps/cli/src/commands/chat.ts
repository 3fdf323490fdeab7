import { formatCount } from '@mcpkit/platform/format';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { AGENT_OPTIONS } from '../arguments/agent-options.ts';
import { defineCommand } from '../arguments/options.ts';
import { attachFiles, findMentionedFiles } from '../chat/attachments.ts';
import { History } from '../chat/history.ts';
import { completeSlashCommand, isSlashCommand, runSlashCommand } from '../chat/slash-commands.ts';
import { isSavingAllowed } from '../chat/transcript.ts';
import { runTurn } from '../chat/turn.ts';
import { type Conversation, withAgent } from '../chat/with-agent.ts';
import { formatExcerpt } from '../render/conversation.ts';
import { InterruptedError, runInterruptibly } from '../terminal/interrupt.ts';
import type { EditOptions } from '../terminal/line-editor.ts';
import type { LineInput } from '../terminal/line-input.ts';
import { printNotice } from '../terminal/output.ts';

export default defineCommand({
  options: AGENT_OPTIONS,
  examples: ['chat', 'chat --continue', 'chat -s ./server.mjs -m llama3.2'],
  run: ({ options }) => withAgent(options, runChatLoop),
});

async function runChatLoop(conversation: Conversation, signal: AbortSignal): Promise<void> {
  const { connection, input, options, transcript } = conversation;
  const toolNames = (await connection.listTools({ signal })).map(({ name }) => name);
  await printBanner(conversation, toolNames.length, signal);
  const allToolNames = [...toolNames, ...(await conversation.toolSwitches.listDisabledNames(signal))];
  const history = input.canPrompt ? new History({ isSavingEnabled: isSavingAllowed(options) }) : undefined;
  const complete = (line: string) => completeSlashCommand(line, allToolNames);
  for (;;) {
    const rawLine = await readPromptLine(input, { history: history?.entries, complete });
    const line = rawLine?.trim();
    if (line === undefined || /^\/?(exit|quit)$/i.test(line)) break;
    if (!rawLine || line === '') continue;
    await runInterruptibly(async (turnSignal) => {
      await history?.add(line);
      await handleLine(conversation, rawLine, turnSignal);
    }).catch(printError);
    if (input.isTerminal) printNotice('');
  }
  if (transcript.isSaved) printNotice(`To continue this conversation, add --resume ${transcript.id}`, 'dim');
}

async function printBanner(
  { agent: { provider }, connection, transcript }: Conversation,
  toolCount: number,
  signal: AbortSignal,
) {
  const serverNames = connection.getStatuses().flatMap(({ name, isConnected }) => (isConnected ? name : []));
  printNotice(
    `${provider.model} (${provider.name}) with ${formatCount(toolCount, 'tool')} from ${serverNames.join(', ')}`,
    'bold',
  );
  printNotice('Type /help for commands, or exit to quit.', 'dim');
  const lastQuestion = transcript.messages.findLast(({ role }) => role === 'user');
  if (lastQuestion) {
    const lastTurn = `> ${formatExcerpt(lastQuestion)}\n${formatExcerpt(transcript.messages.at(-1))}`;
    printNotice(`\nContinuing conversation ${transcript.id}, which ended with:\n${lastTurn}`, 'dim');
  }
  try {
    await provider.check?.({ signal });
  } catch (error) {
    signal.throwIfAborted();
    printNotice(`\n${getErrorMessage(error)}\n/tools and /call work without a model.`, 'yellow');
  }
  printNotice('');
}

async function readPromptLine(input: LineInput, editOptions: EditOptions): Promise<string | undefined> {
  try {
    return await runInterruptibly((signal) => input.read('> ', { ...editOptions, signal }));
  } catch (error) {
    if (!(error instanceof InterruptedError && input.isTerminal)) throw error;
    printNotice('To quit, type exit or press Ctrl-D.', 'dim');
    return '';
  }
}

async function handleLine(conversation: Conversation, line: string, signal: AbortSignal): Promise<void> {
  if (isSlashCommand(line.trim())) return runSlashCommand(conversation, line.trim(), signal);
  const question = await attachFiles(
    line,
    findMentionedFiles(line, (index) => conversation.input.isTypedAtSign(index)),
  );
  await runTurn(conversation, question, { signal, isStreaming: true });
}

function printError(error: unknown): void {
  printNotice(getErrorMessage(error), error instanceof InterruptedError ? 'dim' : 'red');
}
