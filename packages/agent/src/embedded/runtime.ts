import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtempDisposable, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { getCachePath } from '@mcpkit/platform/paths';
import { getErrorMessage } from '@mcpkit/wire/internal';
import { ModelError } from '../errors.ts';
import type { Runtime } from './runtime-types.ts';
import type { SetupOptions } from './setup.ts';

const VERSION = '3.22.3';
const PLATFORM = `${process.platform}-${process.arch}`;
const BUILD_BY_PLATFORM: Record<string, string> = {
  'linux-x64': 'linux-x64',
  'linux-arm64': 'linux-arm64',
  'darwin-x64': 'mac-x64',
  'darwin-arm64': 'mac-arm64-metal',
  'win32-x64': 'win-x64',
  'win32-arm64': 'win-arm64',
};
// The optional dependencies are the other builds, about 700 MB.
const NPM_ARGS =
  'install --omit=optional --omit=peer --ignore-scripts --no-audit --no-fund --loglevel=error --global=false --prefix=.';
// A bundle that runs as a `vm` script has no dynamic import, and `require` rejects the runtime's top-level await.
const LOADER_NAME = 'load.cjs';
const LOADER_SOURCE = `module.exports = () => import('node-llama-cpp');\n`;

export const RUNTIME_GPU = PLATFORM === 'darwin-arm64' ? 'metal' : false;

export function getRuntimeDirectory(): string {
  return getCachePath(`node-llama-cpp-${VERSION}-${PLATFORM}`);
}

/** Imports node-llama-cpp from the user's cache, installing it from npm on first use. */
export async function loadRuntime({ signal, onProgress }: SetupOptions): Promise<Runtime> {
  const directory = getRuntimeDirectory();
  const loaderPath = join(directory, LOADER_NAME);
  if (!existsSync(loaderPath)) {
    onProgress?.({ stage: 'install' });
    await installRuntime(directory, signal).catch((cause) => {
      signal?.throwIfAborted();
      const message = `Cannot install node-llama-cpp ${VERSION} into ${directory}: ${getErrorMessage(cause)}`;
      throw new ModelError('failed', message, { cause });
    });
  }
  return process.getBuiltinModule('node:module').createRequire(loaderPath)(loaderPath)();
}

/** Installs into a temporary directory and renames it, so that `directory` is either absent or complete. */
async function installRuntime(directory: string, signal?: AbortSignal): Promise<void> {
  const build = BUILD_BY_PLATFORM[PLATFORM];
  if (!build) throw new Error(`there is no build for ${PLATFORM}. Use another provider.`);
  await mkdir(dirname(directory), { recursive: true });
  await using staging = await mkdtempDisposable(`${directory}-`);
  const dependencies = { 'node-llama-cpp': VERSION, [`@node-llama-cpp/${build}`]: VERSION };
  await writeFile(join(staging.path, 'package.json'), JSON.stringify({ private: true, dependencies }));
  await writeFile(join(staging.path, LOADER_NAME), LOADER_SOURCE);
  await runNpmInstall(staging.path, signal);
  await rename(staging.path, directory).catch((error) => {
    // A concurrent process may have installed it.
    if (!existsSync(join(directory, LOADER_NAME))) throw error;
  });
}

async function runNpmInstall(cwd: string, signal?: AbortSignal): Promise<void> {
  const args = NPM_ARGS.split(' ');
  // On Windows, npm is a batch file.
  const [command, ...prefix] = process.platform === 'win32' ? ['cmd.exe', '/d', '/c', 'npm'] : ['npm'];
  const result = promisify(execFile)(command as string, [...prefix, ...args], { cwd });
  // After SIGTERM, npm would first finish its current step.
  const killChild = () => result.child.kill('SIGKILL');
  if (signal?.aborted) killChild();
  signal?.addEventListener('abort', killChild);
  try {
    await result;
  } catch (cause) {
    const { code, stderr } = cause as { code?: unknown; stderr?: string };
    const reason = code === 'ENOENT' ? 'npm is not installed, or not on PATH.' : stderr?.trim();
    throw new Error(reason || getErrorMessage(cause), { cause });
  } finally {
    signal?.removeEventListener('abort', killChild);
  }
}
