import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempDisposableSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { acquireLock } from './file-lock.ts';

const createDirectory = () => mkdtempDisposableSync(join(tmpdir(), 'mcpkit-lock-'));

test('processes that start on a stale lock hold it one at a time', { timeout: 30_000 }, async () => {
  using directory = createDirectory();
  const [lockPath, counterPath] = ['lock', 'counter'].map((name) => join(directory.path, name));
  writeFileSync(counterPath, '0');
  mkdirSync(lockPath);
  utimesSync(lockPath, 1, 1);
  const script = `
    import { readFile, writeFile } from 'node:fs/promises';
    import { acquireLock } from ${JSON.stringify(import.meta.resolve('./file-lock.ts'))};
    const [, lockPath, counterPath] = process.argv;
    for (let round = 0; round < 25; round++) {
      using lock = await acquireLock(lockPath);
      await writeFile(counterPath, String(Number(await readFile(counterPath, 'utf8')) + 1));
    }`;
  const args = ['--input-type=module', '-e', script, lockPath, counterPath];
  await Promise.all(Array.from({ length: 4 }, () => promisify(execFile)(process.execPath, args)));
  expect(readFileSync(counterPath, 'utf8')).toBe('100');
  expect(existsSync(lockPath)).toBe(false);
});

test('a waiter stops when its signal aborts, and leaves the lock to its holder', async () => {
  using directory = createDirectory();
  const lockPath = join(directory.path, 'lock');
  using _lock = await acquireLock(lockPath);
  await expect(acquireLock(lockPath, AbortSignal.timeout(50))).rejects.toThrow(/timeout/);
  expect(existsSync(lockPath)).toBe(true);
});
