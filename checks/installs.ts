import { execFile } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const REPOSITORY_ROOT = fileURLToPath(new URL('..', import.meta.url));

/** `process.env` without the variables that refer to the repository or to the pnpm that runs the tests. */
export const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_PATH|MCPKIT_|pnpm_|npm_config_user_agent)/i.test(name),
  ),
);

/** Returns a command's stdout. On failure, the error message includes both stdout and stderr. */
export async function runCommand(cwd: string, command: string, ...args: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(command, args, { cwd, env: userEnv })).stdout;
  } catch (error) {
    const failure = error as Error & { stdout: string };
    failure.message += failure.stdout;
    throw failure;
  }
}

export const npmInstall = (cwd: string, ...args: string[]) =>
  runCommand(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args);

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Returns the directory of `@mcpkit/NAME` in the repository. */
export const getPackageDirectory = (name: string) =>
  join(REPOSITORY_ROOT, ['cli', 'stock-server'].includes(name) ? 'apps' : 'packages', name);

/** Returns `name` and its transitive workspace dependencies, whose tarballs npm must receive in one command. */
export function listWorkspaceClosure(name: string): string[] {
  const dependencies = Object.keys(
    readJson(getPackageDirectory(name), 'package.json').dependencies ?? {},
  ).flatMap((dependency) => /^@mcpkit\/(.*)/.exec(dependency)?.[1] ?? []);
  return [...new Set([name, ...dependencies.flatMap(listWorkspaceClosure)])];
}

/** Returns the total size of the files below `directory`. */
export function getSizeInMegabytes(directory: string): number {
  const files = readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .map((name) => lstatSync(join(directory, name)))
    .filter((stats) => stats.isFile());
  return files.reduce((sum, { size }) => sum + size, 0) / 1e6;
}

/**
 * For each library, a program that uses only that library and its dependencies, and either serves or prints 42. Each
 * `@ts-expect-error` fails the type check if a type has become `any`.
 */
export const PROGRAMS: Record<string, string> = {
  wire: `import { RpcError } from '@mcpkit/wire';
    // @ts-expect-error
    new RpcError('a code is a number', '');
    console.log(new RpcError(42, 'a message').code);`,
  schema: `import { checkArgs, tool } from '@mcpkit/schema';
    const add = tool('add', 'Add', { a: 'number' }, ({ a }) => a + 2);
    // @ts-expect-error
    checkArgs(add, { a: 1 }).b;
    console.log(checkArgs(add, { a: '40' }).a + 2);`,
  server: `import { resource, serve, tool } from '@mcpkit/server';
    // @ts-expect-error
    tool('bad', 'Bad', { a: 'number' }, ({ a }) => a.length);
    const add = tool('add', 'Add', { a: 'number', b: 'number' }, ({ a, b }) => a + b);
    await serve('calc', [add], { resources: [resource('echo', 'Echo', 'echo://{text}', ({ text }) => text)] });`,
  tools: `import { shExec } from '@mcpkit/tools';
    // @ts-expect-error
    () => shExec({ root: 5 });
    const { run } = shExec({ root: '.', allowExec: ['node'] });
    console.log(await run({ command: 'node -p "40 + 2"', timeout_seconds: 25 }, { signal: new AbortController().signal } as never));`,
  client: `import { callText, connect } from '@mcpkit/client';
    // @ts-expect-error
    () => connect(5);
    const calc = await connect('node "../server/main.js"');
    console.log(await callText(calc, 'add', { a: 2, b: 40 }));
    await calc.close();`,
  agent: `import { createAgent, type Provider, type ToolSource } from '@mcpkit/agent';
    const provider: Provider = {
      name: 'scripted',
      model: 'adder',
      async *generate({ messages }) {
        const last = messages.at(-1);
        if (last?.role === 'tool') yield { type: 'text', text: last.text };
        else yield { type: 'tool-call', name: 'add', arguments: { a: 2, b: 40 } };
      },
    };
    const connection: ToolSource = {
      listTools: async () => [{ name: 'add', inputSchema: { type: 'object' } }],
      callTool: async (_, { a, b }) => ({ content: [{ type: 'text', text: String(Number(a) + Number(b)) }] }),
    };
    // @ts-expect-error
    () => createAgent({ connection, provider });
    console.log(await createAgent({ connection, provider, confirm: false }).ask('Add 2 and 40.'));`,
  dev: `import { writeFileSync } from 'node:fs';
    import { callText, connect } from '@mcpkit/client';
    import { fileTarget } from '@mcpkit/dev';
    // @ts-expect-error
    () => fileTarget(5);
    writeFileSync('calc.ts', "import { serve, tool } from '@mcpkit/server'; await serve('calc', [tool('get_value', 'Get a value', {}, (): number => 42)]);");
    const calc = await connect(fileTarget('calc.ts'));
    console.log(await callText(calc, 'get_value'));
    await calc.close();`,
  'stock-server': `import { serve } from '@mcpkit/server';
    import { createStockServer } from '@mcpkit/stock-server';
    // @ts-expect-error
    () => createStockServer({ readonly: 'yes' });
    await serve(createStockServer({ root: '.' }));`,
};
