import { type FSWatcher, watch } from 'node:fs';
import { dirname, join } from 'node:path';

// One save in an editor emits several events.
const DEBOUNCE_MS = 80;

/** Watches the directories of the files, since many editors save by replacing the file. */
export function createFileWatcher(onChange: () => void) {
  const files = new Set<string>();
  const directoryWatchers = new Map<string, FSWatcher>();
  let timer: NodeJS.Timeout | undefined;

  return {
    add(file: string): void {
      files.add(file);
      const directory = dirname(file);
      if (directoryWatchers.has(directory)) return;
      const watcher = watch(directory, (_, name) => {
        if (!name || !files.has(join(directory, name))) return;
        clearTimeout(timer);
        timer = setTimeout(onChange, DEBOUNCE_MS);
      });
      watcher.on('error', () => directoryWatchers.delete(directory));
      directoryWatchers.set(directory, watcher);
    },
    close(): void {
      clearTimeout(timer);
      for (const watcher of directoryWatchers.values()) watcher.close();
    },
  };
}
