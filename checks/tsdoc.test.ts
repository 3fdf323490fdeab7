// TypeScript 7 has no compiler API, so this reads the sources. Biome starts each top-level statement at column 0.
import { globSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { createTemporaryDirectory } from '../test/files.ts';

const REPOSITORY_ROOT = dirname(import.meta.dirname);
const DECLARATION =
  /^(export )?(?:declare |abstract |async )*(?:function\*?|class|interface|type|const|let|enum|namespace) ([\w$]+)/gm;
const DESTRUCTURING = /^(export )?const \{([^}]*)\} =/gm;
const NAME_LIST = /^(import|export) (?:type )?\{([^}]*)\}(?: from '([^']+)')?;/gm;
const STAR_EXPORT = /^export (?:type )?\* (?:as ([\w$]+) )?from '([^']+)';/gm;
/** Matches comments, strings and regexes too, so that a backtick in one does not start a template literal. */
const LITERAL_OR_COMMENT =
  /\/\*[\s\S]*?\*\/|\/\/.*|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|(?<=[(,=:] ?)\/(?:\\.|[^/\\\n])+\/|`(?:\\[\s\S]|[^`\\])*`/g;

/** Returns every entry in the `exports` of the workspace's packages. */
function listEntryPoints(root) {
  return globSync('{packages,apps}/*/package.json', { cwd: root }).flatMap((manifestPath) => {
    const manifest = JSON.parse(readFileSync(join(root, manifestPath), 'utf8'));
    return Object.entries(manifest.exports ?? {}).map(([subpath, target]) => ({
      specifier: manifest.name + subpath.slice(1),
      path: join(root, dirname(manifestPath), target['@mcpkit/source'] ?? target),
      isPublic: !manifest.private && !subpath.startsWith('./internal'),
    }));
  });
}

/** Returns the source path that `specifier` refers to, or `undefined` for a third-party package. */
function resolveSpecifier(specifier, importerPath, entryPoints) {
  if (specifier.startsWith('.')) return join(dirname(importerPath), specifier);
  for (const entryPoint of entryPoints) {
    const match = new RegExp(`^${entryPoint.specifier.replace('*', '(.+)')}$`).exec(specifier);
    if (match) return entryPoint.path.replace('*', match[1]);
  }
}

/** Whether `source` has a non-empty TSDoc comment right before `index`. Line comments may come in between. */
function hasTsDoc(source, index) {
  const precedingText = source.slice(0, index).replace(/(?:^\/\/.*\n)+(?![\s\S])/m, '');
  const lastComment = precedingText.slice(precedingText.lastIndexOf('\n/*') + 1);
  return /^\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n$/.test(lastComment) && /\w/.test(lastComment);
}

/** Splits `a, type b as c` into pairs of the original name and the new name. */
const parseNameList = (list) =>
  list
    .replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '')
    .split(',')
    .map((item) =>
      item
        .trim()
        .replace(/^type /, '')
        .split(/ as |: /),
    )
    .filter(([name]) => name)
    .map(([name, alias = name]) => [name, alias]);

/** Maps each export of a module to a function that returns `{ path, isDocumented }` for its declaration. */
function readExports(path, entryPoints) {
  // A template literal can contain generated code, whose statements also start a line.
  const source = readFileSync(path, 'utf8').replace(LITERAL_OR_COMMENT, (token) =>
    token.startsWith('`') ? '``' : token,
  );
  const [localNames, exportedNames] = [new Map(), new Map()];
  const describeStatement = (index) => () => ({ path, isDocumented: hasTsDoc(source, index) });
  const readModule = (specifier) => {
    const modulePath = resolveSpecifier(specifier, path, entryPoints);
    return modulePath && readExports(modulePath, entryPoints);
  };
  function getDeclaration(names, name) {
    if (!names.has(name)) throw new Error(`${path}: cannot find the declaration of "${name}"`);
    return names.get(name)();
  }

  for (const match of [...source.matchAll(DECLARATION), ...source.matchAll(DESTRUCTURING)]) {
    for (const [, name] of parseNameList(match[2])) {
      // The first of several overloads has the comment.
      const describe = localNames.getOrInsert(name, describeStatement(match.index));
      if (match[1]) exportedNames.set(name, describe);
    }
  }
  for (const { 1: keyword, 2: list, 3: specifier, index } of source.matchAll(NAME_LIST)) {
    for (const [name, alias] of parseNameList(list)) {
      (keyword === 'import' ? localNames : exportedNames).set(alias, () => {
        const names = specifier ? readModule(specifier) : localNames;
        // A third-party declaration cannot be edited, so the comment goes on the statement that re-exports it.
        return names ? getDeclaration(names, name) : describeStatement(index)();
      });
    }
  }
  for (const { 1: namespace, 2: specifier, index } of source.matchAll(STAR_EXPORT)) {
    if (namespace) exportedNames.set(namespace, describeStatement(index));
    else for (const [name, describe] of readModule(specifier)) exportedNames.getOrInsert(name, describe);
  }
  return exportedNames;
}

