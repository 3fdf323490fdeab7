import { rmSync } from 'node:fs';
import { formatCount } from '@mcpkit/platform/format';
import { Refusal } from '@mcpkit/schema';
import { type Call, runInWorker, runOperation } from '../execution/run.ts';
import { assertReplaceable, assertWritable, tryLstat } from '../fs/stats.ts';
import { detectTextFormat } from '../operations/read.ts';
import type { EditPlan, ReplaceArgs } from '../operations/replace.ts';
import { validateTree } from '../operations/validate-tree.ts';
import { type Encoding, encodeExactly, getEncoding, isUtf16, type TextArgs } from '../text/encoding.ts';
import { APPEND_FLAGS, withFileHandle, withParentDirectories, writeFileAtomically } from './atomic-write.ts';
import { type Mutation, mutatePath, runWithFileLocks } from './locks.ts';

type WriteArgs = TextArgs & { content: string };
type TextFormat = { encoding: Encoding; hasBom: boolean };

/** `mutatePath` for a file, which is also locked against other servers. */
function mutateFile(path: string, call: Call, mutate: Mutation) {
  if (path.endsWith('/'))
    throw new Refusal(`${path} ends with a slash; include the file name in path, or use fs_mkdir`);
  return mutatePath(path, call, (file) => runWithFileLocks([file], call, () => mutate(file)));
}

/** UTF-16 gets a BOM, without which other programs treat it as binary data. */
function getNewFileFormat(args: TextArgs, call: Call): TextFormat {
  const encoding = getEncoding(args, call);
  return { encoding, hasBom: isUtf16(encoding) };
}

function encodeFile({ path, content }: WriteArgs, { encoding, hasBom }: TextFormat): Uint8Array {
  const needsBom = hasBom && !content.startsWith('\ufeff');
  return encodeExactly(needsBom ? `\ufeff${content}` : content, encoding, path);
}

/** Creates a file, or replaces its text in the file's current encoding. */
export function writeText(args: WriteArgs, call: Call): Promise<string> {
  const { path, encoding } = args;
  return mutateFile(path, call, async (realPath) => {
    const stats = tryLstat(realPath);
    if (stats) assertReplaceable(realPath, stats, path);
    const format = stats
      ? await runOperation(detectTextFormat, { path, encoding, realPath, isAppend: false }, call)
      : getNewFileFormat(args, call);
    const bytes = encodeFile(args, format);
    await writeFileAtomically(realPath, path, stats, (handle) => handle.writeFile(bytes));
    const size = formatCount(bytes.length, 'byte');
    if (!stats) return `Created ${path} with ${size}`;
    return `Replaced ${path}, which had ${formatCount(stats.size, 'byte')}, with ${size}`;
  });
}

/** Replaces the matches of `text` or `pattern`, and resolves to a diff. */
export function replaceText(args: ReplaceArgs, call: Call): Promise<string> {
  const { path, text, pattern } = args;
  if ((text === undefined) === (pattern === undefined))
    throw new Refusal('pass exactly one of text (literal) and pattern (a regex)');
  if (!(text ?? pattern))
    throw new Refusal('the search text is empty; pass the text to replace, or use fs_write or fs_append');
  return mutateFile(path, call, async (realPath) => {
    const stats = tryLstat(realPath);
    if (stats && !args.dry_run) assertReplaceable(realPath, stats, path);
    // The worker opens `realPath`, since a symlink in `path` may be moved before it runs.
    const { summary, bytes } = await runInWorker<EditPlan>('planEdit', { ...args, realPath }, call);
    if (bytes) await writeFileAtomically(realPath, path, stats, (handle) => handle.writeFile(bytes));
    return summary;
  });
}

/** Appends text in the file's encoding and with its line ending, or creates the file. */
export function appendText(args: WriteArgs, call: Call): Promise<string> {
  const { path, content, encoding } = args;
  return mutateFile(path, call, async (realPath) => {
    const stats = tryLstat(realPath);
    let bytes: Uint8Array;
    if (stats) {
      await runOperation(validateTree, { source: realPath, action: 'modify' }, call);
      assertWritable(realPath, stats, path);
      const formatArgs = { path, encoding, realPath, isAppend: true };
      const { lineEnding = '\n', ...format } = await runOperation(detectTextFormat, formatArgs, call);
      // As in `fs_replace`, text with an explicit CR is written unchanged.
      const isExact = lineEnding === '\n' || content.includes('\r');
      bytes = encodeExactly(isExact ? content : content.replaceAll('\n', lineEnding), format.encoding, path);
      await appendBytes(realPath, bytes);
    } else {
      bytes = encodeFile(args, getNewFileFormat(args, call));
      // Not created by a rename, since another program may be about to create it too.
      await withParentDirectories(realPath, () =>
        appendBytes(realPath, bytes).catch((error) => {
          if (tryLstat(realPath)?.size === 0) rmSync(realPath);
          throw error;
        }),
      );
    }
    return `Appended ${formatCount(bytes.length, 'byte')} to ${path}`;
  });
}

/** Keeps the inode, so that a process that has the file open loses no output. A failed append is rolled back. */
function appendBytes(realPath: string, bytes: Uint8Array): Promise<void> {
  return withFileHandle(realPath, APPEND_FLAGS, async (handle) => {
    const { size } = await handle.stat();
    let written = 0;
    try {
      // One system call where possible, so that another program's output is not interleaved with it.
      while (written < bytes.length) written += (await handle.write(bytes, written)).bytesWritten;
      await handle.sync();
    } catch (error) {
      if ((await handle.stat()).size !== size + written) {
        throw new Refusal(
          `the append failed (${(error as NodeJS.ErrnoException).code}) after ${written} of ${bytes.length} bytes, which were not rolled back because another program also appended`,
        );
      }
      await handle.truncate(size);
      throw error;
    }
  });
}
