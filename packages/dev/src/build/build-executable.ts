import { mkdirSync, mkdtempDisposableSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { connect, toolNames } from '@mcpkit/client';
import { UsageError } from '@mcpkit/wire';
import { assertKnownOptions, getErrorMessage, type OptionNames } from '@mcpkit/wire/internal';
import { getStdioEnvironment, resolveServerFile } from '../run/run-file.ts';
import { ensureBunInstalled, getHostPlatform, parsePlatform } from './bun.ts';
import type { CompileJob } from './compile.ts';
import { runProgram } from './run-program.ts';

/** The options of `buildExecutable`. */
export interface BuildOptions {
  /** The output path. Default: the file's name without its extension, in the current directory. */
  out?: string | undefined;
  /** Such as `linux-arm64`, `darwin-arm64` or `windows-x64`. Default: the current platform. */
  target?: string | undefined;
  signal?: AbortSignal;
  /** Receives a status message before Bun is downloaded. */
  onStatus?(message: string): void;
}

const BUILD_OPTIONS: OptionNames<BuildOptions> = { out: true, target: true, signal: true, onStatus: true };

/** The executable that `buildExecutable` wrote. */
export interface BuildResult {
  path: string;
  bytes: number;
  /** The tool names that the executable listed. Undefined for another platform, where it is not started. */
  tools?: string[];
}

/** Embedded in every executable, so that a previous build can be recognized. */
const BUILD_MARKER = 'mcpkit.builtExecutable';
const MIN_BUILD_BYTES = 10_000_000;

const getProgramPath = (name: string) => fileURLToPath(new URL(name, import.meta.url));

/**
 * Compiles a server file, or `stock`, into one executable that needs no Node, Bun or source. Rejects if compilation
 * fails, if `out` exists and is not a previous build, or if an executable for the current platform fails to start.
 */
export async function buildExecutable(file: string, options: BuildOptions = {}): Promise<BuildResult> {
  assertKnownOptions('buildExecutable', options, BUILD_OPTIONS);
  const { signal, onStatus = () => {} } = options;
  const sourcePath = file === 'stock' ? undefined : resolveServerFile(file);
  const hostPlatform = parsePlatform(getHostPlatform());
  const platform = parsePlatform(options.target ?? hostPlatform);
  const defaultName = sourcePath ? parse(sourcePath).name : 'mcpkit-stock';
  const path = resolveOutputPath(options.out ?? defaultName, platform);
  const compilerPath = await ensureBunInstalled(hostPlatform, onStatus, signal);
  const runtimePath = await ensureBunInstalled(platform, onStatus, signal);

  mkdirSync(dirname(path), { recursive: true });
  // Next to the output, so that a failed build leaves the previous one intact and a successful one is a rename.
  using buildDirectory = mkdtempDisposableSync(join(dirname(path), '.mcpkit-build-'));
  const entryPath = join(buildDirectory.path, 'entry.js');
  const outfile = join(buildDirectory.path, basename(path));
  writeFileSync(entryPath, generateEntrySource(sourcePath));
  const job: CompileJob = { entryPath, outfile, platform, runtimePath };
  const compilerArgs = ['--no-install', getProgramPath('./compile.js'), JSON.stringify(job)];
  await runProgram(compilerPath, compilerArgs, buildDirectory.path, signal);
  // Keep the executable even if it does not start: it may need credentials that only its deployment has.
  renameSync(outfile, path);
  // The stock server takes its root directory as an argument.
  const serverArgs = sourcePath ? [] : [buildDirectory.path];
  const tools = platform === hostPlatform ? await listExecutableTools(path, serverArgs, signal) : undefined;
  return { path, bytes: statSync(path).size, tools };
}

/** The server is imported dynamically, since the bundler may hoist static imports above the setup code. */
function generateEntrySource(sourcePath: string | undefined): string {
  return [
    `import { prepareRuntime, prepareServerFile } from ${JSON.stringify(getProgramPath('./prelude.js'))};`,
    `globalThis[Symbol.for('${BUILD_MARKER}')] = true;`,
    'prepareRuntime();',
    sourcePath
      ? `prepareServerFile(); await import(${JSON.stringify(sourcePath)});`
      : `await (await import('@mcpkit/stock-server/cli')).runStockCli(process.argv.slice(2), 'mcpkit-stock');`,
  ].join('\n');
}

function resolveOutputPath(out: string, platform: string): string {
  const path = resolve(platform.startsWith('windows') && !out.endsWith('.exe') ? `${out}.exe` : out);
  const stats = statSync(path, { throwIfNoEntry: false });
  const hasBuildSize = stats?.isFile() && stats.size > MIN_BUILD_BYTES && stats.size < 2 ** 31;
  // Replace only a previous build, never a source file or another program that -o named by mistake.
  if (stats && !(hasBuildSize && readFileSync(path).includes(BUILD_MARKER)))
    throw new UsageError(`${path} exists and is not a previous build. Pass another output path with -o.`);
  return path;
}

async function listExecutableTools(command: string, args: string[], signal?: AbortSignal): Promise<string[]> {
  const connection = await connect({ command, args, env: getStdioEnvironment() }, { signal }).catch(
    (cause) => {
      signal?.throwIfAborted();
      throw new Error(`${command} was built, but failed to start. ${getErrorMessage(cause)}`, { cause });
    },
  );
  return toolNames(connection).finally(() => connection.close());
}
