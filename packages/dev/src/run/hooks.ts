// Module hooks that load a server's TypeScript as a bundler would: with enums, extensionless imports and JSON.
import { appendFileSync, readFileSync } from 'node:fs';
import { createRequire, type LoadHookSync, type ResolveHookSync, registerHooks } from 'node:module';
import { fileURLToPath } from 'node:url';
import { getBundledLibraryPath, MCPKIT_SCOPE } from '../libraries.ts';

/** Registers the hooks. The path of each module loaded from outside `node_modules` is appended to `moduleListPath`. */
export function registerModuleHooks(moduleListPath?: string): void {
  const load: LoadHookSync = (url, context, next) => {
    if (!url.startsWith('file:')) return next(url, context);
    const path = fileURLToPath(url);
    if (moduleListPath && !url.includes('/node_modules/')) appendFileSync(moduleListPath, `${path}\n`);
    // TypeScript lets JSON be imported without an attribute.
    if (path.endsWith('.json')) return next(url, { ...context, importAttributes: { type: 'json' } });
    if (!/\.m?ts$/.test(path)) return next(url, context);
    // Hooks are synchronous, so `require` defers the transpiler's startup cost until a TypeScript file needs it.
    const { transpile }: typeof import('./transpile.ts') = createRequire(import.meta.url)('./transpile.js');
    return { format: 'module', source: transpile(readFileSync(path), path), shortCircuit: true };
  };
  registerHooks({ resolve, load });
}

const resolve: ResolveHookSync = (specifier, context, next) => {
  const { parentURL } = context;
  try {
    return next(specifier, context);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ERR_MODULE_NOT_FOUND' && code !== 'ERR_UNSUPPORTED_DIR_IMPORT') throw error;
    for (const [candidate, baseUrl] of listCandidates(specifier, parentURL)) {
      try {
        return next(candidate, { ...context, parentURL: baseUrl });
      } catch {
        // The next candidate may resolve.
      }
    }
    throw error;
  }
};

/** Fallback specifiers, each with the URL to resolve it against. */
function listCandidates(specifier: string, parentUrl: string | undefined): [string, string | undefined][] {
  if (MCPKIT_SCOPE.test(specifier))
    return [getBundledLibraryPath(specifier), specifier].map((candidate) => [candidate, import.meta.url]);
  if (!specifier.startsWith('.')) return [];
  const suffixed = ['.ts', '.js', '/index.ts'].map((suffix) => specifier + suffix);
  return [specifier.replace(/\.(m?)js$/, '.$1ts'), ...suffixed].map((candidate) => [candidate, parentUrl]);
}
