import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Message } from '@mcpkit/agent';
import { getUserFilePath, lockFile } from '@mcpkit/platform/user-files';
import { readVersionedFile, writeVersionedFile } from '@mcpkit/platform/versioned-file';
import { type JsonObject, UsageError } from '@mcpkit/wire';
import { getErrorMessage, isObject } from '@mcpkit/wire/internal';
import { printNotice } from '../terminal/output.ts';

const FORMAT = { version: 1, description: 'a saved conversation' };
const MAX_CONVERSATIONS = 100;
const ID_PATTERN = /^[0-9a-f]{8}$/;

/** The fields of `conversations/ID.json`, beside `version`. */
export type SavedConversation = {
  /** The working directory of the latest question. */
  directory: string;
  /** In ISO 8601. */
  updatedAt: string;
  /** Informational: a resumed chat selects its model from its own options. */
  provider: string;
  model: string;
  /** The text of `--system`. */
  system?: string | undefined;
  /** Entries of `Agent.messages`. Saves only append, so the length identifies a revision of the file. */
  messages: Message[];
};

export function createConversationId(): string {
  return crypto.randomUUID().slice(0, 8);
}

export function getConversationPath(id: string): string {
  return join(getStoreDirectory(), `${id}.json`);
}

/** Throws a `UsageError` if there is no conversation `id`, or its file is corrupt or newer. */
export function loadConversation(id: string): SavedConversation {
  try {
    const conversation = ID_PATTERN.test(id) && readConversation(id);
    if (conversation) return conversation;
    throw new Error(`There is no saved conversation "${id}". "mcpkit conversations" lists them.`);
  } catch (cause) {
    throw new UsageError(getErrorMessage(cause), { cause });
  }
}

/** Yields the saved conversations, newest first. A corrupt or newer file is reported and skipped. */
export function* listConversations(): Generator<SavedConversation & { id: string }> {
  for (const id of listIds()) {
    try {
      const conversation = readConversation(id);
      if (conversation) yield { ...conversation, id };
    } catch (error) {
      printNotice(`Skipped a conversation. ${getErrorMessage(error)}`, 'yellow');
    }
  }
}

/**
 * Writes `conversation` as `id`, and returns the ID that it used. That is a new one unless the file is absent or still
 * has `expectedMessageCount` messages, so that what another process wrote is never overwritten.
 */
export async function saveConversation(
  id: string,
  conversation: SavedConversation,
  expectedMessageCount: number,
): Promise<string> {
  using _lock = await lockFile(getStoreDirectory());
  let availableId = id;
  while (!canOverwrite(availableId, availableId === id ? expectedMessageCount : 0))
    availableId = createConversationId();
  await writeVersionedFile(getConversationPath(availableId), FORMAT, conversation);
  removeOldConversations(availableId);
  return availableId;
}

function canOverwrite(id: string, expectedMessageCount: number): boolean {
  if (!statSync(getConversationPath(id), { throwIfNoEntry: false })) return true;
  return tryReadConversation(id)?.messages.length === expectedMessageCount;
}

/** A corrupt or newer file is never removed. */
function removeOldConversations(currentId: string): void {
  const otherIds = listIds().filter((id) => id !== currentId);
  for (const id of otherIds.slice(MAX_CONVERSATIONS - 1))
    if (tryReadConversation(id)) rmSync(getConversationPath(id), { force: true });
}

function getStoreDirectory(): string {
  return getUserFilePath('conversations');
}

/** Newest first. */
function listIds(): string[] {
  if (!statSync(getStoreDirectory(), { throwIfNoEntry: false })) return [];
  return readdirSync(getStoreDirectory())
    .filter((name) => name.endsWith('.json'))
    .map((name) => name.slice(0, -'.json'.length))
    .filter((id) => ID_PATTERN.test(id))
    .map((id) => ({
      id,
      mtimeMs: statSync(getConversationPath(id), { throwIfNoEntry: false })?.mtimeMs ?? 0,
    }))
    .sort((first, second) => second.mtimeMs - first.mtimeMs)
    .map(({ id }) => id);
}

function tryReadConversation(id: string): SavedConversation | undefined {
  try {
    return readConversation(id);
  } catch {
    return undefined;
  }
}

function readConversation(id: string): SavedConversation | undefined {
  return readVersionedFile(getConversationPath(id), FORMAT, (stored) =>
    isSavedConversation(stored) ? stored : undefined,
  );
}

/** `createAgent` validates the other fields of the messages. */
function isSavedConversation(stored: JsonObject): stored is SavedConversation {
  const { directory, updatedAt, provider, model, system = '', messages } = stored;
  return (
    [directory, updatedAt, provider, model, system].every((field) => typeof field === 'string') &&
    Array.isArray(messages) &&
    messages.length > 0 &&
    messages.every((message) => isObject(message) && typeof message.text === 'string')
  );
}
