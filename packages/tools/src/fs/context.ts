import type { Jail } from '../jail/jail.ts';

/** The largest file that is scanned on the main thread. Reading it takes about a millisecond. */
export const MAX_INLINE_FILE_BYTES = 1024 * 1024;
/** The largest directory that is listed on the main thread: about 5,000 entries, or a few milliseconds. */
export const MAX_INLINE_DIRECTORY_BYTES = 128 * 1024;

/** What the synchronous file access of one operation shares. */
export interface FileContext {
  jail: Jail;
  /** Call before slow work. If `isSlow` on the main thread, it throws, and the operation restarts in a worker. */
  requireWorker(isSlow?: boolean): void;
  /** The path being processed, for the message of an operation that is stopped. */
  currentPath?: string;
  /** The denial of each denied file in the roots, by inode. Built on first use. */
  deniedInodes?: Map<string, string>;
}
