import { createLibraryConfig } from '../../tsup.base.ts';

/** Entry points that are loaded by path, and so must be in the directory of any bundle that contains this package. */
export const PROGRAMS = {
  transpile: 'src/run/transpile.ts',
  runner: 'src/run/runner.ts',
  compile: 'src/build/compile.ts',
  prelude: 'src/build/prelude.ts',
};

export default createLibraryConfig({ index: 'src/index.ts', internal: 'src/internal.ts', ...PROGRAMS });
