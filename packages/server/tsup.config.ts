import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Options } from 'tsup';
import { createLibraryConfig } from '../../tsup.base.ts';

/** The entry points other than the index, and the modules that are imported dynamically. */
const CHUNK_ROOTS =
  /src.(?:http|redis|sdk|internal|.*(?:serve-http|supervised|redis-connection|redis-state))\.ts$/;

/**
 * esbuild emits one chunk per set of roots that reach a file, and each chunk adds to a server's start time.
 * When every root imports the index, all the code that a start needs is in one chunk.
 */
const singleStartupChunk: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'single-startup-chunk',
  setup(build) {
    build.onLoad({ filter: CHUNK_ROOTS }, ({ path }) => ({
      contents: `${readFileSync(path, 'utf8')}\nimport ${JSON.stringify(resolve('src/index.ts'))};`,
      loader: 'ts',
    }));
  },
};

// `uri-template-matcher` is a development dependency, so it is bundled: one package fewer to install.
export default createLibraryConfig(
  ['src/index.ts', 'src/internal.ts', 'src/http.ts', 'src/redis.ts', 'src/sdk.ts'],
  {
    esbuildPlugins: [singleStartupChunk],
    // Otherwise `sideEffects: false` would remove the added imports.
    esbuildOptions: (options) => Object.assign(options, { ignoreAnnotations: true }),
  },
);
