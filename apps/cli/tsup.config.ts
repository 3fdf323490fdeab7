import { cpSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import type { Options } from 'tsup';
import { getBundledLibraryPath } from '../../packages/dev/src/libraries.ts';
import { PROGRAMS } from '../../packages/dev/tsup.config.ts';
import { createLibraryConfig } from '../../tsup.base.ts';
import { AUTHORING_COMMANDS } from './src/load-command.ts';

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

const DEV_DIRECTORY = '../../packages/dev';
const LIBRARIES = ['wire', 'schema', 'server', 'tools', 'client', 'agent']
  .map((name) => `../../packages/${name}`)
  .concat('../stock-server');

/** The root manifest's second command, which costs nothing beside the libraries whose chunks it shares. */
const STOCK_COMMAND = { 'mcpkit-stock': '../stock-server/src/main.ts' };

const createPackageRequire = (name: string) => createRequire(resolve(`../../packages/${name}/package.json`));
const REDIS_PATH = createPackageRequire('server').resolve('redis');
/** Libraries that only a chat loads. As separate files, they add nothing to what other commands read. */
const CHAT_LIBRARIES = {
  'ai-sdk-packages': '../../packages/agent/src/providers/ai-sdk-packages.ts',
  minisearch: createPackageRequire('agent').resolve('minisearch'),
};

// The builds run concurrently, so none of them may clean the output directory.
rmSync('dist', { recursive: true, force: true });
cpSync(`${DEV_DIRECTORY}/dist/packs`, 'dist/packs', { recursive: true });
// The tools' worker arrives already bundled.
cpSync('../../packages/tools/dist/licenses', 'dist/licenses', { recursive: true });

function useSourceCondition(options: { conditions?: string[] }): void {
  options.conditions = ['@mcpkit/source'];
}

function createBundleConfig(entry: Options['entry'], overrides: Options): Options {
  return createLibraryConfig(entry, {
    clean: false,
    splitting: false,
    minify: true,
    noExternal: [/./],
    esbuildOptions(options, { format }) {
      useSourceCondition(options);
      // A script with a code cache cannot use `import()`, so each becomes a `require`.
      if (format === 'cjs') options.supported = { 'dynamic-import': false };
      // The default entry is UMD, whose `require` calls a bundler cannot follow.
      options.alias = {
        'jsonc-parser': createPackageRequire('client').resolve('jsonc-parser/lib/esm/main.js'),
      };
    },
    ...overrides,
  });
}

/** ES modules that share chunks. The CommonJS dependencies in them need a `require` for Node's own modules. */
const SPLIT_ESM: Options = {
  splitting: true,
  banner: {
    js: `const require = (id) => process.getBuiltinModule('node:module').createRequire(import.meta.url)(id);`,
  },
};

/** Marks imports that match `filter` as external, pointing at the files that another build writes. */
function createExternalPlugin(filter: RegExp, extension: string): Plugin {
  return {
    name: 'external-bundle',
    setup(build) {
      build.onResolve({ filter }, ({ path, kind }) =>
        kind === 'entry-point'
          ? undefined
          : { path: `./${basename(path, '.ts')}${extension}`, external: true },
      );
    },
  };
}

/** Every public entry of a package, under the name by which `run` and `build` look for it. */
function listEntryPoints(directory: string): [string, string][] {
  const { name, exports } = JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'));
  return Object.entries<{ '@mcpkit/source': string }>(exports).map(([subpath, files]) => [
    basename(getBundledLibraryPath(name + subpath.slice(1)), '.js'),
    join(directory, files['@mcpkit/source']),
  ]);
}

const getCommandEntries = (...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, `src/commands/${name}.ts`]));
const { transpile = '', ...programs } = Object.fromEntries(
  Object.entries(PROGRAMS).map(([name, path]) => [name, join(DEV_DIRECTORY, path)]),
);

export default [
  // CommonJS, since starting Node's loader of ES modules takes longer than all of `--help`.
  createBundleConfig(['src/main.ts'], {
    format: 'cjs',
    define: { 'import.meta.url': 'bundleUrl' },
    banner: { js: `'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename).href;` },
    esbuildOptions: useSourceCondition,
  }),
  // CommonJS, since only a script can take a code cache that was made at build time. `load-command.ts` loads it.
  createBundleConfig(
    { commands: 'src/commands/bundle.ts', redis: REDIS_PATH, ...CHAT_LIBRARIES },
    {
      format: 'cjs',
      define: { 'import.meta.url': 'bundleUrl' },
      esbuildPlugins: [createExternalPlugin(/^(?:redis|minisearch)$|\/ai-sdk-packages\.ts$/, '.cjs')],
    },
  ),
  createBundleConfig(
    getCommandEntries('run-watch', ...AUTHORING_COMMANDS.filter((name) => name !== 'run')),
    SPLIT_ESM,
  ),
  // Code that loads in the process of a user's server shares no chunk with the rest, to keep its start fast.
  createBundleConfig(
    { ...getCommandEntries('run'), ...programs },
    { esbuildPlugins: [createExternalPlugin(/^\.\/run-watch\.ts$/, '.js')] },
  ),
  // A separate file, so that a JavaScript server loads no transpiler.
  createBundleConfig({ transpile }, SPLIT_ESM),
  // Not minified, since these appear in the stack traces of users' servers.
  createBundleConfig(
    { ...Object.fromEntries(LIBRARIES.flatMap(listEntryPoints)), ...STOCK_COMMAND },
    {
      ...SPLIT_ESM,
      outDir: 'dist/libraries',
      minify: false,
    },
  ),
];
