import type { ElicitParams, ElicitResult } from '@mcpkit/wire';
import { isWebUrl, openInBrowser } from '../terminal/browser.ts';
import { addInterruptSignal } from '../terminal/interrupt.ts';
import type { LineInput } from '../terminal/line-input.ts';
import { printNotice } from '../terminal/output.ts';
import { fillForm, type ReadLine } from './fill-form.ts';

interface ElicitationContext {
  /** The server's name, if there are several. */
  server: string | undefined;
  input: LineInput;
  signal: AbortSignal;
}

class EndOfInputError extends Error {}

let queue: Promise<unknown> = Promise.resolve();

/** Prompts the user for a server's elicitation request, one request at a time. Declines if there is no terminal. */
export function handleElicitation(params: ElicitParams, context: ElicitationContext): Promise<ElicitResult> {
  const signal = addInterruptSignal(context.signal);
  const result = queue.then(() => promptUser(params, { ...context, signal }));
  queue = result.catch(() => {});
  return result;
}

async function promptUser(
  params: ElicitParams,
  { server, input, signal }: ElicitationContext,
): Promise<ElicitResult> {
  if (signal.aborted) return { action: 'cancel' };
  printNotice(`The server${server === undefined ? '' : ` ${JSON.stringify(server)}`} asks:`, 'yellow');
  // Prefixed, so that the server's text cannot imitate the CLI's.
  printNotice(params.message.replace(/^/gm, '  | '));
  if (params.mode === 'url')
    printNotice(`  | ${isWebUrl(params.url) ? new URL(params.url).href : '(not a web page)'}`);
  if (!input.canPrompt || input.isReading) {
    printNotice(
      `Declined: ${input.canPrompt ? 'another prompt is open' : 'answering needs a terminal'}.`,
      'yellow',
    );
    return { action: 'decline' };
  }
  const readLine: ReadLine = async (prompt) => {
    const line = await input.read(prompt, { signal, isQuestion: true });
    if (line === undefined) throw new EndOfInputError();
    return line;
  };
  try {
    if (params.mode === 'url') return await handleUrlElicitation(params.url, readLine);
    const hasFields = Object.keys(params.requestedSchema.properties ?? {}).length > 0;
    if (!(await confirm(hasFields ? 'Answer it?' : 'Agree?', readLine))) return { action: 'decline' };
    return { action: 'accept', content: await fillForm(params.requestedSchema, readLine) };
  } catch (error) {
    if (signal.aborted || error instanceof EndOfInputError) return { action: 'cancel' };
    throw error;
  }
}

async function handleUrlElicitation(url: string, readLine: ReadLine): Promise<ElicitResult> {
  if (!isWebUrl(url) || !(await confirm(`Open this page on ${new URL(url).host}?`, readLine)))
    return { action: 'decline' };
  await openInBrowser(url);
  await readLine('Press Enter when you are done there. ');
  return { action: 'accept' };
}

async function confirm(question: string, readLine: ReadLine): Promise<boolean> {
  for (;;) {
    const answer = (await readLine(`${question} [y/N] `)).trim();
    if (/^(y(es)?|no?|)$/i.test(answer)) return /^y/i.test(answer);
  }
}
