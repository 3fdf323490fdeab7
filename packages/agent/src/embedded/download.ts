import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { acquireLock } from '@mcpkit/platform/file-lock';
import { getCachePath } from '@mcpkit/platform/paths';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { ModelError } from '../errors.ts';
import { listHubFiles, readHubFile } from './hub-client.ts';
import { type HubFile, type HubName, selectHubFile } from './hub-name.ts';
import type { SetupOptions } from './setup.ts';

/** Returns the path of a model in the user's cache. It uses the network only if the model is not there. */
export async function ensureModelDownloaded(name: HubName, options: SetupOptions = {}): Promise<string> {
  const { repository } = name;
  const path = getCachePath('models', repository, name.path ?? `${name.quantization}.gguf`);
  if (existsSync(path)) return path;
  const file = selectHubFile(name, await listHubFiles(repository, options.signal));
  try {
    await mkdir(dirname(path), { recursive: true });
    using _lock = await waitForLock(`${path}.lock`, options);
    if (existsSync(path)) return path;
    const partialPath = `${path}.partial`;
    await appendRemainingBytes(repository, file, partialPath, options);
    if (!(await matchesHubFile(partialPath, file, options.signal))) {
      await rm(partialPath);
      const summary = `${file.path} does not match the size and SHA-256 checksum that ${repository} lists`;
      throw new ModelError('failed', `${summary}, and was deleted. Try again.`);
    }
    await rename(partialPath, path);
    return path;
  } catch (cause) {
    options.signal?.throwIfAborted();
    if (ModelError.is(cause)) throw cause;
    const hint = `It needs ${Math.ceil(file.size / 1e6)} MB. To use another directory, set XDG_CACHE_HOME.`;
    throw new ModelError('failed', `Cannot save ${path} (${getErrorMessage(cause)}). ${hint}`, { cause });
  }
}

/** Waits as long as the lock's holder is alive, since a download can take hours. */
async function waitForLock(lockPath: string, { signal, onProgress }: SetupOptions): Promise<Disposable> {
  if (existsSync(lockPath)) onProgress?.({ stage: 'wait' });
  for (;;) {
    try {
      return await acquireLock(lockPath, signal);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
  }
}

async function appendRemainingBytes(
  repository: string,
  file: HubFile,
  partialPath: string,
  { signal, onProgress }: SetupOptions,
): Promise<void> {
  await using handle = await open(partialPath, 'a');
  let receivedBytes = (await handle.stat()).size;
  if (receivedBytes >= file.size) return;
  onProgress?.({ stage: 'download', receivedBytes, totalBytes: file.size });
  for await (const { bytes, position } of readHubFile(repository, file, receivedBytes, signal)) {
    // The server ignored the range.
    if (position < receivedBytes) await handle.truncate(position);
    await handle.appendFile(bytes);
    receivedBytes = position + bytes.length;
    if (receivedBytes > file.size) return;
    onProgress?.({ stage: 'download', receivedBytes, totalBytes: file.size });
  }
  if (receivedBytes < file.size) {
    const summary = `The download of ${repository} ended after ${receivedBytes} of ${file.size} bytes.`;
    throw new ModelError('failed', `${summary} Try again to resume it.`);
  }
  await handle.sync();
}

async function matchesHubFile(path: string, file: HubFile, signal?: AbortSignal): Promise<boolean> {
  const hash = createHash('sha256');
  const stream = createReadStream(path, { signal, highWaterMark: 1 << 20 });
  for await (const chunk of stream) hash.update(chunk);
  return stream.bytesRead === file.size && (!file.sha256 || hash.digest('hex') === file.sha256);
}
