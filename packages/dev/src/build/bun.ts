import { existsSync, mkdirSync, mkdtempDisposableSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getCachePath } from '@mcpkit/platform/paths';
import { UsageError } from '@mcpkit/wire';
import { runProgram } from './run-program.ts';

const BUN_VERSION = '1.5.0';
const PLATFORMS = [
  ...['linux-x64', 'linux-arm64', 'linux-x64-musl', 'linux-arm64-musl'],
  ...['darwin-x64', 'darwin-arm64', 'windows-x64', 'windows-arm64'],
];
// Without --force, npm rejects a package that is built for another platform.
const NPM_FLAGS = '--force --ignore-scripts --no-audit --no-fund --loglevel=error --global=false'.split(' ');

export function getHostPlatform(): string {
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } };
  const isMusl = process.platform === 'linux' && !header.glibcVersionRuntime;
  return `${process.platform === 'win32' ? 'windows' : process.platform}-${process.arch}${isMusl ? '-musl' : ''}`;
}

export function parsePlatform(target: string): string {
  const platform = target.replace(/^bun-/, '').replace('aarch64', 'arm64').replace('macos', 'darwin');
  if (PLATFORMS.includes(platform)) return platform;
  throw new UsageError(`Unknown target "${target}". Expected one of: ${PLATFORMS.join(', ')}.`);
}

/** Returns the path of Bun for `platform`, installing it from npm into the user's cache on first use. */
export async function ensureBunInstalled(
  platform: string,
  onStatus: (message: string) => void,
  signal?: AbortSignal,
): Promise<string> {
  const packageName = `@oven/bun-${platform.replace('arm64', 'aarch64')}`;
  const installDirectory = getCachePath(`bun-${BUN_VERSION}-${platform}`);
  const executableName = platform.startsWith('windows') ? 'bun.exe' : 'bun';
  const executablePath = join(installDirectory, 'node_modules', packageName, 'bin', executableName);
  if (existsSync(executablePath)) return executablePath;

  onStatus(`Fetching Bun ${BUN_VERSION} for ${platform} from npm into ${installDirectory}`);
  mkdirSync(dirname(installDirectory), { recursive: true });
  using staging = mkdtempDisposableSync(`${installDirectory}-`);
  writeFileSync(join(staging.path, 'package.json'), '{}');
  const args = ['install', ...NPM_FLAGS, '--prefix', staging.path, `${packageName}@${BUN_VERSION}`];
  await runProgram('npm', args, staging.path, signal);
  // A concurrent build may have installed it.
  if (!existsSync(executablePath)) {
    rmSync(installDirectory, { recursive: true, force: true });
    renameSync(staging.path, installDirectory);
  }
  return executablePath;
}
