import type { Options } from 'tsup';
import { licenseNoticesPlugin } from './scripts/license-notices.ts';

/** The build of one package. Declarations come from `tsc`, since tsup cannot drive TypeScript 7. */
export function createLibraryConfig(entry: Options['entry'], overrides: Options = {}): Options {
  return {
    entry,
    format: 'esm',
    target: 'node26',
    clean: true,
    silent: true,
    removeNodeProtocol: false,
    // These helpers have no state, and inlining them saves a module resolution at every start.
    noExternal: ['@mcpkit/wire/internal'],
    ...overrides,
    esbuildPlugins: [licenseNoticesPlugin, ...(overrides.esbuildPlugins ?? [])],
  };
}
