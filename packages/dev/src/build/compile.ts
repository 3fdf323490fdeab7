// Runs under Bun, whose compiler takes plugins only through its API.
import { dirname } from 'node:path';
import { getBundledLibraryPath, MCPKIT_SCOPE } from '../libraries.ts';

export interface CompileJob {
  entryPath: string;
  outfile: string;
  platform: string;
  /** The Bun executable for `platform`, which is embedded in the output. */
  runtimePath: string;
}

type ResolveHook = (args: { path: string; importer: string }) => { path: string } | undefined;
export interface BunPlugin {
  name: string;
  setup(builder: { onResolve(options: { filter: RegExp }, resolve: ResolveHook): void }): void;
}
interface BunBuildLog {
  message: string;
  position?: { file: string; line: number; column: number; lineText: string };
}
declare const Bun: {
  resolveSync(specifier: string, from: string): string;
  build(options: object): Promise<{ success: boolean; logs: BunBuildLog[] }>;
};

const { entryPath, outfile, platform, runtimePath }: CompileJob = JSON.parse(process.argv[2] ?? '');

let importsStockTools = false;

function resolveMcpkitImport({ path, importer }: { path: string; importer: string }) {
  importsStockTools ||= /^@mcpkit\/(?:tools|stock-server)\b/.test(path);
  for (const [specifier, baseDirectory] of [
    [path, dirname(importer)],
    [getBundledLibraryPath(path), import.meta.dirname],
    [path, import.meta.dirname],
  ] as const) {
    try {
      return { path: Bun.resolveSync(specifier, baseDirectory) };
    } catch {
      // The next candidate may resolve.
    }
  }
  return undefined;
}

const plugin: BunPlugin = {
  name: 'mcpkit',
  setup: (builder) => builder.onResolve({ filter: MCPKIT_SCOPE }, resolveMcpkitImport),
};

const compileExecutable = (includesStockTools: boolean) =>
  Bun.build({
    entrypoints: [entryPath],
    plugins: [plugin],
    // Hosts start a server in an arbitrary project, whose config files must not apply to it.
    compile: {
      outfile,
      target: `bun-${platform}`,
      executablePath: runtimePath,
      autoloadDotenv: false,
      autoloadBunfig: false,
      autoloadTsconfig: false,
      autoloadPackageJson: false,
    },
    format: 'esm',
    splitting: true,
    bytecode: true,
    sourcemap: 'inline',
    define: {
      // Otherwise the bundler inlines the build-time value.
      'process.env.NODE_ENV': 'process.env.NODE_ENV',
      MCPKIT_INCLUDES_STOCK_TOOLS: String(includesStockTools),
    },
    throw: false,
  });

// The imports are known only after bundling, so a server that has the stock tools needs a second pass.
const firstPass = await compileExecutable(false);
const { success, logs } = firstPass.success && importsStockTools ? await compileExecutable(true) : firstPass;
for (const { message, position } of success ? [] : logs) {
  if (!position) console.error(message);
  else
    console.error(`${position.file}:${position.line}:${position.column}: ${message}\n${position.lineText}`);
}
process.exitCode = success ? 0 : 1;
