import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, globSync, mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';

const root = dirname(import.meta.dirname);
const pages = globSync(['*.md', 'docs/*.md', '{packages,apps}/*/README.md'], { cwd: root }).map((path) => ({
  path,
  text: readFileSync(join(root, path), 'utf8'),
}));

const extractCodeBlocks = (...languages) =>
  pages.flatMap(({ path, text }) =>
    [...text.matchAll(/^```(\w+)\n(.*?)^```/gms)]
      .filter(([, language]) => languages.includes(language))
      .map(([, language, code], index) => ({ name: `${path.replace(/\W/g, '-')}-${index}`, language, code })),
  );
const programs = extractCodeBlocks('js', 'ts');
// An example that needs a model, a registry or a remote server is compiled but not run.
const EXTERNAL_SERVICE_PATTERN = /ollama\(|createEmbeddedProvider\(|npx |https:\/\//;

let project;
beforeAll(() => {
  // Inside this package's node_modules, so that imports resolve as they do in a user's project.
  project = mkdtempDisposableSync(join(root, 'checks/node_modules/.docs-'));
  mkdirSync(join(project.path, 'cwd/notes'), { recursive: true });
  for (const { name, language, code } of programs)
    writeFileSync(join(project.path, `${name}.m${language}`), code);
  const compilerOptions = {
    module: 'NodeNext',
    target: 'ESNext',
    strict: true,
    noImplicitAny: false,
    checkJs: true,
    skipLibCheck: true,
    types: ['node'],
    outDir: 'out',
  };
  const files = programs.map(({ name, language }) => `${name}.m${language}`);
  writeFileSync(join(project.path, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  const { stdout, status } = spawnSync(join(root, 'node_modules/.bin/tsc'), ['-p', project.path], {
    encoding: 'utf8',
  });
  expect([stdout, status]).toEqual(['', 0]);
});
afterAll(() => project.remove());

it('finds the examples', () => expect(programs.length).toBeGreaterThan(15));

it.each(programs.filter(({ code }) => !EXTERNAL_SERVICE_PATTERN.test(code)))(
  '$name exits with 0 and prints the output in its comments',
  ({ name, code }) => {
    const cwd = join(project.path, 'cwd');
    const options = { cwd, env: { HOME: project.path }, input: '', encoding: 'utf8', timeout: 20_000 };
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [join(project.path, 'out', `${name}.mjs`)],
      options,
    );
    expect(status, stderr).toBe(0);
    for (const [, expectedOutput] of code.matchAll(/console\.log\(.*\); \/\/ (.*)/g))
      expect(stdout).toContain(expectedOutput);
  },
);

it('the docs show only commands and options that the CLI has', () => {
  const commandLines = extractCodeBlocks('sh').flatMap(({ code }) => [
    ...code.replace(/"[^"]*"|'[^']*'|#.*/g, '').matchAll(/(?:^|\| )mcpkit ([a-z][\w-]*)(.*)/gm),
  ]);
  expect(commandLines.length).toBeGreaterThan(10);
  for (const [line, command, args] of commandLines) {
    const help = execFileSync(process.execPath, [join(root, 'apps/cli/dist/main.cjs'), command, '--help'], {
      encoding: 'utf8',
    });
    for (const option of args.match(/(?<= )--?[a-zA-Z][\w-]*/g) ?? [])
      expect(help, line).toMatch(new RegExp(`${option}[ ,]`));
  }
});

it('the docs link only to files that exist', () => {
  const brokenLinks = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)]
      .filter(([, target]) => !existsSync(join(root, dirname(path), target)))
      .map(([, target]) => `${path}: ${target}`),
  );
  expect(brokenLinks).toEqual([]);
});
