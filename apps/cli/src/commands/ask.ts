import { UsageError } from '@mcpkit/wire';
import { AGENT_OPTIONS } from '../arguments/agent-options.ts';
import { defineCommand } from '../arguments/options.ts';
import { readRedirectedStdin } from '../arguments/read-stdin.ts';
import { attachFiles, type Question } from '../chat/attachments.ts';
import { runTurn } from '../chat/turn.ts';
import { type Conversation, withAgent } from '../chat/with-agent.ts';
import { EXIT_CODES } from '../exit-codes.ts';

export default defineCommand({
  options: {
    // Not `@FILE` as in the chat: a script's arguments may contain text that its user did not write.
    attach: { valueName: 'FILE', summary: 'Attach text or an image; may be repeated', isRepeatable: true },
    ...AGENT_OPTIONS,
  },
  details: 'Piped input is appended to the question.',
  examples: ['ask -y "What is in notes.txt?"', 'ask "Review this" < change.diff'],
  async run({ options, operands }) {
    const text = operands.join(' ').trim();
    if (text === '') throw new UsageError('The question is empty.');
    const question = await attachFiles(text, options.attach ?? []);
    await withAgent(options, (conversation, signal) => askQuestion(conversation, question, signal), {
      isStdinData: true,
    });
  },
});

async function askQuestion(
  conversation: Conversation,
  { text: questionText, images }: Question,
  signal: AbortSignal,
): Promise<void> {
  const pipedText = await readRedirectedStdin(signal);
  const text = pipedText.trim() === '' ? questionText : `${questionText}\n\n${pipedText}`;
  // Not streamed: text that precedes a tool call is not part of the answer.
  const { reason, calls } = await runTurn(conversation, { text, images }, { signal, isStreaming: false });
  if (conversation.input.hasEnded && calls.some(({ declined }) => declined))
    process.exitCode = EXIT_CODES.usage;
  else if (reason === 'max-steps') process.exitCode = EXIT_CODES.model;
}
