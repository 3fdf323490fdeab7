// Runs in a built executable, before the server module loads.

import { setServeFlags } from '@mcpkit/platform/serve-flags';
import { redirectStdout } from '@mcpkit/platform/stdout';
import type { BunPlugin } from './compile.ts';

declare const Bun: { plugin(plugin: BunPlugin): void };
/** Defined by `compile.ts`. The stock tools run regular expressions that callers send. */
declare const MCPKIT_INCLUDES_STOCK_TOOLS: boolean;

/** Adjusts the Bun behaviors that would break a server's guarantees. */
export function prepareRuntime(): void {
  if (MCPKIT_INCLUDES_STOCK_TOOLS) disableRegexJit();
  blockUnbundledModules();
}

/** Redirects stdout, and passes `--http` and `--no-auth` to `serve`. Other arguments are left to the server. */
export function prepareServerFile(): void {
  const args = process.argv.slice(2);
  const httpIndex = args.findIndex((arg) => /^--http(?:=|$)/.test(arg));
  redirectStdout();
  setServeFlags({
    http: httpIndex === -1 ? undefined : (args[httpIndex]?.split('=')[1] ?? args[httpIndex + 1] ?? ''),
    noAuth: args.includes('--no-auth'),
    onShutdown: trackIntervals(),
  });
}

/** On Bun the process exits only when its event loop is empty. Returns a function that unrefs every interval. */
function trackIntervals(): () => void {
  const intervals = new Set<WeakRef<NodeJS.Timeout>>();
  const registry = new FinalizationRegistry((reference: WeakRef<NodeJS.Timeout>) =>
    intervals.delete(reference),
  );
  globalThis.setInterval = new Proxy(setInterval, {
    apply(target, _, args) {
      const interval: NodeJS.Timeout = Reflect.apply(target, globalThis, args);
      const reference = new WeakRef(interval);
      intervals.add(reference);
      registry.register(interval, reference);
      return interval;
    },
  });
  return () => {
    for (const reference of intervals) reference.deref()?.unref();
  };
}

/**
 * A JIT-compiled regex cannot be interrupted on Bun, whereas its interpreter limits backtracking. The setting is read
 * only at startup, so the process re-executes itself. Windows has no `execve`.
 */
function disableRegexJit(): void {
  if (process.env.BUN_JSC_useRegExpJIT === '0' || process.platform === 'win32') return;
  const { execve } = process as unknown as { execve(file: string, args: string[], env: object): never };
  const env = { ...process.env, BUN_JSC_useRegExpJIT: '0' };
  execve(process.execPath, [process.execPath, ...process.argv.slice(2)], env);
}

/** Bun resolves unbundled imports, such as optional dependencies, against the working directory. */
function blockUnbundledModules(): void {
  const isBundled = (path: string) => /^(?:file:\/*)?(?:\/?\$bunfs|B:[\\/](?:~|%7E)BUN)[\\/]/.test(path);
  function checkImport({ path, importer }: { path: string; importer: string }): undefined {
    if (importer && !isBundled(importer)) return;
    if (process.getBuiltinModule('node:module').isBuiltin(path)) return;
    const message = `Cannot find module '${path}': it was not built into this executable`;
    throw Object.assign(new Error(message), { code: 'MODULE_NOT_FOUND' });
  }
  // Absolute paths and URLs do not depend on the working directory, so they are allowed.
  const filter = /^(?![\\/]|\w+:)/;
  Bun.plugin({ name: 'mcpkit', setup: (builder) => builder.onResolve({ filter }, checkImport) });
}
