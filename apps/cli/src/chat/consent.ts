import type { Confirm, ToolCall } from '@mcpkit/agent';
import type { LineInput } from '../terminal/line-input.ts';
import { printNotice } from '../terminal/output.ts';
import type { ChatConnection } from './chat-connection.ts';
import { printEditDiff } from './edit-diff.ts';
import type { ToolMatcher } from './tool-globs.ts';

/** A program with plain arguments. With any other syntax, a shell could run a second program. */
const SINGLE_PROGRAM = /^ *([\w./+-]+)(?: [^;&|<>$`(){}\n\r]*)?$/;

/** What "always" covers: the tool, or for a call with a `command` argument, only its program. */
function getConsentScope({ name, arguments: { command } }: ToolCall): { key: string; label: string } {
  if (command === undefined) return { key: JSON.stringify([name]), label: 'this tool' };
  const line = Array.isArray(command) ? command.join(' ') : command;
  const program = typeof line === 'string' ? SINGLE_PROGRAM.exec(line)?.[1] : undefined;
  return program
    ? { key: JSON.stringify([name, 'program', program]), label: program }
    : { key: JSON.stringify([name, 'command', command]), label: 'this exact command' };
}

/** Prompts before each call that `isAllowed` does not match, and remembers "always" per tool and server. */
export function createConsentPrompt(
  connection: ChatConnection,
  input: LineInput,
  isAllowed?: ToolMatcher,
): Confirm {
  const alwaysAllowed = new Set<string>();
  let hasShownReasonHint = false;
  return async (call, { signal }) => {
    const { key, label } = getConsentScope(call);
    if (isAllowed?.(call.name) || alwaysAllowed.has(key)) return true;
    const location = connection.locate(call.name);
    // Quoted, so that a name with a line break cannot imitate this prompt.
    printNotice(
      `The model wants to call ${JSON.stringify(location.name)} on the server ${JSON.stringify(location.server)}:`,
      'yellow',
    );
    printNotice(JSON.stringify(call.arguments, null, 2));
    await printEditDiff(connection, call, signal);
    if (input.canPrompt && !hasShownReasonHint)
      printNotice('To tell the model why not, type a reason after "n".', 'dim');
    hasShownReasonHint = true;
    const prompt = `Run it? [y]es, [N]o, [a]lways for ${label}: `;
    for (;;) {
      const answer = (await input.read(prompt, { signal, isQuestion: true }))?.trim();
      if (answer === undefined)
        printNotice(
          'The input ended without an answer. To run tools without asking, pass --yes or --allow GLOB.',
        );
      if (!answer || /^no?$/i.test(answer)) return false;
      const reason = /^no?[\s,.:;]+(.*)$/is.exec(answer)?.[1];
      if (reason !== undefined) return reason === '' ? false : { approved: false, reason };
      if (/^a(lways)?$/i.test(answer)) alwaysAllowed.add(key);
      if (/^(y(es)?|a(lways)?)$/i.test(answer)) return true;
      if (!input.isTerminal) return false;
    }
  };
}
