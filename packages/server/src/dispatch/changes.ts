export const LIST_NAMES = ['tools', 'prompts', 'resources'] as const;
export type ListName = (typeof LIST_NAMES)[number];
export type Change = { list: ListName } | { uri: string };

export function toChangeNotification(change: Change): { method: string; params?: { uri: string } } {
  return 'uri' in change
    ? { method: 'notifications/resources/updated', params: { uri: change.uri } }
    : { method: `notifications/${change.list}/list_changed` };
}

/** Delivers changes in a microtask, without duplicates, so that adding 100 tools causes one notification. */
export class ChangeEmitter {
  readonly #listeners = new Set<(change: Change) => void>();
  readonly #pendingChanges = new Map<string, Change>();

  /** Returns the function that unsubscribes. */
  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  emit(change: Change): void {
    if (this.#listeners.size === 0) return;
    if (this.#pendingChanges.size === 0) queueMicrotask(() => this.#deliver());
    this.#pendingChanges.set(JSON.stringify(change), change);
  }

  #deliver(): void {
    const changes = [...this.#pendingChanges.values()];
    this.#pendingChanges.clear();
    for (const change of changes) for (const listener of this.#listeners) listener(change);
  }
}
