import type { Agent, Message } from '@mcpkit/agent';
import { UsageError } from '@mcpkit/wire';
import { getErrorMessage } from '@mcpkit/wire/internal';
import type { AgentOptions } from '../arguments/agent-options.ts';
import { printNotice } from '../terminal/output.ts';
import {
  createConversationId,
  listConversations,
  loadConversation,
  saveConversation,
} from './conversation-store.ts';

/** Whether the user has not turned off the saving of conversations and history. */
export function isSavingAllowed(options: AgentOptions): boolean {
  return !options['no-save'] && !process.env.MCPKIT_NO_SAVE;
}

/** Every turn of a conversation, including those that the agent has dropped to fit the model's context window. */
export class Transcript {
  id = createConversationId();
  messages: Message[] = [];
  readonly system: string | undefined;
  readonly #isSavingEnabled: boolean;
  #savedMessageCount = 0;

  /** Loads the conversation that `--continue` or `--resume` selects. Without either, only an interactive chat is saved. */
  constructor(options: AgentOptions, { isInteractive }: { isInteractive: boolean }) {
    if (options.continue && options.resume) throw new UsageError('Pass only one of --continue and --resume.');
    const isContinued = options.continue || options.resume !== undefined;
    this.#isSavingEnabled = isSavingAllowed(options) && (isInteractive || isContinued);
    this.system = options.system;
    const id = options.continue ? findLatestId() : options.resume;
    if (id === undefined) return;
    const { messages, system, directory } = loadConversation(id);
    this.id = id;
    this.messages = messages;
    this.system ??= system;
    this.#savedMessageCount = messages.length;
    if (directory !== process.cwd())
      printNotice(`Conversation ${id} took place in ${directory}, not in this directory.`, 'yellow');
  }

  get isSaved(): boolean {
    return this.#isSavingEnabled && this.#savedMessageCount > 0;
  }

  /** Runs `askQuestion`, then records and saves the turn that it added to `agent`. A failed turn may add one too. */
  async recordTurn<T>(agent: Agent, askQuestion: () => Promise<T>): Promise<T> {
    const previousJson = JSON.stringify(agent.messages);
    try {
      return await askQuestion();
    } finally {
      const { messages } = agent;
      if (JSON.stringify(messages) !== previousJson) {
        this.messages.push(...messages.slice(messages.findLastIndex(({ role }) => role === 'user')));
        if (this.#isSavingEnabled) await this.#save(agent);
      }
    }
  }

  /** Starts a new conversation. The previous one remains saved. */
  clear(): void {
    this.id = createConversationId();
    this.messages = [];
    this.#savedMessageCount = 0;
  }

  async #save({ provider }: Agent): Promise<void> {
    try {
      const conversation = {
        directory: process.cwd(),
        updatedAt: new Date().toISOString(),
        provider: provider.name,
        model: provider.model,
        system: this.system,
        messages: this.messages,
      };
      const id = await saveConversation(this.id, conversation, this.#savedMessageCount);
      if (id !== this.id)
        printNotice(
          `Another process changed conversation ${this.id}, so this one is saved as ${id}.`,
          'yellow',
        );
      this.id = id;
      this.#savedMessageCount = this.messages.length;
    } catch (error) {
      printNotice(`Cannot save the conversation: ${getErrorMessage(error)}`, 'yellow');
    }
  }
}

function findLatestId(): string | undefined {
  const latest = listConversations().find(({ directory }) => directory === process.cwd());
  if (!latest) printNotice('This directory has no saved conversation, so a new one starts.', 'yellow');
  return latest?.id;
}
