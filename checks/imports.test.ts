import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, it } from 'vitest';

const ROOT = join(import.meta.dirname, '..');
/** The table in docs/architecture.md. */
const ALLOWED_IMPORTS = {
  'packages/wire': [],
  'packages/platform': ['wire'],
  'packages/schema': ['wire'],
  'packages/server': ['wire', 'platform', 'schema'],
  'packages/tools': ['wire', 'platform', 'schema'],
  'packages/client': ['wire', 'platform', 'schema'],
  'packages/agent': ['wire', 'platform', 'schema'],
  'packages/dev': ['wire', 'platform', 'schema', 'client', 'server'],
  'apps/stock-server': ['wire', 'platform', 'server', 'tools'],
  'apps/cli': ['wire', 'platform', 'schema', 'server', 'tools', 'client', 'agent', 'dev', 'stock-server'],
};
const PACKAGES = Object.keys(ALLOWED_IMPORTS);

/** The specifiers that `source` imports, types included. Template literals are skipped, since some contain generated code. */
function listSpecifiers(source) {
  const code = source.replace(/^\s*(?:\/\/|\/?\*).*$/gm, '').replace(/=> `import .*?^`;|`[^`\n]*`/gms, '');
  return [...code.matchAll(/(?:\bfrom |^import |\bimport\()["']([^"']+)["']/gm)].map(
    ([, specifier]) => specifier,
  );
}

/** Each import of `sources`, a map from a path to its text. A relative `target` is resolved against the map's root. */
function listImports(sources) {
  return Object.entries(sources).flatMap(([file, source]) =>
    listSpecifiers(source).map((specifier) => {
      const isRelative = specifier.startsWith('.');
      return {
        file,
        isRelative,
        target: isRelative ? posix.join(posix.dirname(file), specifier) : specifier,
      };
    }),
  );
}

function readFiles(packageDirectory, pattern) {
  const cwd = join(ROOT, packageDirectory);
  const paths = globSync(pattern, { cwd, exclude: ['**/*.test.ts', '**/*.test-d.ts'] });
  expect(paths.length).toBeGreaterThan(0);
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(cwd, path), 'utf8')]),
  );
}

function findForbiddenImports(sources, allowedPackages) {
  return listImports(sources).filter(({ isRelative, target }) =>
    isRelative
      ? target.startsWith('..')
      : target.startsWith('@mcpkit/') && !allowedPackages.includes(target.split('/')[1]),
  );
}

/** An import cycle among sibling files and directories, at any depth, or `undefined`. */
function findCycle(sources) {
  const edges = new Map();
  for (const { file, target } of listImports(sources).filter(({ isRelative }) => isRelative)) {
    const [from, to] = [file.split('/'), target.split('/')];
    const depth = from.findIndex((segment, index) => segment !== to[index]) + 1;
    if (depth > 0)
      edges.getOrInsert(from.slice(0, depth).join('/'), new Set()).add(to.slice(0, depth).join('/'));
  }
  const visited = new Set();
  function visit(nodes, ancestors) {
    for (const node of nodes) {
      if (ancestors.includes(node)) return [...ancestors.slice(ancestors.indexOf(node)), node];
      if (visited.has(node)) continue;
      visited.add(node);
      const cycle = visit(edges.get(node) ?? [], [...ancestors, node]);
      if (cycle) return cycle;
    }
  }
  return visit(edges.keys(), []);
}

it('the table lists every package', () => {
  const directories = ['packages', 'apps'].flatMap((parent) =>
    readdirSync(join(ROOT, parent)).map((name) => `${parent}/${name}`),
  );
  expect(PACKAGES.toSorted()).toEqual(directories.sort());
});

it('detects a forbidden import', () => {
  const source =
    "import {\n a\n} from '@mcpkit/server/http';\nawait import('../../client/src/index.ts');\nimport '@mcpkit/wire';";
  expect(findForbiddenImports({ 'src/x.ts': source }, ['wire'])).toHaveLength(2);
});

it('detects a cycle between directories whose files form none', () => {
  const sources = {
    'a/one.ts': "import '../b/one.ts';",
    'b/two.ts': "import type { T } from '../a/two.ts';",
  };
  expect(findCycle(sources)).toEqual(['a', 'b', 'a']);
});

it.each(PACKAGES)('%s imports only the packages that the table allows, and has no cycle', (directory) => {
  const sources = readFiles(directory, 'src/**/*.ts');
  expect(findForbiddenImports(sources, ALLOWED_IMPORTS[directory])).toEqual([]);
  expect(findCycle(sources)).toBeUndefined();
});

it('the jail imports no other part of its package', () => {
  const imports = listImports(readFiles('packages/tools', 'src/jail/**/*.ts'));
  expect(imports.filter(({ isRelative, target }) => isRelative && !target.startsWith('src/jail/'))).toEqual(
    [],
  );
});

// Users cannot install it, so it must be bundled, and absent from the declarations.
it.each(PACKAGES.filter((directory) => !/platform|cli/.test(directory)))(
  'the build of %s does not import the private platform package',
  (directory) => {
    const imports = listImports(readFiles(directory, 'dist/**/*.{js,d.ts}'));
    const reachableFiles = new Set(
      Object.keys(readFiles(directory, 'dist/*.js')).flatMap((file) => [file, file.replace(/js$/, 'd.ts')]),
    );
    for (const file of reachableFiles) {
      for (const entry of imports)
        if (entry.file === file && entry.isRelative)
          reachableFiles.add(entry.target.replace(/\.ts$/, '.d.ts'));
    }
    expect(
      imports.filter(({ file, target }) => reachableFiles.has(file) && target.startsWith('@mcpkit/platform')),
    ).toEqual([]);
  },
);