function listPublicExports(root) {
  const entryPoints = listEntryPoints(root);
  return entryPoints
    .filter(({ isPublic }) => isPublic)
    .flatMap(({ specifier, path }) =>
      [...readExports(path, entryPoints)].map(([name, describe]) => ({ specifier, name, ...describe() })),
    );
}

const listUndocumented = (publicExports, root) =>
  publicExports
    .filter(({ isDocumented }) => !isDocumented)
    .map(({ specifier, name, path }) => `${specifier}: ${name} (${relative(root, path)})`);

test('reports an undocumented export through every form of re-export', () => {
  const root = createTemporaryDirectory({
    'apps/a/package.json': JSON.stringify({
      name: 'a',
      exports: { '.': { '@mcpkit/source': './index.ts' }, './internal': './internal.ts' },
    }),
    'apps/a/internal.ts': 'export const internalValue = 1;',
    'apps/a/index.ts': [
      "import { imported } from './values.ts';",
      "export { documented, type LineComment as Renamed, emptyComment, overloaded } from './values.ts';",
      "export { fromOtherPackage } from 'b/shared';",
      "export type * from './types.ts';",
      'export { imported };',
      'export const template = `\nexport const generated = 1;\n`;',
    ].join('\n'),
    'apps/a/values.ts': [
      '/** Documented. */\n// biome-ignore lint: reason\nexport const documented = 1;',
      'export const imported = 1;',
      '// Not TSDoc.\nexport type LineComment = 1;',
      '/** */\nexport async function emptyComment() {}',
      '/**\n * Documented.\n */\nexport function overloaded(): void;\nexport function overloaded() {}',
    ].join('\n'),
    'apps/a/types.ts': '/** Describes the file. */\n\nexport interface FromStar {}',
    'packages/b/package.json': JSON.stringify({ name: 'b', private: true, exports: { './*': './*.ts' } }),
    'packages/b/shared.ts': 'export class fromOtherPackage {}\nexport const privateValue = 1;',
  });
  expect(listUndocumented(listPublicExports(root), root)).toEqual([
    'a: template (apps/a/index.ts)',
    'a: Renamed (apps/a/values.ts)',
    'a: emptyComment (apps/a/values.ts)',
    'a: fromOtherPackage (packages/b/shared.ts)',
    'a: imported (apps/a/values.ts)',
    'a: FromStar (apps/a/types.ts)',
  ]);
});

const publicExports = listPublicExports(REPOSITORY_ROOT);

test('finds the types and every runtime export of the public entry points', async () => {
  expect(publicExports.length).toBeGreaterThan(250);
  for (const { specifier, path } of listEntryPoints(REPOSITORY_ROOT).filter(({ isPublic }) => isPublic)) {
    const foundNames = publicExports.filter((entry) => entry.specifier === specifier).map(({ name }) => name);
    expect(foundNames, specifier).toEqual(expect.arrayContaining(Object.keys(await import(path))));
  }
});

test('every public export has a TSDoc comment', () => {
  expect(listUndocumented(publicExports, REPOSITORY_ROOT)).toEqual([]);
});
