import { lstatSync, readFileSync, statSync } from 'node:fs';
import { parseJsonc } from '@mcpkit/client/internal';
import { decodeFile } from '@mcpkit/platform/text-file';
import { lockFile, writeFileAtomically } from '@mcpkit/platform/user-files';
import { UsageError } from '@mcpkit/wire';
import { assertKnownOptions, getErrorMessage, type OptionNames } from '@mcpkit/wire/internal';
import { applySplice, createEntrySplice } from './config-splice.ts';
import { getConfigPath, getHost } from './hosts.ts';

/** The entry that `install` writes, and how. */
export interface InstallOptions {
  name: string;
  /** Must be absolute, since hosts start servers in any directory and with a minimal `PATH`. */
  command: string;
  args: string[];
  /** Writes the current project's config instead of the user's. */
  project?: boolean | undefined;
  /** Replaces a different entry that has this `name`. */
  force?: boolean | undefined;
  /** Returns the result without writing. */
  dryRun?: boolean | undefined;
}

const INSTALL_OPTIONS: OptionNames<InstallOptions> = {
  name: true,
  command: true,
  args: true,
  project: true,
  force: true,
  dryRun: true,
};

/** What `install` wrote, or would write. */
export interface InstallResult {
  /** The host's display name. */
  title: string;
  path: string;
  entry: object;
  /** False if the file already contained an identical entry. */
  changed: boolean;
}

/**
 * Adds a server to the config file of a host, such as `cursor`, and preserves every other byte of the file. Rejects
 * with a `UsageError` if the host is unknown, the file is read-only, or `name` is taken and `force` is not set.
 */
export async function install(hostName: string, options: InstallOptions): Promise<InstallResult> {
  assertKnownOptions('install', options, INSTALL_OPTIONS);
  const { name, command, args, project = false, force = false, dryRun } = options;
  const host = getHost(hostName);
  const { title, serversKey = 'mcpServers', entryType, variablePattern = /\$\{/ } = host;
  if (!name.trim()) throw new UsageError('The server name is empty. Pass one with --name.');
  const path = getConfigPath(host, project);
  const variableArg = [command, ...args].find((arg) => variablePattern.test(arg));
  if (variableArg)
    throw new UsageError(`${title} would expand a variable in "${variableArg}". Use a path without "$".`);
  const entry = { ...(entryType && { type: entryType }), command, args };

  /** The file's new content, or `undefined` if it has the entry already. */
  function prepareContent(): Buffer | undefined {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats && lstatSync(path, { throwIfNoEntry: false }))
      throw new UsageError('it is a dangling symlink. Restore its target, or remove the symlink');
    if (stats && !stats.isFile()) throw new UsageError('it is not a file');
    const bytes = stats ? readFileSync(path) : Buffer.alloc(0);
    const source = decodeConfig(bytes);
    const splice = createEntrySplice(source, parseJsonc(path, source), [serversKey, name], entry, force);
    if (splice && stats && (stats.mode & 0o200) === 0) throw new UsageError('it is marked read-only');
    return splice && applySplice(bytes, source, splice);
  }

  try {
    // Check without the lock first, since locking requires a writable directory.
    let content = prepareContent();
    if (content && !dryRun) {
      using _lock = await lockFile(path);
      content = prepareContent();
      if (content) await writeFileAtomically(path, content, { preservePermissions: true });
    }
    return { title, path, entry, changed: content !== undefined };
  } catch (error) {
    throw error instanceof UsageError ? new UsageError(`Cannot update ${path}: ${error.message}.`) : error;
  }
}

function decodeConfig(bytes: Buffer): string {
  try {
    return decodeFile(bytes);
  } catch (error) {
    throw new UsageError(getErrorMessage(error));
  }
}
