import { getUserFilePath, lockFile } from '@mcpkit/platform/user-files';
import { readVersionedFile, writeVersionedFile } from '@mcpkit/platform/versioned-file';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { printNotice } from '../terminal/output.ts';

const FORMAT = { version: 1, description: 'a chat history' };
const MAX_ENTRIES = 500;
const MAX_SAVED_CHARACTERS = 10_000;

/** What the user typed at the chat's prompt, in this chat and earlier ones. */
export class History {
  /** Oldest first. */
  entries: string[] = [];
  readonly #path = getUserFilePath('history.json');
  #isSavingEnabled: boolean;

  constructor({ isSavingEnabled }: { isSavingEnabled: boolean }) {
    this.#isSavingEnabled = isSavingEnabled;
    try {
      this.entries = this.#read();
    } catch (error) {
      this.#stopSaving(error);
    }
  }

  async add(entry: string): Promise<void> {
    this.entries = appendEntry(this.entries, entry);
    if (!this.#isSavingEnabled || entry.length > MAX_SAVED_CHARACTERS) return;
    try {
      using _lock = await lockFile(this.#path);
      // Read again, since another chat may have added entries.
      await writeVersionedFile(this.#path, FORMAT, { entries: appendEntry(this.#read(), entry) });
    } catch (error) {
      this.#stopSaving(error);
    }
  }

  #read(): string[] {
    const stored = readVersionedFile(this.#path, FORMAT, ({ entries }) =>
      Array.isArray(entries) && entries.every((entry) => typeof entry === 'string') ? entries : undefined,
    );
    return stored?.slice(-MAX_ENTRIES) ?? [];
  }

  #stopSaving(error: unknown): void {
    this.#isSavingEnabled = false;
    printNotice(`This chat's history is not saved. ${getErrorMessage(error)}`, 'yellow');
  }
}

function appendEntry(entries: string[], entry: string): string[] {
  return [...entries.filter((previous) => previous !== entry), entry].slice(-MAX_ENTRIES);
}
