import { createAgent, type Provider } from '@mcpkit/agent';
import { CLI_PATH, execFileAsync } from '../processes.ts';
import { createServerTarget, measureGrowth, measureMedianMs, SERVER_PATH, withConnection } from './growth.ts';
import { startMockOllama } from './mock-ollama.ts';

const TOOL_COUNT = 30;
const MARKDOWN_SECTION = [
  '## A heading',
  'Some **bold** words, a [link](https://example.com) and `code`, in a sentence long enough to be wrapped by a terminal.',
  '- one item\n- another item',
  '```js\nconst total = add(2, 40);\n```',
  '| Name | Size |\n|---|---|\n| a.txt | 12 |\n\n',
].join('\n\n');

/** Passes each user message to the echo tool, and replies with the tool's result. */
const provider: Provider = {
  name: 'scripted',
  model: 'echo',
  async *generate({ messages }) {
    const { role, text = '' } = messages.at(-1) ?? {};
    yield role === 'user'
      ? { type: 'tool-call', name: 'echo_0', arguments: { text } }
      : { type: 'text', text };
  },
};

/**
 * Returns the stdout of `mcpkit chat` for `prompts`. With `useTerminal`, util-linux's `script` provides a
 * pseudo-terminal.
 */
async function runChat(directory: string, prompts: string[], reply: string, useTerminal = false) {
  const command = 'printf %s "$PROMPTS" | "$NODE" "$MCPKIT" chat -y -s "$SERVER"';
  using ollama = await startMockOllama(reply);
  const env = {
    PATH: process.env.PATH,
    HOME: directory,
    TERM: 'xterm',
    OLLAMA_HOST: ollama.host,
    PROMPTS: `${prompts.join('\n')}\n`,
    NODE: process.execPath,
    MCPKIT: CLI_PATH,
    SERVER: `"${process.execPath}" "${SERVER_PATH}" many ${TOOL_COUNT}`,
  };
  const options = { cwd: directory, env, maxBuffer: 2 ** 28 };
  const execution = useTerminal
    ? execFileAsync('script', ['-qec', command, '/dev/null'], options)
    : execFileAsync('sh', ['-c', command], options);
  return (await execution).stdout;
}

export const measureLongChats = (directory: string) =>
  measureGrowth(`Turns in a chat, with ${TOOL_COUNT} tools`, { baseSize: 20 }, async (turnCount) => {
    const prompts = Array.from(
      { length: turnCount },
      (_, i) => `Echo ${i}: ${'some more words, '.repeat(20)}please`,
    );
    return {
      'Library, one tool call per turn': await withConnection(
        createServerTarget('many', TOOL_COUNT),
        (connection) =>
          measureMedianMs(
            5,
            async () => {
              const agent = createAgent({ connection, provider, confirm: false });
              const replies: string[] = [];
              for (const prompt of prompts) replies.push(await agent.ask(prompt));
              return replies;
            },
            (replies) => replies.join() === prompts.join(),
          ),
      ),
      '`mcpkit chat`': await measureMedianMs(
        1,
        () => runChat(directory, prompts, 'Here it is.'),
        (stdout) => stdout === 'Here it is.\n'.repeat(turnCount),
      ),
    };
  });

export const measureLongReplies = (directory: string) =>
  measureGrowth('Characters in a streamed Markdown reply', { baseSize: 10_000 }, async (length) => {
    const sectionCount = Math.round(length / MARKDOWN_SECTION.length);
    const timeReply = (useTerminal: boolean) =>
      measureMedianMs(
        1,
        () => runChat(directory, ['Explain.'], `${MARKDOWN_SECTION.repeat(sectionCount)}Finis`, useTerminal),
        (stdout) => stdout.includes('Finis') && stdout.split('A heading').length > sectionCount,
      );
    return {
      '`mcpkit chat`, to a pipe': await timeReply(false),
      '`mcpkit chat`, on a terminal': await timeReply(true),
    };
  });
