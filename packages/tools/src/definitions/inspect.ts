import { existsSync, lstatSync, readlinkSync, statSync } from 'node:fs';
import { Refusal } from '@mcpkit/schema';
import { runScan } from '../execution/run.ts';
import { countLines } from '../operations/lines.ts';
import { hashFile, statPath, sumFileSizes } from '../operations/metadata.ts';
import { defineReadOnlyTool, ENCODING, PATH } from './define-tool.ts';
import { formatTotal } from './scan-results.ts';

/** Creates `fs_stat`, which returns a path's type, size, mode, modification time and link count as JSON. */
export const fsStat = defineReadOnlyTool(
  'fs_stat',
  "Get a path's type, size, mode and the time it was last modified.",
  PATH,
  statPath,
);

/** Creates `fs_readlink`, which returns the target of a symlink without resolving it. */
export const fsReadlink = defineReadOnlyTool(
  'fs_readlink',
  'Get the target of a symbolic link.',
  PATH,
  ({ path }, { jail }) => {
    const symlink = jail.resolve(path, { followsLastSymlink: false });
    if (lstatSync(symlink).isSymbolicLink()) return readlinkSync(symlink);
    throw new Refusal(`${path} is not a symbolic link`);
  },
);

/** Creates `fs_realpath`, which returns the absolute path of an existing entry, with symlinks resolved. */
export const fsRealpath = defineReadOnlyTool(
  'fs_realpath',
  'Get the absolute path, with links resolved.',
  PATH,
  ({ path }, { jail }) => {
    const realPath = jail.resolve(path);
    statSync(realPath); // Throws if the path does not exist.
    return realPath;
  },
);

/** Creates `fs_exists`, which returns whether a path exists. A denied path is an error, not `false`. */
export const fsExists = defineReadOnlyTool(
  'fs_exists',
  'Tell whether a file or directory exists.',
  PATH,
  ({ path }, { jail }) => existsSync(jail.resolve(path)),
);

/** Creates `fs_du`, which returns the total size in bytes of the regular files at or below a path. */
export const fsDu = defineReadOnlyTool(
  'fs_du',
  'Get the total size of a file or directory, in bytes.',
  PATH,
  async (args, call) => {
    const usage = await runScan(sumFileSizes, args, call);
    return formatTotal(usage.totalBytes, usage);
  },
);

/** Creates `fs_lines`, which returns the number of lines in a text file. */
export const fsLines = defineReadOnlyTool(
  'fs_lines',
  'Count the lines of a file.',
  { ...PATH, ...ENCODING },
  countLines,
);

/** Creates `fs_hash`, which returns a file's hexadecimal digest (default `algorithm`: sha256). */
export const fsHash = defineReadOnlyTool(
  'fs_hash',
  "Get a file's checksum, such as its sha256 or md5.",
  { ...PATH, algorithm: { type: 'string', default: 'sha256' } },
  hashFile,
);
