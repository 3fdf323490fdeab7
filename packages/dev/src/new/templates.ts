// `scaffold` restricts `name` to letters, digits, `_` and `-`, so these templates need not escape it.

export const generateServerSource = (name: string) => `import { homedir } from 'node:os';
import { join } from 'node:path';
import { log, logTo, serve, tool } from '@mcpkit/server';

// Hosts start a server in any directory, so the log's path is absolute.
logTo(join(homedir(), '.cache', 'mcpkit', '${name}.log'));

const greet = tool('greet', 'Greet someone by name', { name: 'string', shout: 'boolean?' }, ({ name, shout }) => {
  log(\`greeting \${name}\`);
  const greeting = \`Hello, \${name}!\`;
  return shout ? greeting.toUpperCase() : greeting;
});

await serve('${name}', [greet]);
`;

const generateTestSource = (name: string) => `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { callText, connect } from '@mcpkit/client';

test('greet', async (t) => {
  const server = await connect({ command: process.execPath, args: ['${name}.ts'] });
  t.after(() => server.close());

  assert.equal(await callText(server, 'greet', { name: 'Ada' }), 'Hello, Ada!');
  await assert.rejects(callText(server, 'greet', {}), /name: required/);
});
`;

const formatJson = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

/** Maps a project's file names to their content. `specifiers` maps each mcpkit package to its dependency specifier. */
export function generateProjectFiles(
  name: string,
  specifiers: Record<string, string>,
): Record<string, string> {
  const { '@mcpkit/client': client, ...dependencies } = specifiers;
  return {
    [`${name}.ts`]: generateServerSource(name),
    [`${name}.test.ts`]: generateTestSource(name),
    'package.json': formatJson({
      name: name.toLowerCase(),
      private: true,
      type: 'module',
      engines: { node: '>=26' },
      scripts: { start: `node ${name}.ts`, test: `tsc && node --test ${name}.test.ts` },
      dependencies,
      devDependencies: { '@mcpkit/client': client, '@types/node': '^26.6.13', typescript: '^7.1.2' },
    }),
    // Unlike npm, pnpm would resolve the dependencies between the mcpkit packages from the registry.
    'pnpm-workspace.yaml': `overrides:\n${Object.entries(specifiers)
      .map(([packageName, specifier]) => `  '${packageName}': ${specifier}\n`)
      .join('')}`,
    'tsconfig.json': formatJson({
      compilerOptions: {
        target: 'ESNext',
        module: 'NodeNext',
        strict: true,
        noEmit: true,
        allowImportingTsExtensions: true,
        // The two restrictions of Node's type stripping.
        erasableSyntaxOnly: true,
        verbatimModuleSyntax: true,
        skipLibCheck: true,
        types: ['node'],
      },
    }),
    '.gitignore': `node_modules/\n/${name}\n`,
  };
}
