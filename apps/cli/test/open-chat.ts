import { BASIC_SERVER, startInTerminal } from './run-cli.ts';

export const UP = '\x1b[A';
export const bracketPaste = (text) => `\x1b[200~${text}\x1b[201~`;

/** A chat with the fixture server on a pseudo-terminal. `type` waits for its prompt. */
export function openChat(options, ...args) {
  const chat = startInTerminal(['chat', '-s', BASIC_SERVER, ...args], options);
  const typeKeys = (keys) => chat.answer('J> ', keys);
  return { ...chat, type: typeKeys, leave: () => typeKeys('\x04').then(() => chat.finished) };
}

/** The last message of each request, without the tools that the agent suggests before a question. */
export const getLastMessages = (chatRequests) =>
  chatRequests.map(({ messages }) => messages.at(-1).content.replace(/^.*\nRequest: /s, ''));
