import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';

/** Maps the path of every entry below `directory` to a string that changes whenever the entry does. */
export function takeSnapshot(directory, entries = {}) {
  for (const name of readdirSync(directory)) {
    const path = join(directory, name);
    const stats = lstatSync(path);
    const content = stats.isFile() ? `${stats.mtimeMs} ${readFileSync(path, 'latin1')}` : '';
    entries[path] = `${stats.ino} ${stats.mode} ${stats.isSymbolicLink() ? readlinkSync(path) : content}`;
    if (stats.isDirectory()) takeSnapshot(path, entries);
  }
  return entries;
}
